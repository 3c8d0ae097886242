import { checkTextRenderer } from "@sendwell/markdown/testing";
import { stageChannel } from "@sendwell/testing/vitest";
import type { TextRenderer } from "sendwell";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { type ZaloPersonalOptions, zaloPersonal } from "../src/index.ts";
import { COOKIE, OWN_ID } from "./fake/socket.ts";
import { zaloPersonalFixture } from "./fixture.ts";

const stage = () => stageChannel(zaloPersonalFixture);
const credentials = { cookie: { cookies: [COOKIE] }, imei: "an-imei", userAgent: "Mozilla/5.0" };
const apiRoot = "http://127.0.0.1:1";
const file = (filename: string) => ({ filename, data: Buffer.from("Notes") });
const quiet = { onMessage: () => undefined };

it("keeps the order of messages when the first is slower to decrypt", async () => {
  const { start, direct, probe, turns, until } = await stage();
  await start(quiet);
  const decrypt = crypto.subtle.decrypt.bind(crypto.subtle);
  const slowed = vi.spyOn(crypto.subtle, "decrypt").mockImplementationOnce(async (...args) => {
    await new Promise((resolve) => setTimeout(resolve, 50));
    return decrypt(...args);
  });
  onTestFinished(() => slowed.mockRestore());
  for (const text of ["one", "two"]) await probe.say(direct, { text });
  await until(() => expect(turns).toHaveLength(2));
  expect(turns.map(({ body }) => body.text)).toEqual(["one", "two"]);
});

describe("sending", () => {
  it.each([
    [122, "failed", "permission"],
    [114, "failed", "invalid_payload"],
    [112, "unknown", "unknown"],
    [0, "unknown", "permission"],
  ])("code %i and no id, inside HTTP 200, ends as %s", async (code, status, kind) => {
    const { start, at, direct, fake } = await stage();
    fake.script.nextAnswer = fake.answer({}, code);
    const result = await (await start()).send({ ...at(direct), text: "Hi" });
    expect(result).toMatchObject({ status, failure: { kind } });
  });

  it("waits out 221, and the final keeps its quote and styles past a restart", async () => {
    const { start, group, fake, probe, shown, until, clock } = await stage();
    const first = await start({ onMessage: () => "🙂 **chào**" });
    const retrying = new Promise((resolve) => first.on("send.retrying", resolve));
    fake.script.nextAnswer = fake.answer(null, 221);
    const asked = await probe.say?.(group, { text: "Hi" });
    expect(await retrying).toMatchObject({ failure: { kind: "rate_limit" } });
    await first.stop({ drainMs: 0 });
    const second = await start();
    await until(() => expect(second.health()[0].connection.status).toBe("up"));
    expect(await shown(group)).toEqual([]);
    clock.skip(3_600_000);
    await until(async () => expect(await shown(group)).toHaveLength(1), 100);
    const textProperties = '{"styles":[{"start":3,"len":4,"st":"b"}],"ver":0}';
    expect(await shown(group)).toMatchObject([
      { text: "🙂 chào", replyToId: asked?.id, raw: { textProperties } },
    ]);
  });

  it.each(["502", "unknown code", "lost confirmation"])(
    "uploads again after a %s, since nobody saw it",
    async (fault) => {
      const { start, at, direct, fake, shown, until } = await stage();
      if (fault === "502") fake.script.nextAnswer = new Response("Bad Gateway", { status: 502 });
      else if (fault === "unknown code") fake.script.nextAnswer = fake.answer(null, 112);
      else fake.script.confirmsUploads = false;
      await (await start()).send({ ...at(direct), media: file("a.txt"), waitMs: 0 });
      await until(async () => {
        expect(await shown(direct)).toMatchObject([{ media: [{ filename: "a.txt" }] }]);
      }, 200);
    },
  );

  it("shows a poll as text to a person, since only groups have polls", async () => {
    const { start, at, direct, shown } = await stage();
    const poll = { question: "Tea?", options: ["Yes", "No"] };
    await (await start()).send({ ...at(direct), poll });
    expect(await shown(direct)).toMatchObject([{ text: expect.stringMatching(/Tea.*Yes.*No/s) }]);
  });

  it("fails a file that Zalo does not allow", async () => {
    const media = file("a.exe");
    const { start, at, direct } = await stage();
    const result = await (await start()).send({ ...at(direct), media });
    expect(result).toMatchObject({ status: "failed", failure: { kind: "invalid_payload" } });
  });
});

