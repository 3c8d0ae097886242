import { describe, expect, it } from "vitest";
import { setUp } from "../receiving/world.ts";
import { begin, play, versions } from "./play.ts";

const tokens = (count) => Array.from({ length: count }, () => ["a", 500]).flat();
const callsTo = (qa, chat) => qa.calls.filter(({ params }) => params.chat === chat);

describe("after a 429 in mid-stream", () => {
  async function limited(steps) {
    const world = await begin(steps, {}, { script: { edit: [{ retryAfterMs: 9000 }] } });
    await world.clock.until(() => world.qa.callsOf("edit").length > 0);
    const refusedAt = world.clock.now();
    const seen = callsTo(world.qa, "1").length;
    return { ...world, refusedAt, later: () => callsTo(world.qa, "1").slice(seen) };
  }

  it("makes no call to that chat for as long as it asks, and then the final goes first", async () => {
    const { qa, clock, bot, refusedAt, later } = await limited(tokens(12));
    await bot.send({ channel: "qa", to: "2", text: "elsewhere" });
    await clock.advance(20_000);
    const final = { method: "edit", at: refusedAt + 9000, params: { text: "a".repeat(12) } };
    expect(later()).toMatchObject([final]);
    expect(qa.messages("2")[0].at).toBe(refusedAt);
  });

  it("lets a stored message go before the preview goes on", async () => {
    const { qa, clock, bot, later } = await limited(tokens(30));
    await bot.send({ channel: "qa", to: "1", text: "Reminder", waitMs: 0 });
    await clock.advance(20_000);
    const visible = later().filter(({ method }) => method !== "typing");
    expect(visible.slice(0, 2).map(({ method }) => method)).toEqual(["send", "edit"]);
    expect(qa.texts()).toEqual(["Reminder", "a".repeat(30)]);
  });
});

it("keeps previews and the final within the chat's rate limit", async () => {
  const rateLimits = [{ scope: "conversation", count: 3, perMs: 10_000 }];
  const { qa } = await play(tokens(60), { rateLimits });
  const times = callsTo(qa, "1").flatMap(({ method, at }) => (method === "typing" ? [] : at));
  expect(times.length).toBeGreaterThan(4);
  for (const [index, at] of times.slice(3).entries()) {
    expect(at - times[index]).toBeGreaterThanOrEqual(10_000);
  }
  expect(qa.texts()).toEqual(["a".repeat(60)]);
});

it("gives up a preview whose edits keep failing, and still answers", async () => {
  const { qa } = await play(tokens(40), {}, { script: { edit: [500, 500, 500] } });
  expect(qa.callsOf("edit")).toHaveLength(4);
  expect(qa.texts()).toEqual(["a".repeat(40)]);
});

describe("typing", () => {
  async function type(delayMs, ...steps) {
    const world = await setUp();
    const { qa, start, say, sleep } = world;
    qa.script("typing", ...steps);
    const onMessage = ({ typing }) => sleep(delayMs, typing()).then(() => "done");
    const bot = await start({ onMessage });
    const idleTimers = bot.life.timers();
    await say("1", "go");
    return { ...world, extraTimers: () => bot.life.timers() - idleTimers };
  }

  it("is renewed while the turn runs, whatever becomes of it", async () => {
    const { qa, clock, extraTimers } = await type(10_000, 500);
    await clock.advance(10_000);
    expect(extraTimers()).toBe(0);
    await clock.advance(10_000);
    expect([qa.callsOf("typing").length, qa.texts()]).toEqual([3, ["done"]]);
  });

  it("leaves no later call and no timer when the turn ends during a call", async () => {
    const pending = Promise.withResolvers();
    const { qa, clock, extraTimers } = await type(1000, () => pending.promise);
    await clock.advance(1000);
    expect([qa.texts(), extraTimers()]).toEqual([["done"], 0]);
    pending.resolve();
    await clock.advance(20_000);
    expect([qa.callsOf("typing").length, extraTimers()]).toEqual([1, 0]);
  });
});

describe("a long turn that is stopped after a second", () => {
  const steps = ["**Once upon", 600_000, " a time**"];

  it.each(["partial", "native"])("by a message keeps what was read, in %s mode", async (live) => {
    const { qa, clock, start, say, stream, heard } = await setUp();
    let first;
    await start({
      live,
      interrupt: true,
      async onMessage({ message, signal, history }) {
        first ??= signal;
        if (message.body.text === "go") return stream(...steps);
        return { text: (await history()).at(-1).content, format: "plain" };
      },
    });
    await say("1", "go");
    await clock.advance(1000);
    await say("1", "stop");
    expect([first.aborted, qa.texts()]).toEqual([true, ["Once upon", "**Once upon"]]);
    expect(qa.messages().filter(({ streaming }) => streaming)).toEqual([]);
    await clock.advance(700_000);
    expect([heard, qa.texts().length]).toEqual([["go", "stop"], 2]);
  });

  it("by a message loses its progress lines", async () => {
    const { qa, clock, start, say, slowly } = await setUp();
    const onMessage = (turn) => slowly(600_000)(turn, turn.progress("Searching"));
    await start({ interrupt: true, onMessage });
    await say("1", "slow");
    await clock.advance(1000);
    await say("1", "stop");
    expect([versions(qa), qa.texts()]).toEqual([[["Searching"], ["re: stop"]], ["re: stop"]]);
  });

  it("by bot.stop ends in time, and the next start finishes its preview", async () => {
    const { qa, clock, bot, start } = await begin(steps);
    await clock.advance(1000);
    expect(await clock.until(bot.stop({ drainMs: 500 }), 500)).toEqual({ inbound: 1, outbound: 0 });
    expect(bot.life.timers()).toBe(0);
    await start({ onMessage: () => "The end" });
    expect(versions(qa)).toEqual([["Once upon", "The end"]]);
  });
});
