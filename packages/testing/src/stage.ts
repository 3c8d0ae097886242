import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  type Awaitable,
  type ConversationKind,
  type HeldMessage,
  type ProbeConversation,
  type RunningPlatform,
  type SkippingClock,
  skippingClock,
} from "@sendwell/channel-outbound/proofs";
import type { ChannelMessage, ChannelMessageAdapter, Clock } from "@sendwell/core";
import { createSendwell, type Sendwell, type SendwellOptions, sqliteStore } from "sendwell";
import { onTestFinished, vi } from "vitest";

const NO_DEADLINE_MS = 3_600_000;

/** A fake platform for one test, with a conversation of each kind that it has. */
export interface Stage<Fake extends RunningPlatform>
  extends Record<ConversationKind, ProbeConversation> {
  clock: SkippingClock;
  fake: Fake;
  probe: Fake["probe"];
  /** The messages that have started a turn, in any of the bots. */
  turns: ChannelMessage[];
  /** Starts a bot and waits until it listens. All share one store. `adapter` overrides the channel's options. */
  start(
    options?: Partial<SendwellOptions> & { adapter?: Partial<Fake["options"]> },
  ): Promise<Sendwell>;
  /** Waits for an assertion to hold, while the clock runs `stepMs` ahead between tries. */
  until(assertion: () => unknown, stepMs?: number): Promise<unknown>;
  /** The address of a conversation, to spread into `send`. */
  at(where: ProbeConversation): { channel: string; to: string; threadId?: string };
  /** The bot's messages that people see there. */
  shown(where: ProbeConversation): Promise<readonly HeldMessage[]>;
  texts(where: ProbeConversation): Promise<string[]>;
}

/** Sets the stage for a test of what is particular to one channel. Everything ends with the test. */
export async function stageChannel<Fake extends RunningPlatform>(fixture: {
  start(context: { clock: Clock }): Awaitable<Fake>;
  createAdapter(options: Fake["options"]): ChannelMessageAdapter;
}): Promise<Stage<Fake>> {
  const clock = skippingClock();
  const folder = await mkdtemp(join(tmpdir(), "sendwell-"));
  const fake = await fixture.start({ clock });
  const { probe } = fake;
  const { id: channel } = fixture.createAdapter(fake.options);
  onTestFinished(async () => {
    await fake.stop();
    await rm(folder, { recursive: true });
  });

  const until: Stage<Fake>["until"] = (assertion, stepMs = 0) => {
    const attempt = (): unknown => {
      clock.skip(stepMs);
      return assertion();
    };
    return vi.waitFor(attempt, { interval: 10, timeout: 15_000 });
  };

  const turns: ChannelMessage[] = [];
  const noting = (handler: SendwellOptions["onMessage"]): SendwellOptions["onMessage"] =>
    handler &&
    ((turn) => {
      turns.push(turn.message);
      return handler(turn);
    });

  const start: Stage<Fake>["start"] = async ({ adapter: overrides, ...given } = {}) => {
    const options = { ...given, onMessage: noting(given.onMessage) };
    const adapter = fixture.createAdapter({ ...(fake.options as object), ...overrides });
    // Skipped time must not end a call that is only slow on a busy machine.
    adapter.send.deadlineMs = NO_DEADLINE_MS;
    const store = sqliteStore({ path: join(folder, "state.db") });
    const bot = createSendwell({ channels: [adapter], store, logger: false, clock, ...options });
    await bot.start();
    onTestFinished(async () => void (await bot.stop({ drainMs: 0 })));
    const url = `http://127.0.0.1/${channel}/${adapter.accountId ?? "default"}`;
    probe.webhook?.deliverTo({ url, fetch: (request) => bot.fetch(request) });
    await until(() => {
      const status = bot.health()[0]?.receiver?.status;
      if (status === "standby" || status === "starting") throw new Error("It does not listen yet.");
    });
    return bot;
  };

  const open = async (kind: ConversationKind): Promise<ProbeConversation> =>
    (await probe.conversation(kind)) as ProbeConversation;
  return {
    clock,
    fake,
    probe,
    turns,
    direct: await open("direct"),
    group: await open("group"),
    thread: await open("thread"),
    start,
    until,
    at: ({ to, threadId }) => ({ channel, to, threadId }),
    shown: async (where) => probe.messages(where),
    texts: async (where) => (await probe.messages(where)).map(({ text }) => text),
  };
}
