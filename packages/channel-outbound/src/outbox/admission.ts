import {
  type CallerTransaction,
  type RenderedMessageBatch,
  type SendResult,
  SendwellError,
  type StoredRow,
} from "@sendwell/core";
import { isStoreDown, type Runtime } from "@sendwell/core/runtime";
import { applyBeforeSend } from "../compose/before-send.ts";
import type { ButtonBook } from "../compose/buttons.ts";
import { type CheckedPayload, fingerprint, isStaySilent } from "../compose/payloads.ts";
import type { BeforeSendHook } from "../compose/request.ts";
import { requireCapability } from "../compose/target.ts";
import { ABORTED } from "../delivery/deliver.ts";
import { parseIntent } from "../intent/intent.ts";
import { resultOf } from "../intent/result.ts";
import { cancelIntent, outcomeOf } from "./mending.ts";
import { addWriteOf, type NewIntent, type SendQueue } from "./send-queue.ts";
import {
  buildIntent,
  checkTerms,
  type LoadedMedia,
  type Submission,
  type Terms,
} from "./submission.ts";

/** What admission needs from the outbox. */
export interface AdmissionHost {
  runtime: Runtime;
  buttons: ButtonBook;
  beforeSend: BeforeSendHook | undefined;
  allowPrivateUrls: boolean;
  durable(): SendQueue;
  volatile(): Promise<SendQueue>;
}

interface Content {
  payloads: CheckedPayload[];
  media?: LoadedMedia;
  fingerprint?: string;
}

// Wrapped, so that awaiting the commit does not also await the delivery.
interface Admitted {
  result: SendResult | Promise<SendResult>;
  queue?: SendQueue;
  intentId?: string;
}

/** Takes messages into the store in the order of the calls, however long each takes to get ready. */
export class Admission {
  readonly #host: AdmissionHost;
  /** For each lane in which a message is getting ready: when the last one will have been handed over. */
  readonly #tails = new Map<string, Promise<unknown>>();

  constructor(host: AdmissionHost) {
    this.#host = host;
  }

