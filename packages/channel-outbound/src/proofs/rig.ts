import { setTimeout as delay } from "node:timers/promises";
import type { ChannelMessageAdapter } from "@sendwell/core";
import type { Fault, HeldMessage, SeenOperation } from "./held.ts";
import type {
  ChannelFixture,
  ChannelProbe,
  ConversationKind,
  ProbeConversation,
  RunningPlatform,
} from "./probe.ts";
import { settle } from "./settle.ts";
import { type SkippingClock, skippingClock } from "./skipping-clock.ts";
import { check, needs } from "./verdicts.ts";
import { type AdapterCall, isUnderWay, watchAdapter } from "./watch.ts";

const REAL_LIMIT_MS = 15_000;
const JUMP_LIMIT_MS = 2 * 3_600_000;
// An event on its way to the bot cannot be seen from here, so time only trots while one is awaited.
const TROT: Pace = { stepMs: () => 100, pauseMs: 4, limitMs: 120_000 };

/** How time moves while the bot is idle: the jump, the real pause after it, and when to give up. */
interface Pace {
  stepMs(): number;
  pauseMs: number;
  limitMs: number;
}

/** One empty platform, an adapter for it, and a clock that skips whatever is only waiting. */
export class Rig {
  readonly clock: SkippingClock;
  readonly probe: ChannelProbe;
  /** Every call to an adapter from `createAdapter`. */
  readonly calls: AdapterCall[] = [];
  /** For reading what the channel declares. */
  readonly declared: ChannelMessageAdapter;
  readonly #create: () => ChannelMessageAdapter;
  readonly #cleanUps: (() => unknown)[];
  readonly #before = new Map<string, Set<string>>();
  #firstOperation = 0;
  #hangsSeen = 0;

  private constructor(fixture: ChannelFixture, running: RunningPlatform, clock: SkippingClock) {
    this.clock = clock;
    this.probe = running.probe;
    this.#create = () => fixture.createAdapter(running.options);
    this.declared = this.#create();
    this.#cleanUps = [() => running.stop(), () => running.probe.clearFaults()];
  }