describe("the connection", () => {
  it("says that an expired session needs a new scan", async () => {
    const { start, until } = await stage();
    const cookie = [{ ...COOKIE, value: "an-expired-session" }];
    const bot = await start({ adapter: { credentials: { ...credentials, cookie } } });
    await until(() => expect(JSON.stringify(bot.health())).toMatch(/"auth".*Scan a new QR code/));
  });

  it("comes back after a cut, and answers what it missed in order", async () => {
    const { start, fake, direct, turns, until } = await stage();
    await start(quiet);
    fake.socket.cut();
    for (const text of ["One", "Two"]) fake.write({ conversationId: direct.id, text });
    await until(() => expect(turns.map(({ body }) => body?.text)).toEqual(["One", "Two"]), 200);
  });

  it("stays down once another connection has taken its place", async () => {
    const { start, fake, until, clock } = await stage();
    const bot = await start(quiet);
    fake.socket.push(3000, {});
    await until(() => expect(JSON.stringify(bot.health())).toMatch(/"fatal":true/));
    clock.skip(600_000);
    await bot.stop();
    expect(fake.socket.connections()).toBe(1);
  });
});

it("hears a quote of its own message, a file and a reaction, and no sticker", async () => {
  const { start, fake, direct, group, turns, until } = await stage();
  await start({ ...quiet, reactions: true });
  const quote = { ownerId: OWN_ID, globalMsgId: 7000000000999 };
  const href = "https://files.example/a.pdf";
  const shared = { msgType: "share.file", content: { title: "a.pdf", href } };
  fake.write({ conversationId: direct.id, raw: { msgType: "chat.sticker", content: { id: 1 } } });
  fake.write({ conversationId: group.id, text: "Why?", raw: { quote } });
  await until(() => expect(turns).toHaveLength(1));
  fake.write({ conversationId: direct.id, raw: shared });
  await until(() => expect(turns).toHaveLength(2));
  const content = JSON.stringify({ rIcon: "/-strong", rMsg: [{ gMsgID: 5 }] });
  const reacts = [{ msgId: "9", uidFrom: direct.id, idTo: "0", ts: "1", content }];
  fake.socket.push(612, { reacts, reactGroups: [] });
  await until(() => expect(turns).toHaveLength(3));
  expect(turns).toMatchObject([
    { target: { id: group.id }, relation: { replyToId: "7000000000999" } },
    { body: { text: "" }, attachments: [{ kind: "file", id: href, filename: "a.pdf" }] },
    { target: { id: direct.id }, reaction: { emoji: "👍", messageId: "5" } },
  ]);
});

it("hears a bare link, and does not answer a call or a contact card", async () => {
  const { start, fake, direct, turns, until } = await stage();
  await start(quiet);
  const href = "https://files.example/a";
  for (const content of [
    { action: "recommened.misscall", title: "sendBubbleMessage" },
    { action: "recommened.user", title: "An" },
    { action: "recommened.link", title: "", href },
  ]) {
    fake.write({ conversationId: direct.id, raw: { msgType: "chat.recommended", content } });
  }
  await until(() => expect(turns.map(({ body }) => body?.text)).toEqual([href]));
});

it("leaves its one connection to one of several workers", () => {
  expect(zaloPersonal({ apiRoot, credentials }).singleSession).toBe(true);
});

it("names the fix for a wrong option or target", () => {
  const make = (wrong: object) => () =>
    zaloPersonal({ apiRoot, credentials: { ...credentials, ...wrong } });
  expect(() => zaloPersonal({} as ZaloPersonalOptions)).toThrow(/list of cookies.*QR login/);
  expect(make({ cookie: "zpw_sek=abc" })).toThrow(/list of cookies/);
  expect(make({ imei: "" })).toThrow(/imei is missing/);
  expect(() => make({})().resolveTarget?.("0912345678", undefined)).toThrow(/not a phone number/);
});

it("renders any Markdown within Zalo's limit", async () => {
  const renderer = zaloPersonal({ apiRoot, credentials }).render?.text as TextRenderer;
  await checkTextRenderer(renderer, { visibleText: (part) => part.text });
});