  async submit(submission: Submission): Promise<SendResult> {
    const { sender, target, payloads, options } = submission;
    const { signal } = options;
    signal?.throwIfAborted();
    const terms = checkTerms(submission);
    const ownLane = sender.moves.ownLaneOf(target);
    const sharedLane = sender.moves.laneOf(target);
    // What was sent to an alias before it was known for one must not be overtaken.
    if (ownLane !== sharedLane && this.#isInUse(submission, ownLane)) terms.lane = ownLane;
    const lane = terms.lane ?? sharedLane;
    const isCallersKey = terms.key !== null && !submission.ownKey;
    const content = {
      payloads,
      fingerprint: isCallersKey ? fingerprint(ownLane, payloads) : undefined,
    };
    const isSlow = this.#host.beforeSend || payloads.some(({ media }) => media.length > 0);
    const { result, queue, intentId } = await (isSlow || this.#tails.has(lane)
      ? this.#inTurn(lane, submission, terms, content)
      : this.#store(submission, terms, content));
    if (signal && queue && intentId) this.#cancelOnAbort(signal, queue, intentId);
    return result;
  }

  /** The units of a message, without the hook and without storing anything. */
  async render(submission: Submission): Promise<RenderedMessageBatch> {
    const content = await this.#withMedia(submission, submission.payloads);
    const built = buildIntent(submission, checkTerms(submission), content, this.#host.buttons);
    const { atomicity = "all_or_retry_remaining" } = submission.options;
    return { units: built?.intent.body.units ?? [], atomicity };
  }

  /** Resolves when every message that is getting ready has been handed to the store. */
  async settled(): Promise<void> {
    await Promise.all(this.#tails.values());
  }

  #isInUse({ sender }: Submission, lane: string): boolean {
    return this.#tails.has(lane) || this.#host.durable().lanesOf(sender).isBusy(lane);
  }

  async #inTurn(
    lane: string,
    submission: Submission,
    terms: Terms,
    content: Content,
  ): Promise<Admitted> {
    const earlier = this.#tails.get(lane);
    const handedOver = Promise.withResolvers<void>();
    const tail = Promise.all([earlier, handedOver.promise]).then(() => {
      if (this.#tails.get(lane) === tail) this.#tails.delete(lane);
    });
    this.#tails.set(lane, tail);
    try {
      // Inside a transaction, a read would wait for the pool while holding one of its connections.
      const mayRead = submission.options.durability !== "disabled" && !submission.transaction;
      if (terms.key !== null && mayRead) {
        // A repeat must not run the hook again, or need a file that has gone since.
        await earlier;
        const queue = this.#host.durable();
        const known = await queue.session.getByKey("outbox", terms.key).catch(() => undefined);
        if (known) return this.#repeat(queue, known, terms, content);
      }
      const ready = await this.#getReady(submission, terms, content);
      await earlier;
      submission.options.signal?.throwIfAborted();
      const stored = this.#store(submission, terms, ready);
      // A transaction may wait for another one's key, and that one may have more to send here.
      if (terms.key === null || submission.transaction) handedOver.resolve();
      return await stored;
    } finally {
      handedOver.resolve();
    }
  }

  async #getReady(submission: Submission, terms: Terms, content: Content): Promise<Content> {
    const { sender, target, options } = submission;
    const { beforeSend } = this.#host;
    let { payloads } = content;
    if (beforeSend && !payloads.every(isStaySilent)) {
      requireCapability(sender.adapter, "messageSendingHooks");
      const about = {
        ...sender.account.names,
        target,
        relation: terms.relation,
        origin: options.origin,
      };
      payloads = await applyBeforeSend(this.#host.runtime, beforeSend, about, payloads);
    }
    return { ...content, ...(await this.#withMedia(submission, payloads)) };
  }

  async #withMedia({ sender, options }: Submission, payloads: CheckedPayload[]): Promise<Content> {
    const { allowPrivateUrls, runtime } = this.#host;
    if (payloads.every(({ media }) => media.length === 0)) return { payloads };
    requireCapability(sender.adapter, "media");
    // Loaded on first use, which keeps node:https and the MIME table out of a cold start.
    const { loadMedia } = await import("../compose/media.ts");
    const signal = AbortSignal.any([runtime.halted, options.signal ?? runtime.halted]);
    const media: LoadedMedia = { files: [], blobs: [] };
    for (const payload of payloads) {
      const files = [];
      for (const file of payload.media) {
        files.push(
          await loadMedia(file, sender.adapter, { allowPrivateUrls, signal }, media.blobs),
        );
      }
      media.files.push(files);
    }
    return { payloads, media };
  }

  async #store(submission: Submission, terms: Terms, content: Content): Promise<Admitted> {
    const { durability = "required", signal } = submission.options;
    const { buttons } = this.#host;
    const durable = this.#host.durable();
    const fresh = buildIntent(submission, terms, content, buttons);
    const alongside = submission.alongside?.(fresh?.intent.id, content.payloads) ?? [];
    if (!fresh) {
      if (alongside.length > 0) await durable.session.commit(alongside);
      return { result: { status: "suppressed", reason: whyEmpty(submission, content) } };
    }
    if (submission.transaction !== undefined) return this.#stage(submission, fresh, content);
    const add = async (
      queue: SendQueue,
      intent: NewIntent,
      writes = alongside,
    ): Promise<Admitted> => {
      const added = await queue.add(intent, writes, terms.waitMs, signal);
      if (added) return { result: added.result, queue, intentId: intent.intent.id };
      const known = await queue.session.getByKey("outbox", terms.key as string);
      return this.#repeat(queue, known as StoredRow, terms, content);
    };
    if (durability === "required") return add(durable, fresh);
    if (durability === "best_effort") {
      try {
        return await add(durable, fresh);
      } catch (error) {
        if (!isStoreDown(error) || this.#host.runtime.halted.aborted) throw error;
      }
    }
    const unstored = buildIntent(submission, terms, content, buttons) as NewIntent;
    // Clicks are looked up in the real store.
    if (unstored.entries.length > 0) {
      await durable.session.commit(unstored.entries).catch(this.#host.runtime.events.report);
    }
    return add(await this.#host.volatile(), unstored, []);
  }

  async #stage(submission: Submission, fresh: NewIntent, content: Content): Promise<Admitted> {
    const { transaction, options } = submission;
    const { session } = this.#host.durable();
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

  #repeat(queue: SendQueue, row: StoredRow, terms: Terms, content: Content): Admitted {
    requireSameContent(row, content);
    return { result: outcomeOf(queue, row.id, terms.waitMs) };
  }

  // The signal holds past the caller's wait, for as long as the message is under way here.
  #cancelOnAbort(signal: AbortSignal, queue: SendQueue, intentId: string): void {
    const { runtime } = this.#host;
    const cancel = (): void => {
      cancelIntent(runtime, queue, intentId, ABORTED).catch(runtime.events.report);
    };
    if (signal.aborted) cancel();
    signal.addEventListener("abort", cancel);
    const forget = (): void => signal.removeEventListener("abort", cancel);
    outcomeOf(queue, intentId, Number.POSITIVE_INFINITY).then(forget, forget);
  }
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
