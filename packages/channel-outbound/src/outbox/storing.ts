import {
  type CallerTransaction,
  type SendResult,
  SendwellError,
  type StoredRow,
  type StoreWrite,
} from "@sendwell/core";
import { isStoreDown } from "@sendwell/core/runtime";
import { isStaySilent } from "../compose/payloads.ts";
import { parseIntent } from "../intent/intent.ts";
import { resultOf } from "../intent/result.ts";
import type { AdmissionHost } from "./admission.ts";
import { buildIntent } from "./build-intent.ts";
import { outcomeOf } from "./mending.ts";
import { addWriteOf, type NewIntent, type SendQueue } from "./send-queue.ts";
import type { Content, Submission, Terms } from "./submission.ts";

type SuppressedReason = Extract<SendResult, { status: "suppressed" }>["reason"];

/** A message that has been taken in. Wrapped, so that awaiting the commit does not also await the delivery. */
export interface Admitted {
  result: SendResult | Promise<SendResult>;
  queue?: SendQueue;
  intentId?: string;
}

/** Renders a message and stores it as its durability asks. It takes its place in its lane at once. */
export function storeMessage(
  host: AdmissionHost,
  submission: Submission,
  terms: Terms,
  content: Content,
): Promise<Admitted> {
  const { durability = "required", signal } = submission.options;
  const { durable } = host.queues;
  const fresh = buildIntent(submission, terms, content, host.buttons);
  const alongside = submission.alongside?.(fresh?.intent.id, content.payloads) ?? [];
  if (!fresh) return suppress(durable, whyEmpty(submission, content), alongside);
  if (submission.transaction !== undefined) return stage(host, submission, fresh, content);
  if (durability === "disabled") return addUnstored(host, fresh, terms, content, signal);
  const stored = addTo(durable, fresh, alongside, terms, content, signal);
  if (durability === "required") return stored;
  return stored.catch((error) => {
    if (!isStoreDown(error) || host.runtime.halted.aborted) throw error;
    // The failed try may have begun the first intent's attempt.
    const again = buildIntent(submission, terms, content, host.buttons) as NewIntent;
    return addUnstored(host, again, terms, content, signal);
  });
}

async function addTo(
  queue: SendQueue,
  fresh: NewIntent,
  alongside: StoreWrite[],
  terms: Terms,
  content: Content,
  signal: AbortSignal | undefined,
): Promise<Admitted> {
  const added = await queue.add(fresh, alongside, terms.waitMs, signal);
  if (added) return { result: added.result, queue, intentId: fresh.intent.id };
  const known = await queue.session.getByKey("outbox", terms.key as string);
  return repeat(queue, known as StoredRow, terms, content);
}

async function addUnstored(
  { queues, runtime }: AdmissionHost,
  fresh: NewIntent,
  terms: Terms,
  content: Content,
  signal: AbortSignal | undefined,
): Promise<Admitted> {
  // Clicks are looked up in the real store.
  if (fresh.entries.length > 0) {
    await runtime.session.commit(fresh.entries).catch(runtime.events.report);
  }
  return addTo(await queues.volatile(), fresh, [], terms, content, signal);
}

async function suppress(
  queue: SendQueue,
  reason: SuppressedReason,
  alongside: StoreWrite[],
): Promise<Admitted> {
  if (alongside.length > 0) await queue.session.commit(alongside);
  return { result: { status: "suppressed", reason } };
}

async function stage(
  host: AdmissionHost,
  submission: Submission,
  fresh: NewIntent,
  content: Content,
): Promise<Admitted> {
  const { transaction, options } = submission;
  const { session } = host.queues.durable;
  if (!session.stage) {
    throw new SendwellError("unsupported", "transaction needs a store such as postgresStore.");
  }
  if ((options.durability ?? "required") !== "required") {
    throw new SendwellError(
      "invalid_option",
      "A message in a transaction is always stored. Leave durability out.",
    );
  }
  const known = await session.stage(transaction as CallerTransaction, addWriteOf(fresh));
  if (known) requireSameContent(known, content);
  return { result: resultOf(known ? parseIntent(known) : fresh.intent) };
}

/** Answers a key that is known, with the outcome of its first message. */
export function repeat(queue: SendQueue, row: StoredRow, terms: Terms, content: Content): Admitted {
  requireSameContent(row, content);
  return { result: outcomeOf(queue, row.id, terms.waitMs) };
}

function requireSameContent(row: StoredRow, content: Content): void {
  if (parseIntent(row).body.fingerprint === content.fingerprint) return;
  throw new SendwellError(
    "idempotency_conflict",
    `This idempotencyKey was used for message ${row.id}, which has other content or another target.`,
  );
}

function whyEmpty(submission: Submission, content: Content): SuppressedReason {
  if (content.payloads.length < submission.payloads.length) return "cancelled_by_hook";
  return content.payloads.some(isStaySilent) ? "silent" : "empty";
}