  /** Starts the platform, runs `work`, and stops all that was started. */
  static async run(fixture: ChannelFixture, work: (rig: Rig) => Promise<void>): Promise<void> {
    const clock = skippingClock();
    const rig = new Rig(fixture, await fixture.start({ clock }), clock);
    const errors: unknown[] = [];
    const keep = (error: unknown): void => void errors.push(error);
    rig.#firstOperation = (await rig.probe.operations()).length;
    await work(rig).catch(keep);
    for (const cleanUp of rig.#cleanUps.reverse()) await (async () => cleanUp())().catch(keep);
    // A fake that threw explains whatever went wrong before, so the last error comes first.
    if (errors.length > 1) throw new AggregateError(errors, errors.reverse().join("; "));
    if (errors.length > 0) throw errors[0];
  }

  /** A new adapter, as a restart would make. `change` alters it first. */
  createAdapter(
    change?: (adapter: ChannelMessageAdapter) => ChannelMessageAdapter,
  ): ChannelMessageAdapter {
    const adapter = this.#create();
    return watchAdapter(change?.(adapter) ?? adapter, this.calls);
  }

  defer(cleanUp: () => unknown): void {
    this.#cleanUps.push(cleanUp);
  }

  /** One conversation of each of these kinds that the platform has. */
  async conversations(...kinds: ConversationKind[]): Promise<ProbeConversation[]> {
    const found: ProbeConversation[] = [];
    for (const kind of kinds) {
      const conversation = await this.probe.conversation(kind);
      if (!conversation) continue;
      const held = await this.probe.messages(conversation);
      this.#before.set(conversation.id, new Set(held.map(({ id }) => id)));
      found.push(conversation);
    }
    return found;
  }

  /** A conversation of the first of these kinds that the platform has. Default: direct, or else a group. */
  async conversation(...kinds: ConversationKind[]): Promise<ProbeConversation> {
    const wanted: ConversationKind[] = kinds.length > 0 ? kinds : ["direct", "group"];
    for (const kind of wanted) {
      const [conversation] = await this.conversations(kind);
      if (conversation) return conversation;
    }
    throw new Error(`the probe offers no ${wanted.join(" or ")} conversation`);
  }

  /** The bot's visible messages there that are new in this test, and hold `text` if it is given. */
  async messages(conversation: ProbeConversation, text = ""): Promise<HeldMessage[]> {
    const before = this.#before.get(conversation.id);
    const held = await this.probe.messages(conversation);
    return held.filter((message) => !before?.has(message.id) && message.text.includes(text));
  }

  /** Runs `work`, and gives its result with the messages that the conversation gained meanwhile. */
  async gained<Value>(
    where: ProbeConversation,
    work: () => Promise<Value>,
  ): Promise<[Value, HeldMessage[]]> {
    const before = new Set((await this.messages(where)).map(({ id }) => id));
    const value = await work();
    return [value, (await this.messages(where)).filter(({ id }) => !before.has(id))];
  }

  /** The visible operations that the platform has seen in this test. */
  async operations(): Promise<SeenOperation[]> {
    return (await this.probe.operations()).slice(this.#firstOperation);
  }

  callsOf(name: string): AdapterCall[] {
    return this.calls.filter((call) => call.name === name);
  }

  /** Injects a fault, or ends the proof if this platform cannot have it. */
  async inject(fault: Fault): Promise<void> {
    needs(this.probe.faults.includes(fault.kind), `the fault ${fault.kind}`);
    await this.probe.inject(fault);
  }

  /** Awaits the bot's work. Whenever no call is under way, time jumps to the next timer. */
  async finish<Value>(work: Promise<Value>, what = "the call ends"): Promise<Value> {
    let isDone = false;
    const mark = (): void => {
      isDone = true;
    };
    work.then(mark, mark);
    await this.until(() => isDone, what);
    return work;
  }

  /** Like `finish`, for a condition. */
  until(isMet: () => unknown, what: string): Promise<void> {
    const toNextTimer = (): number =>
      (this.clock.nextAt() ?? Number.POSITIVE_INFINITY) - this.clock.now();
    return this.#wait(isMet, what, { stepMs: toNextTimer, pauseMs: 1, limitMs: JUMP_LIMIT_MS });
  }

  /** Waits for something that is on its way over a socket. */
  arrival(isMet: () => unknown, what: string): Promise<void> {
    return this.#wait(isMet, what, TROT);
  }

  /** Lets this much time go by, with all the work that falls in it. */
  async pass(durationMs: number): Promise<void> {
    await this.finish(new Promise<void>((resolve) => this.clock.after(durationMs, resolve)));
    await this.until(async () => !(await this.#isBusy()), "the adapter's calls end");
  }

  async #wait(isMet: () => unknown, what: string, pace: Pace): Promise<void> {
    const realEnd = performance.now() + REAL_LIMIT_MS;
    let skippedMs = 0;
    for (;;) {
      // A call that ends here may start a commit, so busy is read on both sides of settling.
      const wasBusy = await this.#isBusy();
      await settle();
      if (await isMet()) return;
      check(
        performance.now() < realEnd && skippedMs < pace.limitMs,
        `gave up waiting until ${what}`,
      );
      const isBusy = wasBusy || (await this.#isBusy());
      const stepMs = isBusy ? 0 : pace.stepMs();
      if (stepMs > 0 && Number.isFinite(stepMs)) {
        this.clock.skip(stepMs);
        skippedMs += stepMs;
      }
      await delay(isBusy ? 1 : pace.pauseMs);
    }
  }

  async #isBusy(): Promise<boolean> {
    const underWay = this.calls.filter(isUnderWay);
    if (underWay.length === 0) return false;
    const hangs = (await this.operations()).filter(({ fault }) => fault === "accept_then_hang");
    if (hangs.length > this.#hangsSeen) for (const call of underWay) call.hung = true;
    this.#hangsSeen = hangs.length;
    return true;
  }
}
