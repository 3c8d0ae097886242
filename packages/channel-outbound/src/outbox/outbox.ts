import type {
  ChannelMessage,
  MessageReceipt,
  RenderedMessageBatch,
  SendResult,
} from "@sendwell/core";
import {
  Abortable,
  type Account,
  checkKeys,
  type KnownKeys,
  knownKeys,
  numberOption,
  RUNTIME_OPTIONS,
  type Runtime,
} from "@sendwell/core/runtime";
import { ButtonBook } from "../compose/buttons.ts";
import { REACTION_KEYS, REQUEST_KEYS, WAIT_KEYS } from "../compose/keys.ts";
import { checkPayloads, invalidMessage } from "../compose/payloads.ts";
import type {
  BeforeSendHook,
  MessageContentInput,
  SendRequest,
  WaitOptions,
} from "../compose/request.ts";
import { contentOf } from "../compose/request-content.ts";
import { resolveTarget } from "../compose/target.ts";
import { ABORTED } from "../delivery/deliver.ts";
import { Sender } from "../delivery/sender.ts";
import { parseIntent } from "../intent/intent.ts";
import { type DurableSendIntent, resultOf, viewOf } from "../intent/result.ts";
import { OpenPreviews } from "../live/open-previews.ts";
import { Admission } from "./admission.ts";
import { cancelIntent, discardHeld, outcomeOf, resendIntent } from "./mending.ts";
import { Queues } from "./queues.ts";
import { deleteOf, editOf, reactionOf } from "./revisions.ts";
import type { SendQueue } from "./send-queue.ts";
import { type Submission, waitOption } from "./submission.ts";

const DEFAULT_CONCURRENCY = 256;

/** How messages are sent. */
export interface OutboxOptions {
  /** Rewrites or cancels each payload, once, before it is stored. */
  beforeSend?: BeforeSendHook;
  /** Let media be downloaded from private addresses. Default: no, because a model can be talked into naming one. */
  allowPrivateUrls?: boolean;
  /** How many conversations of one account are sent to at once. Default: 256. */
  maxConcurrentSends?: number;
}

/** The names of the options of a bot that only sends. */
export const OUTBOX_OPTIONS: KnownKeys = knownKeys<OutboxOptions>(
  { beforeSend: true, allowPrivateUrls: true, maxConcurrentSends: true },
  RUNTIME_OPTIONS,
);

/** Everything outbound, over one runtime. */
export class Outbox {
  readonly runtime: Runtime;
  readonly buttons: ButtonBook;
  /** Whether `beforeSend` must see a text before anyone else does. */
  readonly filtersText: boolean;
  readonly previews = new OpenPreviews();
  readonly #senders: Sender[];
  readonly #admission: Admission;
  readonly #queues: Queues;

