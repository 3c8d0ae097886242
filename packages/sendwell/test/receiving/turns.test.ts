import { describe, expect, it } from "vitest";
import { echo, hang, NOTICE, setUp } from "./world.ts";

describe("order", () => {
  it("runs a message that arrives twice during a long turn once, after it", async () => {
    const { qa, clock, start, say, slowly, heard } = await setUp();
    await start({ onMessage: slowly(5000) });
    await say("1", "slow A");
    await say("1", "B", { id: "b" });
    await say("1", "B", { id: "b" });
    expect(heard).toEqual(["slow A"]);
    await clock.advance(5000);
    expect(qa.texts()).toEqual(["re: slow A", "re: B"]);
  });

  it.each([0, 1, 2, 3])(
    "misses no message that arrives %i ticks after an answer",
    async (ticks) => {
      const { qa, clock, start, say, sleep } = await setUp();
      async function interject() {
        for (let tick = 0; tick < ticks; tick++) await new Promise(setImmediate);
        qa.say("1", "B", { id: "b" });
        qa.say("1", "B", { id: "b" });
      }
      await start({
        async onMessage(turn) {
          if (turn.message.body.text === "A") await sleep(1000).then(() => void interject());
          return echo(turn);
        },
      });
      await say("1", "A");
      await clock.advance(1000);
      expect(qa.texts()).toEqual(["re: A", "re: B"]);
    },
  );

  it("keeps to the bound on turns in flight", async () => {
    const { qa, clock, start, say, slowly, heard } = await setUp();
    await start({ onMessage: slowly(1000), maxConcurrentTurns: 2 });
    for (const chat of ["1", "2", "3"]) await say(chat, `slow ${chat}`);
    expect(heard).toEqual(["slow 1", "slow 2"]);
    await clock.advance(2000);
    expect(qa.texts()).toHaveLength(3);
  });

  it("starts no turn for change events that repeat a message, even after a restart", async () => {
    const { qa, clock, start, say, heard } = await setUp();
    const first = await start();
    await say("1", "hello", { id: "m" });
    await clock.until(first.stop());
    await start();
    for (let change = 0; change < 10; change++) await say("1", "hello", { id: "m" });
    await clock.advance(5000);
    expect(heard).toEqual(["hello"]);
    expect(qa.unacknowledged()).toBe(0);
  });
});

describe("after a kill", () => {
  it.each(["after_receive_record", "after_agent_dispatch", "after_durable_send"])(
    "runs the slow turn again and not the finished one, under %s",
    async (ackPolicy) => {
      const { qa, clock, start, say, slowly, heard } = await setUp();
      const first = await start({ onMessage: slowly(60_000), ackPolicy });
      await say("1", "slow 7");
      await say("2", "8");
      await clock.advance(2000);
      first.life.kill();
      await start({ ackPolicy });
      await clock.advance(2000);
      expect(heard).toEqual(["slow 7", "8", "slow 7"]);
      expect(qa.texts()).toEqual(["re: slow 7", "re: 8"]);
      expect(qa.unacknowledged()).toBe(0);
    },
  );

  it("runs the events of repeated crashes one at a time", async () => {
    const { clock, start, say, slowly, heard } = await setUp();
    const first = await start({ onMessage: hang });
    await say("1", "slow a");
    await say("2", "slow b");
    first.life.kill();
    (await start({ onMessage: hang })).life.kill();
    await start({ onMessage: slowly(1000) });
    expect(heard).toHaveLength(5);
    await clock.advance(1000);
    expect(heard.slice(4).sort()).toEqual(["slow a", "slow b"]);
  });

  it.each(["native_key", "reconcile", "none"])(
    "sends twelve replies that a stalled transport held, in each chat's order (%s)",
    async (guarantee) => {
      const { qa, clock, start, say, heard } = await setUp({ guarantee, atLeastOnce: true });
      const first = await start();
      qa.script("send", "hang", "hang", "hang");
      const [chats, texts] = [[..."123"], [..."abcd"]];
      for (const text of texts) for (const chat of chats) await say(chat, text);
      expect([heard.length, qa.texts()]).toEqual([12, []]);
      first.life.kill();
      await start();
      await clock.advance(60_000);
      for (const chat of chats) expect(qa.texts(chat)).toEqual(texts.map((text) => `re: ${text}`));
      expect(heard).toHaveLength(12);
    },
  );

  it("sends a stored reply without running the handler again", async () => {
    const { qa, clock, start, say, heard } = await setUp();
    const first = await start({ onMessage: () => ["one", "two", "three"] });
    qa.script("send", "ok", "refuse");
    await say("1", "go");
    first.life.kill();
    await start();
    await clock.advance(5000);
    expect(heard).toEqual(["go"]);
    expect(qa.texts()).toEqual(["one", "two", "three"]);
  });
});

