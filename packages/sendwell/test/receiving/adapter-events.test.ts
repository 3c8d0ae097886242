import { expect, it } from "vitest";
import { hang, setUp } from "./world.ts";

function event(id, more = {}, fields = {}) {
  const message = { id, target: { kind: "direct", id: "1" }, body: { text: id }, ...fields };
  return { type: "message", message, ...more };
}

/** The QA channel with a socket that the test speaks through. */
async function withSource(receiveExtras = {}) {
  const world = await setUp();
  const runs = [];
  const start = (ctx) => new Promise((_, fail) => runs.push({ ...ctx, fail }));
  const channels = [{ ...world.qa.channel(), receive: { start, ...receiveExtras } }];
  return {
    ...world,
    runs,
    start: (options = {}) => world.start({ channels, ...options }),
    async accept(events, cursor) {
      void runs.at(-1).accept(events, cursor);
      await world.clock.settle();
    },
  };
}

it("starts a source again from its stored cursor, after a failure and after a kill", async () => {
  const { clock, start, runs, accept, heard } = await withSource();
  const first = await start();
  await accept([event("a")], "after a");
  runs[0].fail(new Error("The socket closed"));
  await clock.advance(1000);
  await accept([event("b")], "after b");
  first.life.kill();
  await start();
  expect(runs.map(({ cursor }) => cursor)).toEqual([undefined, "after a", "after b"]);
  expect(heard).toEqual(["a", "b"]);
});

it("polls from the stored cursor after a kill, and lets the platform reset it", async () => {
  const { qa, start } = await setUp();
  const pages = [{ events: [event("a")], cursor: "7" }, hang(), { events: [] }, hang(), hang()];
  const asked = [];
  async function poll(_, cursor) {
    asked.push(cursor);
    return pages.shift();
  }
  const channels = [{ ...qa.channel(), receive: { poll } }];
  for (let run = 0; run < 3; run++) (await start({ channels })).life.kill();
  expect(asked).toEqual([undefined, "7", "7", undefined, undefined]);
});

it("stores an adapter's private state with the event, unless the event is dropped", async () => {
  const { start, runs, accept } = await withSource();
  const first = await start({ onMessage: hang });
  const token = (key) => ({ state: [{ key, value: "reply token" }] });
  await accept([
    event("a", token("a")),
    event("b", token("b"), { sender: { id: "2", isBot: true } }),
  ]);
  first.life.kill();
  await start();
  const { state } = runs.at(-1);
  expect([await state.get("a"), await state.get("b")]).toEqual(["reply token", undefined]);
});

it("answers where the adapter says that the reply goes", async () => {
  const { qa, start, accept } = await withSource();
  await start();
  await accept([event("a", { replyTarget: { kind: "thread", id: "group", threadId: "a" } })]);
  expect(qa.messages()).toMatchObject([{ conversationId: "group", threadId: "a", text: "re: a" }]);
});

it("drops an echo that comes back under its own id, whoever it names as sender", async () => {
  const echoes = { ttlMs: 5000, fingerprint: (unit) => unit.payload.text };
  const { qa, clock, start, accept, dropped } = await withSource({ echoes });
  await clock.until((await start()).send({ channel: "qa", to: "1", text: "ping" }));
  await clock.advance(60_000);
  await accept([event(qa.messages()[0].id)]);
  expect(dropped()).toEqual(["echo"]);
});

it("does not let bots keep talking by opening threads", async () => {
  const { start, accept, heard, dropped } = await withSource();
  await start({ allowBots: true, maxBotTurns: 2 });
  for (const threadId of ["a", "b", "c"]) {
    const target = { kind: "thread", id: "group", threadId };
    await accept([
      event(threadId, { addressed: true }, { target, sender: { id: "2", isBot: true } }),
    ]);
  }
  expect([heard, dropped()]).toEqual([["a", "b"], ["bot_loop"]]);
});
