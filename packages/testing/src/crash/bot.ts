import { once } from "node:events";
import { createServer } from "node:http";
import { flushCompileCache } from "node:module";
import type { AddressInfo } from "node:net";
import { inspect } from "node:util";
import { skippingClock } from "@sendwell/channel-outbound/proofs";
import type { ChannelMessageAdapter, Store, StoreSession } from "@sendwell/core";
import { createSendwell, type Sendwell, sqliteStore, toNodeListener } from "sendwell";
import { loadFixture } from "./options.ts";
import type { BotCommands, BotMessage, BotRequest, BotSetup, Pulse, Tripwire } from "./protocol.ts";
import { backlogOf, type Testimony, testify } from "./testimony.ts";
import { type PlatformCall, watchCalls, watchCommits } from "./watch.ts";
import { answerQuestions, type Errand, partsOf } from "./workload.ts";

// Time may jump past a call that has gone unanswered this long.
const HUNG_AFTER_MS = 1000;
// Time does not jump while the restart is being timed.
const TIMED_START_MS = 1000;

/** The main function of the process that `crashTest` kills. Nothing else calls it. */
export function serveCrashBot(): void {
  const bot: BotCommands = new CrashBot();
  process.on("disconnect", () => process.exit(1));
  process.on("message", ({ id, command, args }: BotRequest) => {
    Reflect.apply(bot[command], bot, args).then(
      (value: unknown) => tell({ type: "answer", id, value }),
      (error: unknown) => tell({ type: "answer", id, error: inspect(error) }),
    );
  });
}

function tell(message: BotMessage): void {
  process.send?.(message);
}

class CrashBot implements BotCommands {
  readonly #clock = skippingClock();
  readonly #underWay = new Set<{ since: number }>();
  #bot!: Sendwell;
  #session!: StoreSession;
  #adapter!: ChannelMessageAdapter;
  #interrupted: string[] = [];
  #skippedMs = 0;
  #startedAt = 0;
  #isResuming = false;
  #armed: { tripwire: Tripwire; skip: number } | undefined;

  async load(setup: BotSetup): Promise<void> {
    const adapter = (await loadFixture(setup.fixture)).createAdapter(setup.adapterOptions);
    const { connect } = adapter;
    const answer = answerQuestions(this.#clock);
    this.#adapter = adapter;
    this.#bot = createSendwell({
      channels: [
        {
          ...watchCalls(adapter, (call, make) => this.#call(call, make)),
          connect: connect && ((ctx) => this.#busy(() => connect(ctx), Number.POSITIVE_INFINITY)),
        },
      ],
      store: watchCommits(
        await createStore(setup.store),
        (_, make) => this.#between("before_commit", "after_commit", make),
        (session) => this.#opened(session),
      ),
      clock: this.#clock,
      live: setup.live,
      onMessage: setup.receives
        ? (turn) => {
            if (turn.attempt > 1) this.#resumed();
            tell({ type: "heard", text: turn.message.body?.text ?? "" });
            return answer(turn);
          }
        : undefined,
    });
    for (const name of ["turn.completed", "turn.dead"] as const) {
      this.#bot.on(name, ({ eventId }) => tell({ type: "turn_ended", eventId }));
    }
    this.#bot.on("preview.orphaned", ({ target }) =>
      tell({ type: "preview_orphaned", targetId: target.id }),
    );
    // A killed process would not write its cache, and the next one would compile everything again.
    flushCompileCache();
  }

  async start(skippedMs: number): ReturnType<BotCommands["start"]> {
    const { id, accountId = "default" } = this.#adapter;
    const server = createServer(toNodeListener(this.#bot)).listen(0, "127.0.0.1");
    await once(server, "listening");
    this.#skipTo(skippedMs);
    this.#startedAt = this.#clock.now();
    await this.#bot.start();
    const { port } = server.address() as AddressInfo;
    const webhookUrl = `http://127.0.0.1:${port}/${id}/${accountId}`;
    return { webhookUrl, interrupted: this.#interrupted };
  }

  async pulse(skippedMs: number): Promise<Pulse> {
    this.#skipTo(skippedMs);
    const backlog = await backlogOf(this.#session);
    const now = this.#clock.now();
    const isBusy =
      (this.#isResuming && now < this.#startedAt + TIMED_START_MS) ||
      this.#underWay.values().some(({ since }) => performance.now() - since < HUNG_AFTER_MS);
    return { backlog, idleForMs: isBusy ? undefined : (this.#clock.nextAt() ?? now) - now };
  }

  async send(errand: Errand, address: { to: string; threadId?: string }): Promise<void> {
    await this.#bot.send({
      ...address,
      channel: this.#adapter.id,
      payloads: partsOf(errand),
      idempotencyKey: `errand-${errand.id}`,
      waitMs: 0,
    });
  }

  async arm(tripwire: Tripwire, skip: number): Promise<void> {
    this.#armed = { tripwire, skip };
  }

  testify(): Promise<Testimony> {
    return testify(this.#bot, this.#session);
  }

  async stop(drainMs: number): Promise<void> {
    await this.#bot.stop({ drainMs });
  }

  async #opened(session: StoreSession): Promise<void> {
    const running = await session.list("inbox", { status: "running", limit: 1000 });
    this.#session = session;
    this.#interrupted = running.map(({ id }) => id);
    this.#isResuming = running.length > 0 || (await session.countQueued("outbox")) > 0;
  }

  async #call<Value>({ ctx, previewOf }: PlatformCall, make: () => Promise<Value>): Promise<Value> {
    if (!ctx.preview && (ctx.message.timestamp ?? 0) < this.#startedAt) this.#resumed();
    if (previewOf !== undefined) tell({ type: "preview_begun", errand: previewOf });
    return this.#between("before_call", "after_call", make);
  }

  async #between<Value>(
    before: Tripwire,
    after: Tripwire,
    make: () => Promise<Value>,
  ): Promise<Value> {
    this.#pass(before);
    const value = await this.#busy(make, performance.now());
    this.#pass(after);
    return value;
  }

  async #busy<Value>(work: () => Promise<Value>, since: number): Promise<Value> {
    const step = { since };
    this.#underWay.add(step);
    try {
      return await work();
    } finally {
      this.#underWay.delete(step);
    }
  }

  #pass(point: Tripwire): void {
    if (this.#armed?.tripwire !== point || this.#armed.skip-- > 0) return;
    process.kill(process.pid, "SIGKILL");
  }

  #resumed(): void {
    if (this.#isResuming) tell({ type: "resumed", afterMs: this.#clock.now() - this.#startedAt });
    this.#isResuming = false;
  }

  #skipTo(skippedMs: number): void {
    if (skippedMs > this.#skippedMs) this.#clock.skip(skippedMs - this.#skippedMs);
    this.#skippedMs = skippedMs;
  }
}

async function createStore(source: BotSetup["store"]): Promise<Store> {
  return "path" in source
    ? sqliteStore(source)
    : (await import(source.url)).default(source.options);
}
