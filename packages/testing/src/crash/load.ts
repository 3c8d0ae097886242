import type { ChannelProbe, ProbeConversation } from "@sendwell/channel-outbound/proofs";
import type { BotProcess } from "./bot-process.ts";
import type { Dice } from "./dice.ts";
import { type Errand, questionFor, readQuestion } from "./workload.ts";

const MAX_UNHEARD = 6;
const MAX_UNSTORED = 4;
// On a platform that loses events, a question that goes unheard this long is given up on.
const GIVEN_UP_AFTER_MS = 300;
const STREAM_PARTS = 5;

/** What kind of work a channel can be given. */
export interface LoadShape {
  receives: boolean;
  losesInbound: boolean;
  streams: boolean;
  maxParts: number;
}

/** The people who ask, and the application that sends. Both outlive the bot. */
export class Load {
  readonly errands: Errand[] = [];
  readonly conversations: readonly ProbeConversation[];
  /** The questions that have reached the handler. */
  readonly heard = new Set<number>();
  readonly #probe: ChannelProbe;
  readonly #shape: LoadShape;
  readonly #dice: Dice;
  /** When each question that has not was asked. */
  readonly #unheard = new Map<number, number>();
  readonly #unstored = new Set<Errand>();

  constructor(probe: ChannelProbe, where: ProbeConversation[], shape: LoadShape, dice: Dice) {
    this.conversations = where;
    this.#probe = probe;
    this.#shape = shape;
    this.#dice = dice;
  }

  /** Whether the bot has been given everything that it will get. */
  get isHandedOver(): boolean {
    return this.#unstored.size === 0 && this.#awaited() === 0;
  }

  noteHeard(text: string): void {
    const asked = readQuestion(text);
    if (!asked) return;
    this.heard.add(asked.id);
    this.#unheard.delete(asked.id);
  }

  async ask(): Promise<void> {
    if (!this.#shape.receives || this.#awaited() >= MAX_UNHEARD) return;
    const errand = this.#add(this.#shape.streams && this.#dice(2) === 0 ? "stream" : "reply");
    this.#unheard.set(errand.id, performance.now());
    await this.#probe.say?.(this.#placeOf(errand), { text: questionFor(errand) });
  }

  send(bot: BotProcess): void {
    if (this.#unstored.size < MAX_UNSTORED) this.#submit(bot, this.#add("send"));
  }

  /** Like any careful caller, repeats the sends that got no answer. One that did is repeated too. */
  sendAgain(bot: BotProcess): void {
    const stored = this.errands.findLast((one) => one.kind === "send" && !this.#unstored.has(one));
    for (const errand of [...this.#unstored]) this.#submit(bot, errand);
    if (stored && this.#dice(2) === 0) this.#submit(bot, stored);
  }

  #submit(bot: BotProcess, errand: Errand): void {
    const { to, threadId } = this.#placeOf(errand);
    this.#unstored.add(errand);
    bot.ask("send", errand, { to, threadId }).then(
      () => this.#unstored.delete(errand),
      (error) => {
        bot.output += `\n${error}`;
      },
    );
  }

  #add(kind: Errand["kind"]): Errand {
    const several = this.#dice(3) === 0 ? this.#shape.maxParts : 1;
    const errand = {
      id: this.errands.length + 1,
      kind,
      conversation: this.#dice(this.conversations.length),
      parts: kind === "stream" ? STREAM_PARTS : several,
    };
    this.errands.push(errand);
    return errand;
  }

  #awaited(): number {
    const since = this.#shape.losesInbound ? performance.now() - GIVEN_UP_AFTER_MS : 0;
    return [...this.#unheard.values()].filter((askedAt) => askedAt >= since).length;
  }

  #placeOf({ conversation }: Errand): ProbeConversation {
    return this.conversations[conversation] as ProbeConversation;
  }
}

/** Direct chats and groups by turns, as far as the platform has them. */
export async function openConversations(
  probe: ChannelProbe,
  count: number,
): Promise<ProbeConversation[]> {
  const opened = new Map<string, ProbeConversation>();
  for (let index = 0; index < count; index++) {
    const made =
      (await probe.conversation(index % 2 === 0 ? "direct" : "group")) ??
      (await probe.conversation(index % 2 === 0 ? "group" : "direct")) ??
      (await probe.conversation("thread"));
    if (made && !opened.has(made.id)) opened.set(made.id, made);
  }
  if (opened.size === 0) throw new Error("The probe offers no conversation to test in.");
  return [...opened.values()];
}
