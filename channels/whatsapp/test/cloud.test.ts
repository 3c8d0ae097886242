import { checkTextRenderer } from "@sendwell/markdown/testing";
import { stageChannel } from "@sendwell/testing/vitest";
import { describe, expect, it } from "vitest";
import { whatsappText } from "../src/dialect.ts";
import { whatsapp } from "../src/index.ts";
import { readText } from "./fake/content.ts";
import { whatsappFixture } from "./fixture.ts";

const stage = (setup = {}) => stageChannel(whatsappFixture(setup));
const quiet = { onMessage: () => undefined };
const statusOf = async (bot, { intentId }) => bot.result(intentId, { waitMs: 0 });

it("fits any text", () =>
  checkTextRenderer(whatsappText(1024), { visibleText: ({ text }) => readText(text) }));

it("writes WhatsApp's own markers", () => {
  const source = "**a** *b* ~~c~~ [d](https://example.com)";
  const parts = whatsappText(99).render(source, { format: "markdown", allowMentions: false });
  expect(parts).toEqual([{ text: "*a* _b_ ~c~ d (https://example.com)" }]);
});

describe("a status webhook", () => {
  it("settles a reply whose response was lost, with no repeat", async () => {
    const { start, at, probe, direct, shown } = await stage();
    const bot = await start(quiet);
    await probe.inject({ kind: "accept_then_reset" });
    const { receipt } = await bot.send({ ...at(direct), text: "Hi", relation: "reply" });
    expect((await shown(direct)).map(({ id }) => id)).toEqual(receipt.platformMessageIds);
    expect(receipt.possibleDuplicate).toBeUndefined();
  });

  it("releases a held message after a restart", async () => {
    const { start, at, probe, direct, texts, until } = await stage();
    const first = await start();
    probe.webhook.deliverTo(undefined);
    await probe.inject({ kind: "accept_then_reset" });
    const stored = await first.send({ ...at(direct), payloads: ["a", "b"], waitMs: 0 });
    await until(async () => expect((await statusOf(first, stored)).status).toBe("unknown"), 1000);
    await first.stop();
    const second = await start(quiet);
    await until(async () => expect((await statusOf(second, stored)).status).toBe("sent"));
    expect(await texts(direct)).toEqual(["a", "b"]);
  });

  it.each([
    ["that answers", quiet],
    ["that only sends", {}],
  ])("fails what was accepted outside the service window, in a bot %s", async (_name, options) => {
    const { start, at, clock, direct, until } = await stage();
    clock.skip(25 * 3_600_000);
    const bot = await start(options);
    const stored = await bot.send({ ...at(direct), text: "Late" });
    const failure = { kind: "permission", message: expect.stringContaining("131047") };
    const failed = { status: "failed", failure };
    await until(async () => expect(await statusOf(bot, stored)).toMatchObject(failed));
  });
});

it("keeps a message while the token is refused, and sends it once under a new one", async () => {
  const { start, at, direct, texts, until } = await stage();
  const first = await start({ adapter: { accessToken: "expired" } });
  const paused = new Promise((resolve) => first.on("account.paused", resolve));
  await first.send({ ...at(direct), text: "Kept", waitMs: 0 });
  await paused;
  await first.stop({ drainMs: 0 });
  await start();
  await until(async () => expect(await texts(direct)).toEqual(["Kept"]));
});

const audio = { data: Buffer.from("OggS"), filename: "a.ogg" };
const buttons = [
  { label: "Yes", id: "yes" },
  { label: "Docs", url: "https://example.com/" },
];
it.each([
  ["the caption of audio apart", { text: "Hear", media: audio }, ["Hear", ""]],
  ["a link apart from reply buttons", { text: "Well?", buttons }, ["Well?", "Docs"]],
  [
    "buttons with one label apart",
    { text: "Well?", buttons: [buttons[0], { label: "Yes", id: "too" }] },
    ["Well?", "Yes"],
  ],
  ["buttons below a file", { media: audio, buttons: buttons.slice(0, 1) }, ["", "Yes"]],
  ["a reply without a quote that is refused", { text: "Hi", replyTo: "wamid.gone" }, ["Hi"]],
])("sends %s", async (_name, payload, expected) => {
  const { start, at, direct, texts } = await stage();
  expect((await (await start()).send({ ...at(direct), ...payload })).status).toBe("sent");
  expect(await texts(direct)).toEqual(expected);
});

it("answers the set-up request only for its verify token", async () => {
  const bot = await (await stage()).start(quiet);
  const get = (token) =>
    bot.fetch(
      new Request(`http://127.0.0.1/whatsapp/default?hub.challenge=7&hub.verify_token=${token}`),
    );
  expect(await (await get("fake-verify-token")).text()).toBe("7");
  expect((await get("another")).status).toBe(401);
});

it("takes reactions and hidden numbers, and nothing of groups or other numbers", async () => {
  const { start, fake, direct, turns, until } = await stage();
  await start({ ...quiet, reactions: true });
  const text = { type: "text", text: { body: "Hi" } };
  fake.tell(direct.id, { id: "other", ...text }, "999");
  fake.tell(direct.id, { id: "group", ...text, group_id: "Y2Fw" });
  fake.tell(direct.id, { id: "undo", type: "reaction", reaction: { message_id: "m" } });
  await until(() => expect(turns).toMatchObject([{ reaction: { messageId: "m", removed: true } }]));
  fake.tell(direct.id, { id: "hidden", ...text, from: "", from_user_id: "US.134" });
  await until(() => expect(turns[1].target.id).toBe("US.134"));
});

describe("options and targets", () => {
  const options = { accessToken: "t", phoneNumberId: "1" };
  it.each([
    [{ accessToken: "" }, /accessToken is missing.*API Setup/],
    [{ phoneNumberId: "+1 555 0100" }, /not the phone number/],
    [{ webhook: { verifyToken: "v" } }, /webhook.appSecret is missing/],
    [{ webhook: { appSecret: "s" } }, /webhook.verifyToken is missing/],
  ])("refuses %j", (change, message) => {
    expect(() => whatsapp({ ...options, ...change })).toThrow(message);
  });

  it("reads a number as people write it, and refuses a local one", () => {
    const { resolveTarget } = whatsapp(options);
    expect(resolveTarget("\u202a+1 (650) 555‑0100\u202c").id).toBe("16505550100");
    expect(resolveTarget("0044 20 7946 0000").id).toBe("442079460000");
    expect(() => resolveTarget("020 7946 0000")).toThrow("country code");
  });
});
