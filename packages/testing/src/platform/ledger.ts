import type { HeldMessage, HeldSignal } from "@sendwell/channel-outbound/proofs";
import type { Clock } from "@sendwell/core";

/** A message to add. It is the bot's, with a new id, unless it says otherwise. */
export type NewMessage = Pick<HeldMessage, "conversationId"> & Partial<HeldMessage>;

/** What a platform visibly holds, whatever its transport. */
export class Ledger {
  readonly #clock: Clock;
  readonly #formatId: (serial: number) => string;
  readonly #chats = new Map<string, HeldMessage[]>();
  readonly #byId = new Map<string, HeldMessage>();
  readonly #signals: HeldSignal[] = [];
  #serial = 0;

  constructor(clock: Clock, formatId: (serial: number) => string = String) {
    this.#clock = clock;
    this.#formatId = formatId;
  }

  add(content: NewMessage): HeldMessage {
    const message: HeldMessage = {
      ...content,
      id: content.id ?? this.#formatId(++this.#serial),
      from: content.from ?? "self",
      text: content.text ?? "",
      pinged: content.pinged ?? [],
      reactions: [],
      earlierTexts: [],
      at: content.at ?? this.#clock.now(),
    };
    const chat = this.#chats.get(message.conversationId) ?? [];
    this.#chats.set(message.conversationId, chat);
    chat.push(message);
    this.#byId.set(message.id, message);
    return message;
  }

  /** The message with this id, unless it was deleted or is in another conversation than the one named. */
  find(id: string, conversationId?: string): HeldMessage | undefined {
    const message =
      conversationId === undefined
        ? this.#byId.get(id)
        : this.#chats.get(conversationId)?.findLast((one) => one.id === id);
    return message?.deleted ? undefined : message;
  }

  /** Replaces the given fields. A ping cannot be taken back, so `pinged` adds up. */
  edit(message: HeldMessage, changes: Partial<HeldMessage>): HeldMessage {
    message.earlierTexts.push(message.text);
    const pinged = [...message.pinged, ...(changes.pinged ?? [])];
    return Object.assign(message, changes, { pinged });
  }

  delete(message: HeldMessage): void {
    message.deleted = true;
  }

  react(message: HeldMessage, emoji: string, remove = false): void {
    message.reactions = message.reactions.filter((other) => other !== emoji);
    if (!remove) message.reactions.push(emoji);
  }

  /** Records a typing mark, or a draft that leaves no message. */
  signal(conversationId: string, kind: HeldSignal["kind"], text?: string): void {
    this.#signals.push({ conversationId, kind, text, at: this.#clock.now() });
  }

  signals(conversationId: string): HeldSignal[] {
    return this.#signals.filter((signal) => signal.conversationId === conversationId);
  }

  /** Everyone's messages, oldest first, deleted ones too. Default: of every conversation, one after another. */
  history(conversationId?: string): HeldMessage[] {
    if (conversationId === undefined) return [...this.#chats.values()].flat();
    return [...(this.#chats.get(conversationId) ?? [])];
  }

  /** The bot's messages that people can see. */
  visible(conversationId?: string): HeldMessage[] {
    return this.history(conversationId).filter(({ from, deleted }) => from === "self" && !deleted);
  }
}
