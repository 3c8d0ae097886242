import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  check,
  checkSent,
  type HeldMessage,
  needs,
  type ProbeConversation,
  type Rig,
  UNTIL_THE_END,
  type Utterance,
} from "@sendwell/channel-outbound/proofs";
import type { ChannelMessage, ChannelMessageAdapter, MessagePayload, Store } from "@sendwell/core";
import { createSendwell, type Sendwell, type SendwellOptions, sqliteStore } from "sendwell";
import { watchCommits } from "../crash/watch.ts";

const ROLL_CALL = "Anyone there";
const ROLL_CALL_EVERY_MS = 5000;

/** How a scenario wants its bot. */
export interface TrialBotOptions extends Partial<Omit<SendwellOptions, "channels" | "clock">> {
  /** Alters the adapter. */
  change?(adapter: ChannelMessageAdapter): ChannelMessageAdapter;
}

/** A real bot on the platform under test. */
export class TrialBot {
  readonly bot: Sendwell;
  readonly webhookUrl: string;
  /** The messages that started a turn, without those of `rollCall`. */
  readonly turns: ChannelMessage[] = [];
  readonly #rig: Rig;
  readonly #answered = new Set<string>();
  #stopping: Promise<unknown> | undefined;

  private constructor(rig: Rig, { change, onMessage, ...options }: TrialBotOptions) {
    const adapter = rig.createAdapter(change);
    this.#rig = rig;
    this.webhookUrl = `http://127.0.0.1/${adapter.id}/${adapter.accountId ?? "default"}`;
    this.bot = createSendwell({
      store: sqliteStore({ path: ":memory:" }),
      logger: false,
      ...options,
      channels: [adapter],
      clock: rig.clock,
      onMessage:
        onMessage &&
        ((turn) => {
          const rollCall = turn.message.body?.text.match(`${ROLL_CALL} (\\w+)`)?.[1];
          if (rollCall) return turn.ack().then(() => void this.#answered.add(rollCall));
          this.turns.push(turn.message);
          return onMessage(turn);
        }),
    });
  }

  /** Starts a bot, which stops with the rig. */
  static async start(rig: Rig, options: TrialBotOptions = {}): Promise<TrialBot> {
    const trial = new TrialBot(rig, options);
    await trial.bot.start();
    rig.defer(() => trial.stop());
    rig.probe.webhook?.deliverTo({
      url: trial.webhookUrl,
      fetch: (request) => trial.bot.fetch(request),
    });
    return trial;
  }

  /** Starts a bot with a handler, and waits until it hears what is said in the conversation. */
  static async listen(
    rig: Rig,
    where: ProbeConversation,
    options: TrialBotOptions,
  ): Promise<TrialBot> {
    needs(rig.declared.receive, "a channel that receives");
    const trial = await TrialBot.start(rig, options);
    await trial.rollCall(where);
    return trial;
  }

  async stop(): Promise<void> {
    if (!this.#stopping) this.#rig.probe.webhook?.deliverTo(undefined);
    this.#stopping ??= this.bot.stop({ drainMs: 0 });
    await this.#rig.finish(this.#stopping, "the bot stops");
  }

  /**
   * Speaks until the bot hears. Turns run in order, so whatever was said before has then had its
   * turn or will never get one.
   */
  async rollCall(where: ProbeConversation): Promise<void> {
    const { clock } = this.#rig;
    const name = crypto.randomUUID().slice(0, 8);
    let [calls, nextAt] = [0, 0];
    await this.#rig.arrival(async () => {
      if (this.#answered.has(name)) return true;
      if (clock.now() < nextAt) return false;
      nextAt = clock.now() + ROLL_CALL_EVERY_MS;
      await say(this.#rig, where, { text: `${ROLL_CALL} ${name} ${++calls}` });
      return false;
    }, "the bot hears a person");
  }

  /** The turns whose text holds this. */
  turnsFor(text: string): ChannelMessage[] {
    return this.turns.filter(({ body }) => body?.text.includes(text));
  }

  /** Says something, and waits for its turn to begin. */
  async ask(where: ProbeConversation, utterance: Utterance): Promise<ChannelMessage> {
    const before = this.turns.length;
    await say(this.#rig, where, utterance);
    return this.nextTurn(before, `"${utterance.text}"`);
  }

  /** Waits for the turn that follows the first `count`. */
  async nextTurn(count: number, cause: string): Promise<ChannelMessage> {
    await this.#rig.arrival(() => this.turns.length > count, `${cause} starts a turn`);
    return this.turns[count] as ChannelMessage;
  }

  send(where: ProbeConversation, payload: MessagePayload): ReturnType<Sendwell["send"]> {
    const { to, threadId } = where;
    const channel = this.#rig.declared.id;
    return this.#rig.finish(this.bot.send({ channel, to, threadId, ...UNTIL_THE_END, ...payload }));
  }

  /** Sends, checks that it went, and gives the messages that it made. */
  async show(where: ProbeConversation, payload: MessagePayload): Promise<HeldMessage[]> {
    const [result, held] = await this.#rig.gained(where, () => this.send(where, payload));
    checkSent("the send", result);
    return held;
  }

  /** Waits until the bot has shown a message that holds this text. */
  async shown(where: ProbeConversation, text: string): Promise<HeldMessage> {
    const find = async (): Promise<HeldMessage | undefined> =>
      (await this.#rig.messages(where, text))[0];
    await this.#rig.until(find, `people see "${text}"`);
    return (await find()) as HeldMessage;
  }
}

/** A handler that never answers. */
export const stayQuiet = (): undefined => undefined;

export function say(
  rig: Rig,
  where: ProbeConversation,
  utterance: Utterance,
): Promise<HeldMessage> {
  check(rig.probe.say, "the channel receives, and its probe has no say");
  return rig.probe.say(where, utterance);
}

/** A store that outlives one bot, and goes with the rig. */
export function lastingStore(rig: Rig): Store {
  const folder = mkdtempSync(join(tmpdir(), "sendwell-"));
  rig.defer(() => rmSync(folder, { recursive: true, force: true }));
  return sqliteStore({ path: join(folder, "state.db") });
}

/** A store in memory that lists every write, as JSON. */
export function watchedStore(): { store: Store; writes: string[] } {
  const writes: string[] = [];
  const store = watchCommits(sqliteStore({ path: ":memory:" }), (batch, commit) => {
    writes.push(...batch.map((write) => JSON.stringify(write)));
    return commit();
  });
  return { store, writes };
}
