import {
  type CallerTransaction,
  type ChannelMessage,
  type MessageRelation,
  type MessageTarget,
  SendwellError,
  type StoredMedia,
  type StoreWrite,
  type UnitDraft,
} from "@sendwell/core";
import { choiceOption, MAX_TEXT_BYTES, numberOption, tooLarge } from "@sendwell/core/runtime";
import { type CheckedPayload, toJson } from "../compose/payloads.ts";
import type { Plan } from "../compose/replace.ts";
import type { DeliveryOptions } from "../compose/request.ts";
import type { Sender } from "../delivery/sender.ts";

const DEFAULT_WAIT_MS = 30_000;
const DEFAULT_EXPIRY_MS = 24 * 3_600_000;
const MAX_KEY_LENGTH = 1024;

/** A message on its way into the store. */
export interface Submission {
  sender: Sender;
  target: MessageTarget;
  payloads: CheckedPayload[];
  options: DeliveryOptions;
  /** Turns the rendered units into edits or adds deletes. */
  plan?(units: UnitDraft[]): Plan;
  /** Renders in place of the channel's own rules. */
  render?(payloads: CheckedPayload[]): UnitDraft[] | undefined;
  /** Called at the last moment, for writes that must share the commit. It may throw to refuse. */
  alongside?(intentId: string | undefined, payloads: CheckedPayload[]): StoreWrite[];
  /** A key of the SDK's own, under which the first content wins. */
  ownKey?: string;
  /** The caller's own, which decides whether the message is stored. */
  transaction?: CallerTransaction;
}

/** The options of a submission, checked and with their defaults. */
export interface Terms {
  key: string | null;
  relation: MessageRelation;
  waitMs: number;
  expiresInMs: number;
  sendAt: number | undefined;
  /** The lane to wait in, where it is not the conversation's. */
  lane?: string;
}

/** The files of each payload, and the bytes that they point to. */
export interface LoadedMedia {
  files: StoredMedia[][];
  blobs: Uint8Array[];
}

/** What a submission shows, as far as it has been got ready. */
export interface Content {
  payloads: CheckedPayload[];
  media?: LoadedMedia;
  fingerprint?: string;
}

export function checkTerms({ sender, options, ownKey }: Submission): Terms {
  const { relation = "system", idempotencyKey, metadata } = options;
  const kind = typeof relation === "string" ? relation : relation.kind;
  choiceOption("relation", kind, ["reply", "followup", "broadcast", "system"]);
  choiceOption("durability", options.durability, ["required", "best_effort", "disabled"]);
  choiceOption("onUnknown", options.onUnknown, ["hold", "resend"]);
  choiceOption("atomicity", options.atomicity, ["all_or_retry_remaining", "best_effort_parts"]);
  if (metadata && toJson("metadata", metadata).length > MAX_TEXT_BYTES) {
    throw tooLarge("metadata", MAX_TEXT_BYTES);
  }
  const sendAt = options.sendAt === undefined ? undefined : checkTime(options.sendAt);
  // A turn that waited for its own reminder would answer after it.
  const isLater = sendAt !== undefined && sendAt > sender.runtime.clock.now();
  return {
    // The prefixes keep a caller's keys apart from the SDK's.
    key: ownKey
      ? `s:${ownKey}`
      : idempotencyKey === undefined
        ? null
        : `u:${checkKey(idempotencyKey)}`,
    relation: typeof relation === "string" ? { kind: relation } : relation,
    waitMs: isLater && options.waitMs === undefined ? 0 : waitOption(options.waitMs),
    expiresInMs: Math.min(
      Number.MAX_SAFE_INTEGER,
      numberOption("expiresInMs", options.expiresInMs, DEFAULT_EXPIRY_MS, 1),
    ),
    sendAt,
  };
}

export function waitOption(waitMs: number | undefined): number {
  return numberOption("waitMs", waitMs, DEFAULT_WAIT_MS);
}

/** A caller's key as trimmed text. Throws `invalid_option` if it is empty or too long. */
export function checkKey(given: unknown): string {
  const key = typeof given === "string" || typeof given === "number" ? String(given).trim() : "";
  if (key !== "" && key.length <= MAX_KEY_LENGTH && !key.includes("\0")) return key;
  throw new SendwellError(
    "invalid_option",
    `A key must be 1 to ${MAX_KEY_LENGTH} characters of text.`,
  );
}

function checkTime(sendAt: Date | number): number {
  const time =
    sendAt instanceof Date || typeof sendAt === "number" ? new Date(sendAt).getTime() : 0;
  // Anything below this is in 1973, and so was almost surely meant as seconds or as a delay.
  if (time >= 1e11) return time;
  const rule = "sendAt must be a Date, or milliseconds since the epoch.";
  const guess = time >= 1e9 ? "seconds: multiply it by 1000" : "a delay: add Date.now() to it";
  throw new SendwellError(
    "invalid_option",
    time > 0 ? `${rule} ${time} looks like ${guess}.` : rule,
  );
}

/** The message that a submission stands for, stamped with the time and without a body. */
export function outboundMessage(
  submission: Pick<Submission, "sender" | "target" | "options">,
  relation: MessageRelation,
  id: string,
): ChannelMessage & { timestamp: number } {
  const { sender, target, options } = submission;
  const { channel, accountId } = sender.account.names;
  const { origin, metadata } = options;
  const timestamp = sender.runtime.clock.now();
  return {
    id,
    channel,
    accountId,
    direction: "outbound",
    target,
    relation,
    origin,
    metadata,
    timestamp,
  };
}
