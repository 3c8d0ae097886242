import type { ProbeConversation } from "@sendwell/testing";
import type { FakeTelegram } from "../../../channels/telegram/test/fixture.ts";

const CHATS = 8;
const LAST_WORDS = "I will finish.";

/** What the chats hold. */
export interface Tally {
  asked: number;
  answered: number;
  repeated: number;
  /** Answers that have begun and not ended. */
  unfinished: number;
  /** The bot's newest message in each chat. */
  latest: string[];
}

/** The people who ask, and what they can see. */
export class Audience {
  readonly #telegram: FakeTelegram;
  readonly #chats: ProbeConversation[];
  #asked = 0;

  constructor(telegram: FakeTelegram, chats: ProbeConversation[]) {
    this.#telegram = telegram;
    this.#chats = chats;
  }

  static async gather(telegram: FakeTelegram): Promise<Audience> {
    const opening = Array.from({ length: CHATS }, () => telegram.probe.conversation("direct"));
    return new Audience(telegram, (await Promise.all(opening)) as ProbeConversation[]);
  }

  async ask(): Promise<void> {
    const chat = this.#chats[this.#asked++ % CHATS] as ProbeConversation;
    await this.#telegram.probe.say?.(chat, { text: `Question ${this.#asked}?` });
  }

  count(): Tally {
    const { ledger } = this.#telegram.platform;
    const chats = this.#chats.map(({ id }) => ledger.visible(id).map(({ text }) => text));
    const texts = chats.flat();
    const whole = texts.filter((text) => /Question \d+\?/.test(text) && text.endsWith(LAST_WORDS));
    const answered = new Set(whole).size;
    return {
      asked: this.#asked,
      answered,
      repeated: whole.length - answered,
      unfinished: texts.length - whole.length,
      latest: chats.map((chat) => chat.at(-1) ?? ""),
    };
  }
}
