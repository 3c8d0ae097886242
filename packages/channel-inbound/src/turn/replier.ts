import type { MessageContentInput } from "@sendwell/channel-outbound";
import {
  type CheckedPayload,
  checkKey,
  checkPayloads,
  fingerprint,
  keepTyping,
  LiveMessage,
  outboundMessage,
  type PreviewRecord,
  previewRecords,
  type Submission,
} from "@sendwell/channel-outbound/runtime";
import type {
  ChannelMessage,
  MediaInput,
  MessageRelation,
  MessageTarget,
  SendResult,
  StoreWrite,
} from "@sendwell/core";
import { checkKeys, knownKeys } from "@sendwell/core/runtime";
import { type InboxEvent, isSeenInChat, parseEvent } from "../event.ts";
import type { InboxParts } from "../intake/intake.ts";
import type { Reply, SideMessageOptions, StreamedReply } from "./handler.ts";

const LATEST_EVENTS_CHECKED = 20;
const SIDE_MESSAGE_OPTIONS = knownKeys<SideMessageOptions>({
  key: true,
  waitMs: true,
  sendAt: true,
  expiresInMs: true,
  onUnknown: true,
  metadata: true,
});

/** What a turn ends with. */
export type Final = Pick<Submission, "payloads" | "render"> & { origin?: ChannelMessage["origin"] };

/** Everything that one attempt at a turn says: side messages, typing, the preview and the final reply. */
export class Replier {
  readonly #parts: InboxParts;
  readonly #event: InboxEvent;
  readonly #fence: () => StoreWrite[];
  readonly #target: MessageTarget;
  readonly #relation: MessageRelation;
  /** In a busy room, a reply quotes what it answers. */
  readonly #quotes: string | undefined;
  #occurrences: Map<string, number> | undefined;
  #earlyMedia: Set<string> | undefined;
  #live: LiveMessage | undefined;
  #stopTyping: (() => void) | undefined;
  #isClosed = false;

  /** `fence` throws, or gives writes that fail, once the attempt is no longer in charge. */
  constructor(
    parts: InboxParts,
    event: InboxEvent,
    message: ChannelMessage,
    fence: () => StoreWrite[],
  ) {
    const { capabilities } = parts.sender.adapter;
    this.#parts = parts;
    this.#event = event;
    this.#fence = fence;
    this.#target = event.body.replyTarget ?? message.target;
    const isRoom = this.#target.kind === "group" || this.#target.kind === "channel";
    const isQuotable = !message.action && !message.reaction;
    this.#quotes = isRoom && isQuotable && capabilities.replyTo ? message.id : undefined;
    this.#relation = { kind: "reply", inboundMessageId: message.id, replyToId: this.#quotes };
  }

