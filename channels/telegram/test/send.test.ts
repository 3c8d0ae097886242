import { describe, expect, it } from "vitest";
import { setUp } from "./setting.ts";

const TABLE = "| a | b |\n|---|---|\n| 1 | <2> |";
const file = (filename, more = {}) => ({ data: new Uint8Array([13, 10, 255]), filename, ...more });

it("splits 4,095 letters and 3,000 emoji, and loses none", async () => {
  const { at, start, direct, texts } = await setUp();
  const text = "a".repeat(4095) + "😀".repeat(3000);
  await (await start()).send({ ...at(direct), text });
  expect((await texts(direct)).join("")).toBe(text);
});

it("groups files into the albums that Telegram allows", async () => {
  const { at, start, direct, shown, fake } = await setUp();
  const media = [
    ...Array.from({ length: 11 }, (_, index) => file(`${index}.jpg`)),
    file("clip.mp4"),
    file("chart.svg"),
    file("отчёт; final.pdf"),
    file("song.mp3"),
    file("note.ogg", { kind: "voice" }),
  ];
  const result = await (await start()).send({ ...at(direct), text: "**Files**", media });

  expect(fake.server.requests.map(({ url }) => url.pathname.split("/").at(-1))).toEqual([
    ...Array(3).fill("sendMediaGroup"),
    "sendAudio",
    "sendVoice",
  ]);
  const messages = await shown(direct);
  expect(result.receipt.platformMessageIds).toEqual(messages.map(({ id }) => id));
  expect(messages.map(({ text }) => text).filter(Boolean)).toEqual(["Files"]);
  expect(messages[13].media).toEqual([
    { kind: "file", filename: "отчёт_ final.pdf", bytes: media[13].data },
  ]);
});

it("edits a caption, and takes an edit that changes nothing as done", async () => {
  const { at, start, direct, texts, calls } = await setUp();
  const bot = await start();
  const { receipt } = await bot.send({ ...at(direct), text: "Old", media: file("a.png") });
  await bot.edit(receipt, "New");
  expect((await bot.edit(receipt, "New")).status).toBe("sent");
  expect(calls("editMessageCaption")).toHaveLength(2);
  expect(await texts(direct)).toEqual(["New"]);
});

it("reacts with a heart as keyboards type it", async () => {
  const { at, start, direct, shown } = await setUp();
  const bot = await start();
  const { receipt } = await bot.send({ ...at(direct), text: "Hi" });
  await bot.react(receipt, "❤️");
  expect((await shown(direct))[0].reactions).toEqual(["❤"]);
});

it.each(["direct", "group"])("stays within the flood limits of a %s chat", async (kind) => {
  const { at, start, probe, clock, texts, calls } = await setUp({ rateLimits: true });
  // Waits for pacing are skipped, and nothing else, so time never jumps during a call.
  const after = (delayMs, callback, background) => {
    if (!background && delayMs < 70_000) setImmediate(() => clock.skip(delayMs));
    return clock.after(delayMs, callback, background);
  };
  const bot = await start({ clock: { now: clock.now, after } });
  const chat = await probe.conversation(kind);
  const payloads = Array.from({ length: 25 }, (_, index) => `Line ${index}`);
  await bot.send({ ...at(chat), payloads, waitMs: 3_600_000 });
  expect(await texts(chat)).toEqual(payloads);
  expect(calls("sendMessage")).toHaveLength(25);
});

describe("a table", () => {
  it("is text by default", async () => {
    const { at, start, direct, texts } = await setUp();
    await (await start()).send({ ...at(direct), text: TABLE });
    expect(await texts(direct)).toEqual(["a | b\n1 | <2>"]);
  });

  it("is a rich message with richTables, and other text is not", async () => {
    const { at, start, direct, shown } = await setUp();
    const bot = await start({ adapter: { richTables: true } });
    await bot.send({ ...at(direct), payloads: [TABLE, "Plain"] });
    expect((await shown(direct)).map(({ raw }) => raw.html)).toEqual([
      "<table><tr><th>a</th><th>b</th></tr><tr><td>1</td><td>&lt;2&gt;</td></tr></table>",
      undefined,
    ]);
  });

  it("falls back to text on a server without rich messages, as an edit too", async () => {
    const { at, start, direct, texts } = await setUp({ richMessages: false });
    const bot = await start({ adapter: { richTables: true } });
    const { receipt } = await bot.send({ ...at(direct), text: TABLE });
    expect(await texts(direct)).toEqual(["a | b\n1 | <2>"]);
    await bot.edit(receipt, TABLE.replace("1", "3"));
    expect(await texts(direct)).toEqual(["a | b\n3 | <2>"]);
  });
});

