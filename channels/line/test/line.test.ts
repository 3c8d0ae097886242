import { checkTextRenderer } from "@sendwell/markdown/testing";
import { stageChannel } from "@sendwell/testing/vitest";
import { describe, expect, it } from "vitest";
import { toMessageObject } from "../src/content.ts";
import { line } from "../src/index.ts";
import { createRender } from "../src/render.ts";
import { readMessage } from "./fake/messages.ts";
import { lineFixture } from "./fixture.ts";

const stage = () => stageChannel(lineFixture());
/** Each message's text, after the route that it took. */
const routes = async (s, where = s.direct) =>
  (await s.shown(where)).map(({ raw, text }) => `${raw} ${text}`);
const expectRoutes = (s, expected, stepMs = 0) =>
  s.until(async () => expect(await routes(s)).toEqual(expected), stepMs);

describe("reply tokens", () => {
  it("answers by token once, and pushes the rest", async () => {
    const s = await stage();
    const bot = await s.start({ onMessage: () => [{ text: "One" }, { text: "Two" }] });
    await s.probe.say(s.direct, { text: "Hi" });
    await expectRoutes(s, ["reply One", "push Two"]);
    await bot.send({ ...s.at(s.direct), text: "Three" });
    expect(await routes(s)).toEqual(["reply One", "push Two", "push Three"]);
    expect(JSON.stringify(s.turns)).not.toContain("reply-");
  });

  it.each([
    ["a slow turn has outlived", (s) => s.clock.skip(56_000), 0],
    ["LINE has ended early", (s) => s.fake.events.expireTokens(), 1],
  ])("pushes in place of a token that %s", async (_name, spoil, tries) => {
    const s = await stage();
    await s.start({
      onMessage() {
        spoil(s);
        return "Late";
      },
    });
    await s.probe.say(s.direct, { text: "Hi" });
    await expectRoutes(s, ["push Late"]);
    const replies = s.fake.server.requests.filter(({ url }) => url.pathname.endsWith("/reply"));
    expect(replies).toHaveLength(tries);
  });

  it("keeps the token over a restart", async () => {
    const s = await stage();
    const first = await s.start({ onMessage: () => new Promise(() => {}) });
    await s.probe.say(s.direct, { text: "Hi" });
    await s.until(() => expect(s.turns).toHaveLength(1));
    await first.stop({ drainMs: 0 });
    await s.start({ onMessage: () => "Back" });
    await expectRoutes(s, ["reply Back"]);
  });

  it("tries the same token again when the first call did not land", async () => {
    const s = await stage();
    await s.start({ onMessage: () => "Once" });
    await s.probe.inject({ kind: "server_error" });
    await s.probe.say(s.direct, { text: "Hi" });
    await expectRoutes(s, ["reply Once"], 20);
  });

  it("never pushes a reply in doubt, until someone resends it", async () => {
    const s = await stage();
    const bot = await s.start({ onMessage: () => "Once" });
    const held = [];
    bot.on("send.held", (event) => held.push(event));
    await s.probe.inject({ kind: "accept_then_reset" });
    await s.probe.say(s.direct, { text: "Hi" });
    await s.until(() => expect(held).toHaveLength(1), 20);
    expect(await routes(s)).toEqual(["reply Once"]);
    await bot.resend(held[0].intentId);
    await expectRoutes(s, ["reply Once", "push Once"], 20);
  });
});

