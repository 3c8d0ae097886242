import {
  type CallerTransaction,
  type SendResult,
  SendwellError,
  type StoredRow,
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

/** A message that has been taken in. Wrapped, so that awaiting the commit does not also await the delivery. */
export interface Admitted {
  result: SendResult | Promise<SendResult>;
  queue?: SendQueue;
  intentId?: string;
}

/** Renders a message and stores it as its durability asks. It takes its place in its lane at once. */
export async function storeMessage(
  host: AdmissionHost,
  submission: Submission,
  terms: Terms,
  content: Content,
): Promise<Admitted> {
  const { durability = "required", signal } = submission.options;
  const { buttons } = host;
  const durable = host.queues.durable;
  const fresh = buildIntent(submission, terms, content, buttons);
  const alongside = submission.alongside?.(fresh?.intent.id, content.payloads) ?? [];
  if (!fresh) {
    if (alongside.length > 0) await durable.session.commit(alongside);
    return { result: { status: "suppressed", reason: whyEmpty(submission, content) } };
  }
  if (submission.transaction !== undefined) return stage(host, submission, fresh, content);
  const add = async (
    queue: SendQueue,
    intent: NewIntent,
    writes = alongside,
  ): Promise<Admitted> => {
    const added = await queue.add(intent, writes, terms.waitMs, signal);
    if (added) return { result: added.result, queue, intentId: intent.intent.id };
    const known = await queue.session.getByKey("outbox", terms.key as string);
    return repeat(queue, known as StoredRow, terms, content);
  };
  if (durability === "required") return add(durable, fresh);
  if (durability === "best_effort") {
    try {
      return await add(durable, fresh);
    } catch (error) {
      if (!isStoreDown(error) || host.runtime.halted.aborted) throw error;
    }
  }
  const unstored = buildIntent(submission, terms, content, buttons) as NewIntent;
  // Clicks are looked up in the real store.
  if (unstored.entries.length > 0) {
    await durable.session.commit(unstored.entries).catch(host.runtime.events.report);
  }
  return add(await host.queues.volatile(), unstored, []);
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

function whyEmpty(
  submission: Submission,
  content: Content,
): "empty" | "silent" | "cancelled_by_hook" {
  if (content.payloads.length < submission.payloads.length) return "cancelled_by_hook";
  return content.payloads.some(isStaySilent) ? "silent" : "empty";
}
