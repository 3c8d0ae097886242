import type {
  ChannelMessage,
  DeliveryFailure,
  IntentStatus,
  MessageReceipt,
  ReceiptPart,
  RenderedMessageBatch,
  SendResult,
} from "@sendwell/core";
import { type Intent, unitsOf } from "./intent.ts";

/** A stored message, as it stands. */
export interface DurableSendIntent {
  id: string;
  status: IntentStatus;
  message: ChannelMessage;
  batch: RenderedMessageBatch;
  /** The platform calls made so far. One that was answered with a rate limit does not count. */
  attempt: number;
  nextAttemptAt?: number;
  expiresAt: number;
  /** What the platform has accepted so far. */
  receipt: MessageReceipt;
  result: SendResult;
}

/** The platform messages that the intent has made so far, in order. */
export function acceptedParts(intent: Intent): ReceiptPart[] {
  const parts: ReceiptPart[] = [];
  for (const outcome of intent.progress.outcomes) {
    if (outcome && !outcome.failure) parts.push(...outcome.parts);
  }
  return parts;
}

export function receiptOf(intent: Intent): MessageReceipt {
  const { message, keptParts } = intent.body;
  const parts = acceptedParts(intent);
  if (keptParts) parts.push(...keptParts);
  return toReceipt(message, parts, intent.progress.sentAt ?? message.timestamp ?? 0);
}

export function toReceipt(
  message: ChannelMessage,
  parts: ReceiptPart[],
  sentAt: number,
): MessageReceipt {
  const { channel, accountId, target } = message;
  const platformMessageIds = parts
    .map((part) => part.platformMessageId)
    .filter((id) => id !== undefined);
  const receipt: MessageReceipt = {
    channel,
    accountId,
    target,
    primaryPlatformMessageId: platformMessageIds[0],
    platformMessageIds,
    parts,
    sentAt,
  };
  if (message.origin) receipt.origin = message.origin;
  if (parts.some((part) => part.possibleDuplicate)) receipt.possibleDuplicate = true;
  return receipt;
}

/** What keeps the intent from being sent. Doubt outranks a plain failure. */
export function obstacle(
  intent: Intent,
): { failure: DeliveryFailure; inDoubt?: boolean } | undefined {
  let found: ReturnType<typeof obstacle>;
  for (const unit of unitsOf(intent)) {
    const outcome = intent.progress.outcomes[unit.index];
    if (!outcome?.failure || !unit.required) continue;
    if (outcome.inDoubt) return outcome;
    found ??= outcome;
  }
  return found;
}

export function isUnderWay(intent: Intent): boolean {
  return intent.status !== "committing" && (intent.queued || intent.dueAt !== null);
}

export function resultOf(intent: Intent): SendResult {
  const intentId = intent.id;
  if (isUnderWay(intent)) {
    const { failure } = intent.progress.current;
    return failure ? { status: "queued", intentId, failure } : { status: "queued", intentId };
  }
  const receipt = receiptOf(intent);
  const { failure, inDoubt } = obstacle(intent) ?? {};
  if (!failure) return { status: "sent", intentId, receipt };
  if (inDoubt) return { status: "unknown", intentId, receipt, failure };
  if (acceptedParts(intent).length === 0) return { status: "failed", intentId, failure };
  return { status: "partial_failed", intentId, receipt, failure };
}

export function viewOf(intent: Intent): DurableSendIntent {
  const { id, status, body, progress } = intent;
  return {
    id,
    status,
    message: body.message,
    batch: { units: unitsOf(intent), atomicity: body.atomicity ?? "all_or_retry_remaining" },
    attempt: progress.attempt,
    nextAttemptAt: intent.dueAt ?? progress.current.nextAttemptAt,
    expiresAt: progress.expiresAt,
    receipt: receiptOf(intent),
    result: resultOf(intent),
  };
}