  constructor(runtime: Runtime, options: OutboxOptions) {
    this.runtime = runtime;
    this.buttons = new ButtonBook(runtime);
    this.filtersText = options.beforeSend !== undefined;
    this.#senders = runtime.accounts.map((account) => new Sender(runtime, account));
    const concurrency = numberOption(
      "maxConcurrentSends",
      options.maxConcurrentSends,
      DEFAULT_CONCURRENCY,
      1,
    );
    this.#queues = new Queues(runtime, this.#senders, concurrency);
    this.#admission = new Admission({
      runtime,
      buttons: this.buttons,
      beforeSend: options.beforeSend,
      allowPrivateUrls: options.allowPrivateUrls === true,
      queues: this.#queues,
    });
  }

  get queue(): SendQueue {
    return this.#queues.durable;
  }

  senderOf(account: Account): Sender {
    return this.#senders[this.runtime.accounts.indexOf(account)] as Sender;
  }

  sender(address: { channel: string; accountId?: string }): Sender {
    if (typeof address !== "object" || address === null) {
      throw invalidMessage("Pass an object that names its channel, such as { channel, to, text }.");
    }
    return this.senderOf(this.runtime.account(address.channel, address.accountId));
  }

  /** Recovers what the store holds. The runtime must be open. */
  start(): Promise<void> {
    return this.#queues.start();
  }

  submit(submission: Submission): Promise<SendResult> {
    const { sender, target } = submission;
    if (!this.previews.isEmpty) this.previews.overtake(sender.moves.laneOf(target));
    return this.#admission.submit(submission);
  }

  async send(request: SendRequest): Promise<SendResult> {
    return await this.submit(this.submissionOf(request));
  }

  render(submission: Submission): Promise<RenderedMessageBatch> {
    return this.#admission.render(submission);
  }

  submissionOf(request: SendRequest): Submission {
    checkKeys("invalid_option", "A request to send", request, REQUEST_KEYS);
    const sender = this.sender(request);
    const target = resolveTarget(sender.adapter, request);
    const payloads = checkPayloads(contentOf(request));
    return { sender, target, payloads, options: request, transaction: request.transaction };
  }

  async edit(
    receipt: MessageReceipt,
    content: MessageContentInput,
    options: WaitOptions = {},
  ): Promise<SendResult> {
    checkKeys("invalid_option", "edit", options, WAIT_KEYS);
    const sender = this.sender(receipt);
    return this.#admission.submit({
      sender,
      target: receipt.target,
      options: { ...options, origin: receipt.origin },
      ...editOf(sender, receipt, content),
    });
  }

  async delete(receipt: MessageReceipt, options: WaitOptions = {}): Promise<SendResult> {
    checkKeys("invalid_option", "delete", options, WAIT_KEYS);
    const sender = this.sender(receipt);
    return this.#admission.submit({
      sender,
      target: receipt.target,
      options,
      ...deleteOf(sender, receipt),
    });
  }

  async react(
    subject: MessageReceipt | ChannelMessage,
    emoji: string,
    options: WaitOptions & { remove?: boolean } = {},
  ): Promise<SendResult> {
    checkKeys("invalid_option", "react", options, REACTION_KEYS);
    const sender = this.sender(subject);
    const id = "parts" in subject ? subject.primaryPlatformMessageId : subject.id;
    const reaction = reactionOf(sender, id, { emoji, remove: options.remove });
    return this.#admission.submit({ sender, target: subject.target, options, ...reaction });
  }

  async result(intentId: string, options: Pick<WaitOptions, "waitMs"> = {}): Promise<SendResult> {
    return outcomeOf(await this.#queues.holding(intentId), intentId, waitOption(options.waitMs));
  }

  async intent(intentId: string): Promise<DurableSendIntent> {
    return viewOf(await (await this.#queues.holding(intentId)).load(intentId));
  }

  async held(options: { limit?: number; before?: string } = {}): Promise<DurableSendIntent[]> {
    const limit = numberOption("limit", options.limit, 1000, 1);
    const filter = {
      status: "unknown_after_send",
      queued: false,
      finished: false,
      before: options.before,
      limit,
    };
    const queues = await this.#queues.all();
    const rows = await Promise.all(queues.map(({ session }) => session.list("outbox", filter)));
    return rows
      .flat()
      .sort((one, other) => (one.id < other.id ? 1 : -1))
      .slice(0, limit)
      .map((row) => viewOf(parseIntent(row)));
  }

  async resend(intentId: string, options: Pick<WaitOptions, "waitMs"> = {}): Promise<SendResult> {
    await resendIntent(this.runtime, await this.#queues.holding(intentId), intentId);
    return this.result(intentId, options);
  }

  async discard(intentId: string): Promise<SendResult> {
    const queue = await this.#queues.holding(intentId);
    await cancelIntent(this.runtime, queue, intentId, ABORTED);
    return resultOf(await discardHeld(this.runtime, queue, intentId));
  }

  async resume(address: { channel: string; accountId?: string }): Promise<void> {
    const sender = this.sender(address);
    await sender.holds.load();
    await this.queue.session.commit(sender.holds.resume());
    for (const queue of await this.#queues.all()) queue.lanesOf(sender).unpark();
  }

  /** Goes on sending until nothing more can be done before the deadline. Returns whether anything could. */
  async drain(deadline: number): Promise<boolean> {
    const { clock } = this.runtime;
    if (clock.now() >= deadline) return false;
    await new Abortable()
      .run(clock, deadline - clock.now(), () => this.#admission.settled())
      .catch(() => {});
    const queues = await this.#queues.all();
    return (await Promise.all(queues.map((queue) => queue.drain(deadline)))).includes(true);
  }

  /** Call it after the runtime has halted. Returns how many messages still wait in the store. */
  halt(): Promise<number> {
    return this.#queues.halt();
  }
}
