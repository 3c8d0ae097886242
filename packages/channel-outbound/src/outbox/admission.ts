import type { RenderedMessageBatch, SendResult } from "@sendwell/core";
import type { Runtime } from "@sendwell/core/runtime";
import type { ButtonBook } from "../compose/buttons.ts";
import { fingerprint } from "../compose/payloads.ts";
import type { BeforeSendHook } from "../compose/request.ts";
import { ABORTED } from "../delivery/deliver.ts";
import { buildIntent } from "./build-intent.ts";
import { getReady, withMedia } from "./getting-ready.ts";
import { cancelIntent, outcomeOf } from "./mending.ts";
import type { Queues } from "./queues.ts";
import type { SendQueue } from "./send-queue.ts";
import { type Admitted, repeat, storeMessage } from "./storing.ts";
import { type Content, checkTerms, type Submission, type Terms } from "./submission.ts";

/** What admission needs from the outbox. */
export interface AdmissionHost {
  runtime: Runtime;
  buttons: ButtonBook;
  beforeSend: BeforeSendHook | undefined;
  allowPrivateUrls: boolean;
  queues: Queues;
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
      : storeMessage(this.#host, submission, terms, content));
    if (signal && queue && intentId) void this.#cancelOnAbort(signal, queue, intentId, result);
    return await result;
  }

  /** The units of a message, without the hook and without storing anything. */
  async render(submission: Submission): Promise<RenderedMessageBatch> {
    const content = await withMedia(this.#host, submission, submission.payloads);
    const built = buildIntent(submission, checkTerms(submission), content, this.#host.buttons);
    const { atomicity = "all_or_retry_remaining" } = submission.options;
    return { units: built?.intent.body.units ?? [], atomicity };
  }

  /** Resolves when every message that is getting ready has been handed to the store. */
  async settled(): Promise<void> {
    await Promise.all(this.#tails.values());
  }

  #isInUse({ sender }: Submission, lane: string): boolean {
    return this.#tails.has(lane) || this.#host.queues.durable.lanesOf(sender).isBusy(lane);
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
        const queue = this.#host.queues.durable;
        const known = await queue.session.getByKey("outbox", terms.key).catch(() => undefined);
        if (known) return repeat(queue, known, terms, content);
      }
      const ready = await getReady(this.#host, submission, terms, content);
      await earlier;
      submission.options.signal?.throwIfAborted();
      const stored = storeMessage(this.#host, submission, terms, ready);
      // A transaction may wait for another one's key, and that one may have more to send here.
      if (terms.key === null || submission.transaction) handedOver.resolve();
      return await stored;
    } finally {
      handedOver.resolve();
    }
  }

  // The signal holds past the caller's wait, for as long as the message is under way here.
  async #cancelOnAbort(
    signal: AbortSignal,
    queue: SendQueue,
    intentId: string,
    answer: Admitted["result"],
  ): Promise<void> {
    const { runtime } = this.#host;
    const cancel = (): void => {
      cancelIntent(runtime, queue, intentId, ABORTED).catch(runtime.events.report);
    };
    if (signal.aborted) cancel();
    signal.addEventListener("abort", cancel);
    if ((await answer).status === "queued") {
      await outcomeOf(queue, intentId, Number.POSITIVE_INFINITY).catch(() => {});
    }
    signal.removeEventListener("abort", cancel);
  }
}
