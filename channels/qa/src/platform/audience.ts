import type { FakePlatform, HeldMedia, HeldMessage } from "@sendwell/testing";
import { DEFAULT_BOT, type Settings } from "../options.ts";
import type { QaEvent, QaMessageEvent } from "../protocol.ts";
import { Mailbox } from "./mailbox.ts";

const DEFAULT_SENDERS = { person: "person", bot: "other-bot", self: DEFAULT_BOT };

/** The bots on the platform. Each is in every chat. */
export class Audience {
  readonly #base: FakePlatform;
  readonly #settings: Settings;
  readonly #store: (file: HeldMedia) => string;
  readonly #mailboxes = new Map<string, Mailbox>();

  constructor(base: FakePlatform, settings: Settings, store: (file: HeldMedia) => string) {
    this.#base = base;
    this.#settings = settings;
    this.#store = store;
    this.mailbox(DEFAULT_BOT);
  }

  /** A bot's mailbox. Asking for it is how a bot joins. */
  mailbox(bot: string): Mailbox {
    const mailbox = this.#mailboxes.get(bot) ?? new Mailbox(this.#base, this.#settings);
    this.#mailboxes.set(bot, mailbox);
    return mailbox;
  }

  broadcast(event: QaEvent): void {
    for (const mailbox of this.#mailboxes.values()) mailbox.push(event);
  }

  /** Tells every bot of a message, but `except`. */
  tell(message: HeldMessage, extra: Partial<QaMessageEvent>, except?: string): void {
    for (const [bot, mailbox] of this.#mailboxes) {
      if (bot !== except) mailbox.push({ ...this.#toEvent(message, bot), ...extra });
    }
  }

  #toEvent(message: HeldMessage, bot: string): QaMessageEvent {
    const { id, conversationId: chat, threadId, from, text, replyToId, hidden, at } = message;
    const answersBot =
      replyToId !== undefined && this.#base.ledger.find(replyToId)?.senderId === bot;
    return {
      ...{ type: "message", id, chat, threadId, text, replyToId, hidden, at },
      sender: { id: message.senderId ?? DEFAULT_SENDERS[from], isBot: from !== "person" },
      mentionsBot: answersBot || text.includes(`@${bot}`),
      files: (message.media ?? []).map((file) => ({
        id: this.#store(file),
        kind: file.kind ?? "file",
        filename: file.filename,
        mimeType: file.mimeType,
        size: file.bytes?.length ?? 0,
      })),
    };
  }
}