describe("sending", () => {
  it("fails a push over the monthly quota at once, and still replies", async () => {
    const s = await stage();
    const bot = await s.start({ onMessage: () => "Free" });
    s.fake.quota.pushesLeft = 0;
    const result = await bot.send({ ...s.at(s.direct), text: "Paid" });
    expect(result).toMatchObject({ status: "failed", failure: { kind: "permission" } });
    await s.probe.say(s.direct, { text: "Hi" });
    await expectRoutes(s, ["reply Free"]);
  });

  it("fails as not_found in a group that it has left", async () => {
    const s = await stage();
    s.fake.left.add(s.group.id);
    const result = await (await s.start()).send({ ...s.at(s.group), text: "Hi" });
    expect(result).toMatchObject({ status: "failed", failure: { kind: "not_found" } });
  });

  it("keeps a card whose picture LINE would refuse", async () => {
    const s = await stage();
    const card = { title: "Chart", imageUrl: "http://media.invalid/a.png" };
    await (await s.start()).send({ ...s.at(s.direct), card });
    expect(await s.shown(s.direct)).toMatchObject([{ card: [card.title, card.imageUrl] }]);
  });

  it("renews a token that ran out or was revoked, and sends each message once", async () => {
    const s = await stage();
    const bot = await s.start();
    await bot.send({ ...s.at(s.direct), text: "1" });
    s.clock.skip(15 * 60_000);
    await bot.send({ ...s.at(s.direct), text: "2" });
    s.fake.tokens.revokeAll();
    await bot.send({ ...s.at(s.direct), text: "3" });
    expect([await s.texts(s.direct), s.fake.tokens.issued]).toEqual([["1", "2", "3"], 3]);
  });

  it("refuses bytes, unless it can publish them, which it does once", async () => {
    const s = await stage();
    const message = { ...s.at(s.direct), media: { data: new Uint8Array(3), filename: "a.png" } };
    const bare = await s.start();
    await expect(bare.send(message)).rejects.toThrow("publishMedia");
    await bare.stop();
    let published = 0;
    const publishMedia = async () => `https://media.invalid/${++published}.png`;
    const bot = await s.start({ adapter: { publishMedia } });
    await s.probe.inject({ kind: "accept_then_reset" });
    expect((await bot.send(message)).status).toBe("sent");
    const files = (await s.shown(s.direct)).flatMap(({ media }) => media);
    expect([files, published]).toEqual([
      [{ kind: "image", url: "https://media.invalid/1.png" }],
      1,
    ]);
  });

  it("never makes an image over 1 MB its own preview", () => {
    const [publishedUrl, still] = ["https://media.invalid/a.png", "https://media.invalid/p.png"];
    const image = (size, previewImageUrl?) => {
      const file = { kind: "image", mimeType: "image/png", filename: "a.png", size } as const;
      return toMessageObject({ text: "", media: [file] }, { publishedUrl, previewImageUrl });
    };
    expect([image(1_000_000, still), image(1_000_001, still), image(1_000_001)]).toMatchObject([
      { originalContentUrl: publishedUrl, previewImageUrl: publishedUrl },
      { originalContentUrl: publishedUrl, previewImageUrl: still },
      { text: `a.png\n${publishedUrl}` },
    ]);
  });

  it("plays what LINE can play, and links the rest", async () => {
    const s = await stage();
    const bot = await s.start({ adapter: { previewImageUrl: "https://media.invalid/p.png" } });
    const url = (name) => `https://media.invalid/${name}`;
    const media = [
      { url: url("a.mp4") },
      { url: url("b.mp3"), durationMs: 900.5 },
      { url: url("c.pdf") },
    ];
    await bot.send({ ...s.at(s.direct), media });
    const shown = (await s.shown(s.direct)).map((one) => one.media?.[0].kind ?? one.text);
    expect(shown).toEqual(["video", "audio", `c.pdf\n${url("c.pdf")}`]);
  });

  it("keeps the quote of a text that has buttons", async () => {
    const s = await stage();
    const buttons = [{ label: "Yes", id: "yes" }];
    await s.start({
      onMessage: ({ message }) => ({ text: "Sure?", replyTo: message.id, buttons }),
    });
    const asked = await s.probe.say(s.direct, { text: "Do it" });
    await s.until(async () =>
      expect(await s.shown(s.direct)).toMatchObject([
        { replyToId: asked.id },
        { buttons: [{ label: "Yes" }] },
      ]),
    );
  });

  it("fits any text", () =>
    checkTextRenderer(createRender({}).text, {
      visibleText: ({ text }) => text,
      wellFormed: ({ text }) => readMessage({ type: "text", text }),
    }));
});

describe("receiving", () => {
  const said = (id, text, more = {}) => ({
    type: "message",
    message: { type: "text", id, text, ...more },
  });

  it("reads every event of a request, and answers only what is for the bot", async () => {
    const s = await stage();
    await s.start({ onMessage: () => undefined });
    s.fake.events.push(s.direct.id);
    s.fake.events.push(
      s.direct.id,
      { type: "follow" },
      said("1", "First"),
      { ...said("1", "Edited"), type: "messageEdited" },
      { ...said("2", "For another module"), mode: "standby" },
      { type: "postback", postback: { data: "menu=help" } },
    );
    await s.until(() =>
      expect(s.turns.map(({ body }) => body.text)).toEqual(["First", "menu=help"]),
    );
    await s.until(() => expect(s.fake.events.webhook.statuses).toEqual([200, 200]));
  });

  it("hears a mention or a quote of its own message in a group", async () => {
    const s = await stage();
    const bot = await s.start({ onMessage: () => undefined });
    const { receipt } = await bot.send({ ...s.at(s.group), text: "Ours" });
    await s.probe.say(s.group, { text: "Mentioned" });
    const quotedMessageId = receipt.primaryPlatformMessageId;
    s.fake.events.push(s.group.id, said("1", "Quoted", { quotedMessageId }));
    await s.until(() =>
      expect(s.turns.map(({ body }) => body.text)).toEqual(["Mentioned", "Quoted"]),
    );
  });
});

describe("options", () => {
  const good = { channelSecret: "secret", channelId: 1, apiRoot: "http://127.0.0.1" };

  it.each([
    [{ channelSecret: " " }, "channelSecret is missing"],
    [{ channelId: undefined }, "Or give a channelAccessToken"],
    [{ channelId: "@bot" }, "channelId must be a number"],
    [{ apiRoot: "api.line.me" }, "apiRoot must be a full address"],
    [{ previewImageUrl: "http://media.invalid/p.png" }, "https://"],
  ])("refuses %j", (bad, words) => {
    expect(() => line({ ...good, ...bad })).toThrow(words);
  });

  it("takes pasted credentials, and names what an id looks like", async () => {
    const s = await stage();
    const { channelId, channelSecret } = s.fake.options;
    const adapter = { channelId: Number(channelId), channelSecret: `\ufeff${channelSecret}\r\n` };
    const bot = await s.start({ adapter });
    expect((await bot.send({ ...s.at(s.direct), text: "Hi" })).status).toBe("sent");
    await expect(bot.send({ channel: "line", to: "@ada", text: "Hi" })).rejects.toThrow("32 hex");
  });
});