describe("failures", () => {
  const failOnA = (turn) => {
    if (turn.message.body.text === "A") throw new Error("no table users, qa-secret-token");
    return echo(turn);
  };

  it("sets aside a message that always throws, and holds up nothing else for good", async () => {
    const { qa, clock, start, say, heard } = await setUp();
    const bot = await start({ onMessage: failOnA });
    await say("1", "A");
    await say("1", "B");
    await say("2", "C");
    expect(qa.texts()).toEqual(["re: C"]);
    await clock.advance(10_000);
    expect(heard).toEqual(["A", "C", "A", "A", "B"]);
    expect(qa.texts("1")).toEqual([NOTICE, "re: B"]);
    const [letter, ...others] = await bot.deadLetters();
    expect(others).toEqual([]);
    expect(letter).toMatchObject({ attempts: 3, message: { body: { text: "A" } } });
    expect(letter.reason).toContain("no table users");
    expect(letter.reason).not.toContain("qa-secret-token");
  });

  it("replays or discards a dead letter, once", async () => {
    const { qa, clock, start, say } = await setUp();
    const broken = await start({ onMessage: failOnA, failureNotice: false });
    await say("1", "A");
    await say("2", "A");
    await clock.advance(10_000);
    await clock.until(broken.stop());
    const bot = await start();
    const [second, first] = await bot.deadLetters();
    await bot.replayDeadLetter(first.eventId);
    await bot.discardDeadLetter(second.eventId);
    await clock.settle();
    expect([qa.texts("1"), qa.texts("2")]).toEqual([["re: A"], []]);
    expect(await bot.deadLetters()).toEqual([]);
    await expect(bot.replayDeadLetter(first.eventId)).rejects.toMatchObject({ code: "not_found" });
  });

  it("counts a reply that cannot be sent as a failure", async () => {
    const { qa, clock, start, say } = await setUp({ capabilities: { media: false } });
    const media = { data: new Uint8Array(1), filename: "a.png" };
    const bot = await start({ onMessage: () => ({ media }), failureNotice: "Oops" });
    await say("1", "draw");
    await clock.advance(10_000);
    expect(qa.texts()).toEqual(["Oops"]);
    expect(await bot.deadLetters()).toMatchObject([{ reason: expect.stringContaining("media") }]);
  });

  it("fails a turn whose reply hangs in beforeSend, and goes on to the next", async () => {
    const { qa, clock, start, say } = await setUp();
    const beforeSend = ({ payload }) => (payload.text === "re: A" ? hang() : undefined);
    const bot = await start({ beforeSend });
    await say("1", "A");
    await say("1", "B");
    await clock.advance(120_000);
    expect(qa.texts()).toEqual([NOTICE, "re: B"]);
    expect(await bot.deadLetters()).toMatchObject([
      { reason: expect.stringContaining("beforeSend") },
    ]);
  });

  it("aborts only the turn that hangs", async () => {
    const { qa, clock, start, say, slowly } = await setUp();
    const signals = {};
    await start({
      turnTimeoutMs: 5000,
      onMessage(turn) {
        signals[turn.message.body.text] ??= turn.signal;
        return turn.message.body.text === "A" ? hang() : slowly(3000)(turn);
      },
    });
    await say("1", "A");
    await clock.advance(4000);
    await say("2", "slow B");
    await clock.advance(1000);
    expect([signals.A.aborted, signals["slow B"].aborted]).toEqual([true, false]);
    await clock.advance(20_000);
    expect(qa.texts()).toEqual([NOTICE, "re: slow B"]);
  });

  it("refuses what an aborted attempt sends or writes", async () => {
    const { qa, clock, start, say } = await setUp();
    let stale;
    await start({
      turnTimeoutMs: 1000,
      async onMessage(turn) {
        if (turn.attempt > 1) return `mood: ${await turn.state.get("mood")}`;
        stale = turn;
        turn.state.set("mood", "early");
        return hang();
      },
    });
    await say("1", "go");
    await clock.advance(1000);
    await expect(stale.send("late")).rejects.toMatchObject({ code: "turn_ended" });
    await expect(stale.react("👍")).rejects.toMatchObject({ code: "turn_ended" });
    expect(() => stale.state.set("mood", "late")).toThrow(/has ended/);
    void stale.send("late, and not awaited");
    stale.progress("late");
    await clock.advance(5000);
    expect(qa.ledger.history("1").map(({ text }) => text)).toEqual(["go", "mood: undefined"]);
  });
});

describe("stop", () => {
  it("lets a short turn finish and sends its reply", async () => {
    const { qa, clock, start, say, slowly } = await setUp();
    const bot = await start({ onMessage: slowly(2000) });
    await say("1", "slow");
    expect(await clock.until(bot.stop())).toEqual({ inbound: 0, outbound: 0 });
    expect(qa.texts()).toEqual(["re: slow"]);
    expect(bot.life.timers()).toBe(0);
  });

  it("costs a turn no attempt, however often", async () => {
    const { qa, clock, start, say } = await setUp();
    await say("1", "go");
    for (let run = 0; run < 6; run++) {
      const bot = await start({ onMessage: hang, ackPolicy: "manual" });
      expect(await clock.until(bot.stop({ drainMs: 100 }))).toEqual({ inbound: 1, outbound: 0 });
      expect(bot.life.timers()).toBe(0);
    }
    await start({ onMessage: ({ attempt }) => `attempt ${attempt}` });
    expect(qa.texts()).toEqual(["attempt 1"]);
  });

  it("is not held up by a beforeSend hook that hangs on the reply", async () => {
    const { qa, clock, start, say } = await setUp();
    const bot = await start({ beforeSend: hang });
    await say("1", "go");
    expect(await clock.until(bot.stop({ drainMs: 100 }), 10_000)).toMatchObject({ inbound: 1 });
    await start();
    await clock.advance(5000);
    expect(qa.texts()).toEqual(["re: go"]);
  });
});
