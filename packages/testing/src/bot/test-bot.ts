import type { HeldMessage } from "@sendwell/channel-outbound/proofs";
import { type InboundMessageEvent, sqliteStore } from "@sendwell/core";
import { createSendwell, type Sendwell, type SendwellOptions } from "sendwell";
import { Ledger } from "../platform/ledger.ts";
import { type ManualClock, manualClock } from "../time/manual-clock.ts";
import { memoryChannel } from "./memory-channel.ts";
import { clicked, type SayOptions, spoken } from "./person.ts";
import { TurnWatcher } from "./turn-watcher.ts";

/** The options of `createSendwell`, without the channels and the clock. */
export interface TestBotOptions extends Omit<SendwellOptions, "channels" | "clock"> {
  /** The channel's name, for code that sends to it by name. Default: `test`. */
  channel?: string;
}

/** A running bot, and a person to talk to it. */
export interface TestBot extends AsyncDisposable {
  bot: Sendwell;
  /** It starts at the real time and stands still. Advance it to reach a scheduled message. */
  clock: ManualClock;
  /**
   * Says something, waits for the turn to end, and gives the messages that the bot sent meanwhile.
   * If the handler fails every try, this rejects with its error.
   */
  say(text: string, options?: SayOptions): Promise<HeldMessage[]>;
  /** Like `say`, for a click on the newest button with this label. */
  click(label: string, options?: SayOptions): Promise<HeldMessage[]>;
  /** The bot's messages that people can see. Default: in every chat. */
  messages(chat?: string): HeldMessage[];
  stop(): Promise<void>;
}

/** Runs a handler in the real engine, with no account, socket or file. */
export async function testBot({ channel = "test", ...options }: TestBotOptions): Promise<TestBot> {
  const clock = manualClock(Date.now());
  const ledger = new Ledger(clock);
  const { adapter, deliver } = memoryChannel(channel, ledger);
  const { onMessage } = options;
  const watcher = new TurnWatcher(clock);
  let thrown: unknown;
  const bot = createSendwell({
    store: sqliteStore({ path: ":memory:" }),
    logger: false,
    ...options,
    channels: [adapter],
    clock,
    onMessage:
      onMessage &&
      (async (turn) => {
        watcher.handlerStarted();
        try {
          return await onMessage(turn);
        } catch (error) {
          thrown = error;
          throw error;
        }
      }),
  });
  watcher.follow(bot);
  await bot.start();

  // Real time passes before a handler reads `Date.now()`, so an advance first makes up for that.
  const advance = (durationMs: number): Promise<void> =>
    clock.advance(Math.max(0, Date.now() - clock.now()) + durationMs);
  await advance(0);

  async function converse(event: InboundMessageEvent): Promise<HeldMessage[]> {
    if (!onMessage) throw new Error("This bot has no onMessage, so it takes no messages.");
    const before = new Set(ledger.visible());
    thrown = undefined;
    const deadReason = await watcher.run(() => deliver(event));
    if (deadReason !== undefined) throw thrown ?? new Error(deadReason);
    return ledger.visible().filter((message) => !before.has(message));
  }

  // One turn at a time, so that each call gets the replies to its own message.
  let last: Promise<unknown> = Promise.resolve();
  function inTurn(event: () => InboundMessageEvent): Promise<HeldMessage[]> {
    const replies = last.then(() => converse(event()));
    last = replies.catch(() => {});
    return replies;
  }

  const stop = async (): Promise<void> => void (await clock.until(bot.stop({ drainMs: 0 })));
  return {
    bot,
    clock: { ...clock, advance },
    say: (text, how = {}) => inTurn(() => spoken(ledger, text, how)),
    click: (label, how = {}) => inTurn(() => clicked(ledger, label, how)),
    messages: (chat) => ledger.visible(chat),
    stop,
    [Symbol.asyncDispose]: stop,
  };
}