  /** Takes over the preview of an earlier attempt, if there is one. */
  async takeOver(): Promise<void> {
    const record = await previewRecords(this.#parts.sender.runtime).get(this.#event.id);
    if (!record) return;
    // Nobody watched the conversation between the attempts.
    const { session } = this.#parts.sender.runtime;
    const rows = await session.list("inbox", {
      lane: this.#event.lane,
      limit: LATEST_EVENTS_CHECKED,
    });
    const shownAt = record.visibleSince ?? record.creating?.at ?? Number.POSITIVE_INFINITY;
    record.spoiled ||= rows
      .map(parseEvent)
      .some((event) => event.body.receivedAt > shownAt && isSeenInChat(event));
    this.#preview(record);
  }

  async send(content: MessageContentInput, options: SideMessageOptions = {}): Promise<SendResult> {
    const { outbox, sender } = this.#parts;
    checkKeys("invalid_option", "A turn's send", options, SIDE_MESSAGE_OPTIONS);
    const payloads = checkPayloads(content);
    const name =
      options.key === undefined ? this.#occurrence(payloads) : `key/${checkKey(options.key)}`;
    const { waitMs, sendAt, expiresInMs, onUnknown, metadata } = options;
    const sending = outbox.submit({
      sender,
      payloads,
      target: this.#target,
      options: { waitMs, sendAt, expiresInMs, onUnknown, metadata, relation: this.#relation },
      ownKey: `${this.#event.id}/${name}`,
      alongside: this.#fence,
    });
    this.#noteEarlyMedia(payloads, sending);
    return sending;
  }

  typing(): void {
    if (!this.#isClosed) this.#stopTyping ??= keepTyping(this.#parts.sender, this.#message());
  }

  progress(line: string): void {
    if (!this.#isClosed) this.#preview().progress(line);
  }

  /** Turns a handler's return value into the final reply, showing a stream as it is read. */
  async read(reply: Reply): Promise<Final> {
    if (reply === undefined || reply === null || isSendResult(reply)) return { payloads: [] };
    const streamed = asStreamed(reply);
    if (!streamed) return { payloads: this.quoting(reply as MessageContentInput) };

    const { stream, ...extras } = streamed;
    const hints = this.quoting(extras)[0] as CheckedPayload;
    if (this.#isClosed) return { payloads: [] };
    const live = this.#preview();
    live.begin(hints);
    this.typing();
    for await (const delta of stream) {
      if (this.#isClosed) break;
      live.push(delta);
    }
    const payloads = live.finalPayloads();
    for (const payload of this.#earlyMedia ? payloads : []) {
      payload.media = payload.media.filter((file) => !this.#earlyMedia?.has(fileIdentity(file)));
    }
    return { payloads };
  }

  quoting(content: MessageContentInput): CheckedPayload[] {
    const payloads = checkPayloads(content);
    if (payloads[0]) payloads[0].replyTo ??= this.#quotes;
    return payloads;
  }

  /** What an interrupted turn leaves. */
  soFar(): Final {
    return this.#live?.soFar() ?? { payloads: [] };
  }

  /** Stops typing and previewing. The preview's record stays, for the final or the next attempt. */
  close(): Promise<void> | undefined {
    this.#isClosed = true;
    this.#stopTyping?.();
    return this.#live?.close();
  }

  /** Stores the final reply and the writes that end the turn, in one commit. */
  finish(final: Final, alongside: NonNullable<Submission["alongside"]>): Promise<SendResult> {
    const { outbox, sender } = this.#parts;
    const { payloads, render, origin } = final;
    const options = { relation: this.#relation, origin, waitMs: 0 };
    const submission = { sender, target: this.#target, payloads, render, options, alongside };
    return this.#live ? this.#live.finish(submission) : outbox.submit(submission);
  }

  /** Files that a side message carries are left out of a streamed answer, unless it fails. */
  #noteEarlyMedia(payloads: CheckedPayload[], sending: Promise<SendResult>): void {
    for (const file of payloads.flatMap(({ media }) => media).map(fileIdentity)) {
      this.#earlyMedia ??= new Set();
      if (this.#earlyMedia.has(file)) continue;
      this.#earlyMedia.add(file);
      const forget = (): unknown => this.#earlyMedia?.delete(file);
      sending.then(({ status }) => status === "failed" && forget(), forget);
    }
  }

  #occurrence(payloads: CheckedPayload[]): string {
    const content = fingerprint("", payloads);
    this.#occurrences ??= new Map();
    const count = (this.#occurrences.get(content) ?? 0) + 1;
    this.#occurrences.set(content, count);
    return `${content}/${count}`;
  }

  #message(): ChannelMessage {
    const { sender } = this.#parts;
    const target = sender.moves.current(this.#target);
    return outboundMessage({ sender, target, options: {} }, this.#relation, this.#event.id);
  }

  #preview(takesOver?: PreviewRecord): LiveMessage {
    const { outbox, sender, settings } = this.#parts;
    const { id, lane } = this.#event;
    // Unlike a send, the record of a call that was in flight must be stored even after an abort.
    const fence = (): StoreWrite[] => [
      { op: "check", queue: "inbox", id, revision: this.#event.revision, holding: lane },
    ];
    this.#live ??= new LiveMessage(outbox, {
      sender,
      takesOver,
      message: this.#message(),
      owner: { key: id, fence, isInCharge: () => sender.runtime.session.holds("inbox", lane) },
      preference: this.#event.body.ownDispatch ? "off" : settings.live,
      hints: this.quoting("")[0] as CheckedPayload,
    });
    return this.#live;
  }
}

export function asStreamed(reply: NonNullable<Reply>): StreamedReply | undefined {
  if (typeof reply !== "object") return undefined;
  if (Symbol.asyncIterator in reply) return { stream: reply };
  return "stream" in reply ? reply : undefined;
}

// `({ send }) => send("Hi")` returns one, and has said all that it meant to.
function isSendResult(reply: NonNullable<Reply>): boolean {
  if (typeof reply !== "object" || !("status" in reply)) return false;
  return "intentId" in reply || reply.status === "suppressed";
}

function fileIdentity(file: MediaInput): string {
  return fingerprint("", [{ text: "", media: [file] }]);
}
