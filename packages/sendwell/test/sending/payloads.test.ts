import { createGatewayFailureOrigin } from "sendwell";
import { describe, expect, test } from "vitest";
import { file, inline, SHORT, startWorld } from "./world.ts";

const BUTTONS = [
  { label: "Yes", id: "yes" },
  { label: "No", id: "no" },
];
const POLL = { question: "Lunch?", options: ["Soup", "Rice"] };
const CARD = { title: "Build", fields: [{ name: "state", value: "*green*" }] };

test("4,095 letters and then 3,000 emoji arrive whole, in well-formed parts that fit", async () => {
  const w = await startWorld();
  const text = "a".repeat(4095) + "😀".repeat(3000);
  expect((await w.send(text)).status).toBe("sent");
  expect(w.qa.texts().join("")).toBe(text);
  expect(w.qa.texts().every((part) => part.isWellFormed() && part.length <= 4096)).toBe(true);
});

test.each(["utf16", "codepoints", "bytes"])("three times a limit in %s arrives", async (unit) => {
  const w = await startWorld({ limit: { size: 500, unit } });
  const words = Array.from({ length: 300 }, (_, at) => `語${at}😀`);
  expect((await w.send(words.join(" "))).status).toBe("sent");
  expect(w.qa.texts().join(" ").split(/\s+/)).toEqual(words);
});

test("half an emoji is replaced, on a channel with no renderer too", async () => {
  const seen = [];
  const send = async (_ctx, unit) => seen.push(unit.payload.text);
  const w = await startWorld({}, { channels: [inline({ send })] });
  await w.send("cut 😀".slice(0, -1));
  expect(seen).toEqual(["cut \uFFFD"]);
});

test("payloads go in order under one receipt, all silent, and only the first quotes", async () => {
  const w = await startWorld({ albumSize: 2 });
  const { id } = w.qa.say("42", "question");
  const media = ["a.png", "b.png", "c.png"].map(file);
  const payloads = [{ text: "pick", buttons: BUTTONS }, { media }, { card: CARD }, { poll: POLL }];
  const { receipt } = await w.send({ payloads, silent: true, replyTo: id });
  expect(receipt.parts.map(({ kind }) => kind)).toEqual(["text", "media", "media", "card", "poll"]);
  expect(w.qa.messages().map(({ replyToId }) => replyToId)).toEqual([id, ...Array(4)]);
  expect(w.qa.messages().every(({ silent }) => silent)).toBe(true);
  expect(w.qa.messages()[0].buttons.map(({ label }) => label)).toEqual(["Yes", "No"]);
});

describe("on a poorer platform", () => {
  test.each([
    [{ text: "Sure?", buttons: BUTTONS }, "Sure?\n\n1. Yes\n2. No"],
    [{ buttons: [{ label: "Docs", url: "https://a.invalid/x_y" }] }, "Docs: https://a.invalid/x_y"],
    [{ poll: POLL }, "Lunch?\n1. Soup\n2. Rice"],
    [{ card: CARD }, "Build\nstate: *green*"],
  ])("%j is shown as text", async (payload, text) => {
    const w = await startWorld({ capabilities: { payload: false, poll: false } });
    await w.send(payload);
    expect(w.qa.texts()).toEqual([text]);
  });

  test.each([
    ["text", {}],
    ["media", { media: file("a.png") }],
    ["silent", { silent: true }],
    ["replyTo", { replyTo: 1 }],
    ["nativeQuote", { replyTo: 1, quote: "that" }],
    ["thread", { threadId: 1 }],
    ["payload", { native: {} }],
    ["batch", { payloads: ["more"] }],
  ])("a message that needs %s is refused by that name", async (flag, more) => {
    const w = await startWorld({ capabilities: { [flag]: false } });
    await expect(w.enqueue("hello", more)).rejects.toMatchObject({
      code: "unsupported",
      message: expect.stringContaining(`"${flag}"`),
    });
    expect(w.rows("SELECT id FROM outbox")).toEqual([]);
  });
});

test.each([
  [undefined, { kind: "system" }],
  ["broadcast", { kind: "broadcast" }],
  ["followup", { kind: "followup" }],
  [
    { kind: "reply", inboundMessageId: "9" },
    { kind: "reply", inboundMessageId: "9" },
  ],
])("the relation %j reaches the adapter as %j", async (relation, expected) => {
  const seen = [];
  const send = async (ctx) => seen.push(ctx.message.relation);
  const w = await startWorld({}, { channels: [inline({ send })] });
  await w.send("hello", { relation });
  expect(seen).toEqual([expected]);
});

describe("an origin", () => {
  const origin = createGatewayFailureOrigin("missing_api_key");

  test("is on every part, through a hook, chunking, a fallback and a kill", async () => {
    const w = await startWorld(SHORT, { beforeSend: ({ payload }) => ({ text: payload.text }) });
    w.qa.script("send", 400, "ok", "hang");
    const stored = await w.enqueue("**the first part**\n\nthe second part", { origin });
    await w.clock.settle();
    await w.restart();
    await w.outcome(stored);
    expect(w.qa.messages().map(({ hidden }) => hidden)).toEqual([origin, origin]);
  });

  test("stays on a message that is edited, and goes on the parts that the edit adds", async () => {
    const w = await startWorld(SHORT);
    const { receipt } = await w.send("it failed", { origin });
    await w.restart();
    const saved = JSON.parse(JSON.stringify(receipt));
    await w.clock.until(w.bot.edit(saved, "the first part\n\nthe second part"));
    expect(w.qa.messages().map(({ hidden }) => hidden)).toEqual([origin, origin]);
  });
});
