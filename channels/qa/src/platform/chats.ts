import { isDeepStrictEqual } from "node:util";
import { type FakePlatform, type HeldMedia, type HeldMessage, KeyWindow } from "@sendwell/testing";
import { MASS_MENTION, MAX_BUTTONS, type Settings } from "../options.ts";
import { type QaCall, type QaContent, QaError } from "../protocol.ts";

const MEASURES = {
  utf16: (text: string): number => text.length,
  codepoints: (text: string): number => [...text].length,
  bytes: (text: string): number => Buffer.byteLength(text),
};

/** The platform's rules for what may be posted and changed. */
export class Chats {
  /** Old chat ids, and the new ones that they answer with. */
  readonly moved = new Map<string, string>();
  /** Messages that take no more edits. */
  readonly frozen = new Set<HeldMessage>();
  readonly #ledger: FakePlatform["ledger"];
  readonly #settings: Settings;
  readonly #keys: KeyWindow<HeldMessage>;
  readonly #byTag = new Map<string, HeldMessage>();
  readonly #files: HeldMedia[] = [];
  readonly #onPost: (message: HeldMessage) => void;

  constructor(base: FakePlatform, settings: Settings, onPost: (message: HeldMessage) => void) {
    this.#ledger = base.ledger;
    this.#settings = settings;
    this.#onPost = onPost;
    const windowMs = settings.guarantee === "native_key" ? settings.keyWindowMs : 0;
    this.#keys = new KeyWindow(base.clock, windowMs);
  }

  /** Keeps a file, and returns its id. */
  store(file: HeldMedia): string {
    return String(this.#files.push(file) - 1);
  }

  file(id: string): HeldMedia {
    const file = this.#files[Number(id)];
    if (!file) throw new QaError(404, "File not found");
    return file;
  }

  post({ params, bot }: QaCall<"send">): HeldMessage {
    const { chat, threadId, silent, replyToId, quote, tag, key, stream } = params;
    return this.#keys.once(key, () => {
      this.#checkNotMoved(chat);
      if (replyToId !== undefined && this.#isDeleted(chat, replyToId)) {
        throw new QaError(404, "The message to reply to was not found");
      }
      const message = this.#ledger.add({
        ...this.#shown(params),
        ...{ conversationId: chat, threadId, silent, replyToId, quote },
        senderId: bot,
        streaming: stream,
      });
      if (tag) this.#byTag.set(tag, message);
      this.#onPost(message);
      return message;
    });
  }

  findByTag(tag: string): HeldMessage | undefined {
    return this.#byTag.get(tag);
  }

  edit({ params }: QaCall<"edit">): void {
    const message = this.subject(params);
    if (this.frozen.has(message)) throw new QaError(404, "The stream has ended");
    const { media, poll, ...shown } = this.#shown(params);
    const fields = ["text", "buttons", "card", "raw"] as const;
    const isSame = fields.every((field) => isDeepStrictEqual(message[field], shown[field]));
    if (isSame && !message.streaming) {
      throw new QaError(400, "The message is not modified", { notModified: true });
    }
    if (message.earlierTexts.length >= (this.#settings.live.maxEdits ?? Number.POSITIVE_INFINITY)) {
      throw new QaError(403, "The message allows no more edits");
    }
    this.#ledger.edit(message, { ...shown, media: media ?? message.media, streaming: false });
  }

  stream({ params }: QaCall<"stream">): void {
    const message = this.subject(params);
    if (!message.streaming) throw new QaError(404, "The stream has ended");
    const { text, pinged } = this.#shown({
      text: (params.append ? message.text : "") + params.text,
    });
    this.#ledger.edit(message, { text, pinged });
  }

  /** The message that a call acts on. Those of a chat that moved go with it. */
  subject({ chat, id }: { chat: string; id: string }): HeldMessage {
    this.#checkNotMoved(chat);
    const message = this.#ledger.find(id);
    const home = message && (this.moved.get(message.conversationId) ?? message.conversationId);
    if (!message || home !== chat) throw new QaError(404, "Message not found");
    return message;
  }

  #isDeleted(chat: string, id: string): boolean {
    if (this.#ledger.find(id)) return false;
    return this.#ledger.history(chat).some((message) => message.id === id);
  }

  #checkNotMoved(chat: string): void {
    const movedTo = this.moved.get(chat);
    if (movedTo !== undefined) throw new QaError(400, "The chat has a new id", { movedTo });
  }

  #shown(content: QaContent): Partial<HeldMessage> {
    const { text, markup, native, files, poll, buttons, card, hidden } = content;
    const problem = this.#findProblem(content);
    if (problem) throw new QaError(400, problem);
    return {
      ...{ text, poll, hidden },
      card: native === undefined ? card : [JSON.stringify(native)],
      media: files?.map((id) => this.file(id)),
      buttons: buttons?.map(({ label, token, url }) => ({ label, data: token, url })),
      pinged: text.match(new RegExp(MASS_MENTION, "g")) ?? [],
      raw: { markup, native },
    };
  }

  #findProblem({ text, files, poll, buttons, card, native }: QaContent): string | undefined {
    const { limit, albumSize } = this.#settings;
    if (!(text.trim() || files || poll || card || buttons || native)) return "The message is empty";
    if (!text.isWellFormed()) return "The text is not well-formed Unicode";
    if (MEASURES[limit.unit](text) > limit.size) return "The text is too long";
    if (files && files.length > albumSize) return "Too many files";
    if (buttons && buttons.length > MAX_BUTTONS) return "Too many buttons";
    return undefined;
  }
}
