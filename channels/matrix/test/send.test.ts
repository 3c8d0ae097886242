import { checkTextRenderer } from "@sendwell/markdown/testing";
import { describe, expect, it } from "vitest";
import { matrix } from "../src/index.ts";
import { readOptions, resolveTarget } from "../src/options.ts";
import { createRender, textFields } from "../src/render.ts";
import { MEGOLM, shownText, USERS } from "./fake/protocol.ts";
import { leaveInDoubt, next, setUp } from "./setting.ts";

const HOUR_MS = 3_600_000;

describe("options", () => {
  it.for([
    [{ accessToken: undefined }, /accessToken is missing.*login/],
    [{ accessToken: "two words" }, /one ASCII word/],
    [{ apiRoot: "example.org" }, /apiRoot must be a full address/],
    [{ bots: ["other"] }, /bots must be a list of user ids/],
    [{ acceptInvitesFrom: "*" }, /acceptInvitesFrom must be a list/],
  ])("refuses %j, naming the fix", ([options, message]) => {
    const valid = { apiRoot: "http://127.0.0.1", accessToken: "t" };
    expect(() => matrix({ ...valid, ...options })).toThrow(message);
  });

  it("takes them as people paste them", () => {
    const apiRoot = "http://127.0.0.1/_matrix/client/v3/";
    const settings = readOptions({ apiRoot, accessToken: "\ufeffBearer t\r\n", bots: [" @b:c "] });
    expect(settings).toMatchObject({
      apiRoot: "http://127.0.0.1",
      accessToken: "t",
      bots: ["@b:c"],
    });
  });

  it("reads rooms and threads, and nothing else", () => {
    expect(resolveTarget("!v12", "$a")).toEqual({ kind: "thread", id: "!v12", threadId: "$a" });
    expect(() => resolveTarget(USERS.person, undefined)).toThrow(/direct chat is a room/);
    expect(() => resolveTarget("!a:b", "7")).toThrow(/threadId/);
  });
});

it("makes any text fit, be accepted and arrive whole", () =>
  checkTextRenderer(createRender().text, {
    visibleText: (part) => shownText(textFields(part)),
    mentions: ["@room"],
    mentionsInCode: false,
    runs: 8,
  }));

describe("a send in doubt", () => {
  it.for([
    ["accept_then_reset", "its transaction has lapsed", () => ({ afterMs: HOUR_MS })],
    ["accept_then_reset", "a new login", ({ logInAgain }) => ({ adapter: logInAgain() })],
    ["server_error", "a new login", ({ logInAgain }) => ({ adapter: logInAgain() })],
    ["accept_then_reset", "the room has been encrypted", encryptGroup],
    ["server_error", "the room has been encrypted", encryptGroup],
  ])("appears once after %s, and then %s", async ([fault, , change]) => {
    const setting = await setUp();
    const { probe, group, texts } = setting;
    const endsAs = await leaveInDoubt(setting, fault);
    for (let count = 0; count < 120; count++) await probe.say(group, { text: "-", from: "self" });
    await endsAs("sent", await change(setting));
    expect((await texts(group)).filter((text) => text !== "-")).toEqual(["Once"]);
  });

  async function encryptGroup({ fake, group }) {
    await fake.people.phone.idle();
    fake.rooms.setState(group.id, "m.room.encryption", MEGOLM);
  }

  it("is found on a server whose clock is a day behind", async () => {
    const setting = await setUp();
    setting.fake.rooms.skewMs = -24 * HOUR_MS;
    await (await leaveInDoubt(setting, "accept_then_reset"))("sent", { afterMs: HOUR_MS });
    expect(await setting.texts(setting.group)).toEqual(["Once"]);
  });

  it("is held if a moderator may have deleted it", async () => {
    const setting = await setUp();
    const { fake, group, shown } = setting;
    const endsAs = await leaveInDoubt(setting, "accept_then_reset");
    fake.people.redact(group.id, (await shown(group))[0].id);
    await endsAs("unknown", { afterMs: HOUR_MS });
    expect(await shown(group)).toEqual([]);
  });
});

describe("a preview", () => {
  /** A turn whose progress shows, and which then ends with what `finish` gives. */
  async function afterPreview(finish) {
    const { fake, probe, group, listen, until, texts, shown } = await setUp();
    const earlier = await probe.say(group, { text: "Earlier", addressed: false });
    const previewed = Promise.withResolvers();
    await listen({
      async onMessage({ progress }) {
        progress("Working");
        const { id } = await previewed.promise;
        return finish({ earlier, deletePreview: () => fake.people.redact(group.id, id) });
      },
    });
    await probe.say(group, { text: "Go" });
    await until(async () => expect((await texts(group)).join()).toContain("Working"), 100);
    previewed.resolve((await shown(group))[0]);
    await until(async () => expect(await texts(group)).toEqual(["Done"]), 200);
    return fake.platform.ledger.history(group.id).filter(({ from }) => from === "self");
  }

  it("is edited into the answer", async () => {
    expect(await afterPreview(() => "Done")).toHaveLength(1);
  });

  it.for([
    ["has a file", () => ({ text: "Done", media: { data: new Uint8Array(3), filename: "a" } })],
    ["replies to another message", ({ earlier }) => ({ text: "Done", replyTo: earlier.id })],
    ["finds it deleted", ({ deletePreview }) => deletePreview() ?? "Done"],
  ])("is redacted and replaced if the answer %s", async ([, finish]) => {
    expect(await afterPreview(finish)).toMatchObject([{ deleted: true }, { text: "Done" }]);
  });
});

it("sends to an alias, and pings whom it names only when allowed", async () => {
  const { fake, group, start, shown } = await setUp();
  fake.aliases.set("#team:fake.test", group.id);
  const bot = await start();
  const message = { channel: "matrix", to: "#team:fake.test", text: `Ask ${USERS.person}.` };
  await bot.send(message);
  await bot.send({ ...message, allowMentions: true });
  expect((await shown(group)).map(({ pinged }) => pinged)).toEqual([[], [USERS.person]]);
  const lost = await bot.send({ ...message, to: "#none:fake.test" });
  expect(lost).toMatchObject({ status: "failed", failure: { kind: "not_found" } });
});

it("fails in a room that it has left, refuses odd native content, and reports a bad token", async () => {
  const { fake, at, group, start } = await setUp();
  fake.rooms.setMember(group.id, USERS.self, "leave");
  const bot = await start();
  const refused = await bot.send({ ...at(group), text: "Hi" });
  expect(refused).toMatchObject({ status: "failed", failure: { kind: "permission" } });
  await expect(bot.send({ ...at(group), native: { text: "Hi" } })).rejects.toThrow(/msgtype/);

  fake.keys.withToken(`Bearer ${fake.options.accessToken}`).token = undefined;
  const paused = next(bot, "account.paused");
  await bot.send({ ...at(group), text: "Hi", waitMs: 0 });
  expect(await paused).toMatchObject({ failure: { kind: "auth" } });
});