describe("what Telegram refuses is simplified", () => {
  it("a quote that does not match, and a reply to a message that is gone", async () => {
    const { at, start, direct, probe, shown } = await setUp();
    const { id } = await probe.say(direct, { text: "The question" });
    const bot = await start();
    await bot.send({ ...at(direct), text: "One", replyTo: id, quote: "other words" });
    await bot.send({ ...at(direct), text: "Two", replyTo: 999 });
    expect(await shown(direct)).toMatchObject([
      { text: "One", replyToId: id, quote: undefined },
      { text: "Two", replyToId: undefined },
    ]);
  });

  it("too much formatting, without losing a link", async () => {
    const { at, start, direct, texts } = await setUp();
    const urls = Array.from({ length: 10 }, (_, n) => `https://example.com/${`${n}`.repeat(1000)}`);
    const text = urls.map((url) => `[link](${url})`).join(" ");
    const result = await (await start()).send({ ...at(direct), text, silent: true });
    expect(result.status).toBe("sent");
    expect((await texts(direct)).join("\n")).toBe(
      [Array(10).fill("link").join(" "), ...urls].join("\n"),
    );
  });

  it("an image that cannot be a photo", async () => {
    const { at, start, direct, shown } = await setUp();
    // A PNG header that declares 1 by 100 pixels.
    const data = Buffer.from("89504e470d0a1a0a0000000d494844520000000100000064", "hex");
    await (await start()).send({ ...at(direct), text: "Tall", media: { data, filename: "a.png" } });
    expect(await shown(direct)).toMatchObject([{ text: "Tall", media: [{ kind: "file" }] }]);
  });
});

it("tells apart why a message failed", async () => {
  const { at, start, direct, group, fake, clock } = await setUp();
  const bot = await start();
  const kindOf = async (sending) => (await sending).failure?.kind;
  const { receipt } = await bot.send({ ...at(group), text: "Old" });
  fake.chats.get(direct.id).blocked = true;
  clock.skip(49 * 3_600_000);

  expect(await kindOf(bot.send({ ...at(direct), text: "Blocked" }))).toBe("permission");
  expect(await kindOf(bot.send({ ...at(direct), to: "7", text: "Nobody" }))).toBe("not_found");
  expect(await kindOf(bot.delete(receipt))).toBe("permission");
  expect(await kindOf(bot.react(receipt, "🦆"))).toBe("invalid_payload");
});

describe("a group that becomes a supergroup", () => {
  it("is followed by queued messages, in order, and after a restart", async () => {
    const { at, start, group, fake, probe, texts, until, calls } = await setUp();
    await probe.inject({ kind: "refuse" });
    const first = await start();
    for (const text of ["1", "2", "3"]) await first.send({ ...at(group), text, waitMs: 0 });
    const supergroup = { id: fake.migrate(group.id) };
    await probe.clearFaults();
    await until(async () => expect(await texts(supergroup)).toEqual(["1", "2", "3"]), 100);
    await first.stop();

    await (await start()).send({ ...at(group), text: "4" });
    expect(await texts(supergroup)).toEqual(["1", "2", "3", "4"]);
    expect(calls("sendMessage")).toHaveLength(5);
  });

  it("is learnt from the service message, which starts no turn", async () => {
    const { at, start, group, fake, texts, until, calls } = await setUp();
    const bot = await start({ requireMention: false, onMessage: () => "A turn" });
    const supergroup = { id: fake.migrate(group.id) };
    await until(() => expect(fake.updates.unacknowledged).toBe(0));
    await bot.send({ ...at(group), text: "Moved" });
    expect(await texts(supergroup)).toEqual(["Moved"]);
    expect(calls("sendMessage")).toHaveLength(1);
  });
});

it("stores a silent reply of several payloads as one intent, which a restart finishes", async () => {
  const { start, direct, probe, clock, shown, texts } = await setUp();
  const reply = ["One", "Two", "Three"].map((text) => ({ text, silent: true }));
  const queued = [];
  await probe.inject({ kind: "rate_limit", operation: "send", skip: 1, retryAfterMs: 600_000 });
  const first = await start({ onMessage: () => reply });
  first.on("send.queued", ({ intentId }) => queued.push(intentId));
  const stalled = new Promise((resolve) => first.on("send.retrying", resolve));
  await probe.say(direct, { text: "Go" });
  await stalled;
  await first.stop({ drainMs: 0 });
  expect(await texts(direct)).toEqual(["One"]);

  clock.skip(600_000);
  const second = await start();
  expect(queued).toHaveLength(1);
  expect((await second.result(queued[0])).receipt.parts).toHaveLength(3);
  expect(await shown(direct)).toMatchObject(reply);
});
