import { PassThrough } from "node:stream";
import { checkTextRenderer } from "@sendwell/markdown/testing";
import { startHttpServer } from "@sendwell/testing";
import { stageChannel } from "@sendwell/testing/vitest";
import { describe, expect, it, onTestFinished } from "vitest";
import { teams } from "../src/index.ts";
import { createRender } from "../src/render.ts";
import { isConnector, isFileHost } from "../src/service-urls.ts";
import { readContent, visibleText } from "./fake/content.ts";
import { PERSON } from "./fake/events.ts";
import { teamsFixture } from "./fixture.ts";

const stage = () => stageChannel(teamsFixture);
const place = ({ id, threadId }) => ({ conversationId: id, threadId });
const calls = (s, method) => s.fake.server.requests.filter((one) => one.method === method);

/** A second server on loopback, which the adapter has no reason to trust. */
async function bystander() {
  const server = await startHttpServer(() => Response.json({}));
  onTestFinished(() => server.close());
  return server;
}

describe("native streams", () => {
  /** Starts a turn whose answer the test writes. */
  async function streaming({ kind = "direct", ...hints } = {}) {
    const s = await stage();
    const stream = new PassThrough({ objectMode: true });
    const turn = Promise.withResolvers();
    const bot = await s.start({
      onMessage(context) {
        turn.resolve(context);
        return { stream, replyTo: hints.quotes ? context.message.id : undefined };
      },
    });
    const asked = await s.probe.say(s[kind], { text: "Hi" });
    const shows = (text, fields = {}) =>
      s.until(async () => expect(await s.shown(s[kind])).toMatchObject([{ text, ...fields }]), 100);
    const write = (delta, text) => {
      stream.write(delta);
      return shows(text);
    };
    const endsAs = (delta, text, fields = {}) => {
      stream.end(delta);
      return shows(text, { streaming: false, ...fields });
    };
    return { s, bot, asked, turn: await turn.promise, stream, shows, write, endsAs };
  }

  it("shows progress in the bar, then the text, and closes as one message", async () => {
    const { s, turn, shows, write, endsAs } = await streaming();
    for (const line of ["Searching", "Reading"]) {
      turn.progress(line);
      await shows(line);
    }
    await write("It is **bol", "It is **bol");
    await write("d** and", "It is bold and");
    await endsAs(" done.", "It is bold and done.");
    expect([s.fake.activities.informative, calls(s, "PUT")]).toEqual([
      ["Searching", "Reading"],
      [],
    ]);
  });

  it("goes on by edits when later text changes what was streamed", async () => {
    const { s, write, endsAs } = await streaming();
    await write("See [the", "See the");
    await write(" page](https://example.com) now", "See the page now");
    await endsAs(".", "See the page now.");
    expect(calls(s, "PUT")).not.toEqual([]);
  });

  it.each([
    ["times out", (s) => s.clock.skip(121_000)],
    [
      "is stopped by its reader",
      (s) => s.fake.activities.cancel(s.fake.platform.ledger.visible()[0]),
    ],
    ["loses the answer to its final", (s) => s.probe.inject({ kind: "accept_then_reset" })],
  ])("ends whole and once when the stream %s inside a code block", async (_name, spoil) => {
    const { s, bot, write, endsAs } = await streaming();
    const sent = [];
    bot.on("send.sent", ({ receipt }) => sent.push(receipt.platformMessageIds));
    await write("```js\none\n", "one");
    await spoil(s);
    await endsAs("two\n```", "one\ntwo");
    const ids = (await s.shown(s.direct)).map(({ id }) => id);
    await s.until(() => expect(sent).toEqual([ids]), 100);
  });

  it("gives the whole answer once when text goes on long after a Stop", async () => {
    const { s, stream, write, shows } = await streaming();
    await write("One", "One");
    const [stopped] = await s.shown(s.direct);
    s.fake.activities.cancel(s.fake.platform.ledger.visible()[0]);
    const before = calls(s, "POST").length;
    stream.write(" two");
    await s.until(() => expect(calls(s, "POST").length).toBeGreaterThan(before), 100);
    s.clock.skip(121_000);
    stream.end(" three");
    await shows("One two three");
    const [answer] = await s.shown(s.direct);
    expect([answer.id === stopped.id, calls(s, "PUT")]).toEqual([false, []]);
  });

  it("closes a stream that an earlier process opened, with another answer", async () => {
    const { s, bot, write, shows } = await streaming();
    await write("First", "First");
    // Only a second update shows that the stream's start is no longer in doubt.
    await write(" thoughts", "First thoughts");
    await bot.stop({ drainMs: 0 });
    await s.start({ onMessage: () => "Second thoughts" });
    await shows("Second thoughts", { streaming: false });
  });

  it("adds the quote to the final answer", async () => {
    const { asked, write, endsAs } = await streaming({ quotes: true });
    await write("Yes", "Yes");
    await endsAs(" indeed", "Yes indeed", { replyToId: asked.id });
  });

  it("edits a message in a group, which cannot stream", async () => {
    const { s, write, stream, shows } = await streaming({ kind: "group" });
    await write("Yes", "Yes");
    stream.end(" indeed");
    await shows("Yes indeed");
    expect(calls(s, "PUT")).toHaveLength(1);
  });
});

describe("trust", () => {
  it.each([
    ["a stale token", { exp: 1 }, {}],
    ["a token for another bot", { aud: "other" }, {}],
    ["another issuer", { iss: "https://issuer.invalid" }, {}],
    ["a token without a service URL", { serviceurl: undefined }, {}],
    ["a service URL that was not signed", {}, { serviceUrl: "http://127.0.0.1/other" }],
    ["another of the bot's channels", {}, { channelId: "webchat" }],
    ["a key that is not endorsed for Teams", {}, {}, ["webchat"]],
  ])("refuses %s", async (_name, claims, fields, endorsements = ["msteams"]) => {
    const s = await stage();
    const bot = await s.start({ onMessage: () => undefined });
    const { events, signingKey } = s.fake;
    events.webhook.deliverTo(undefined);
    events.claims = claims;
    signingKey.endorsements = endorsements;
    events.push(place(s.direct), { text: "Hi", ...fields });
    const request = await events.webhook.lastRequest("http://127.0.0.1/teams/default", "valid");
    expect([(await bot.fetch(request)).status, s.turns]).toEqual([401, []]);
  });

  it("answers through apiRoot when a signed service URL is not a trusted one", async () => {
    const [s, other] = [await stage(), await bystander()];
    await s.start({ onMessage: () => "Hello" });
    s.fake.events.serviceUrl = other.url;
    await s.probe.say(s.direct, { text: "Hi" });
    await s.until(async () => expect(await s.texts(s.direct)).toEqual(["Hello"]));
    expect(other.requests).toEqual([]);
  });

  it.each([
    ["https://smba.trafficmanager.net/amer/", true, false],
    ["https://smba.infra.gcc.teams.microsoft.com/teams", true, false],
    ["https://contoso-my.sharepoint.com/a", false, true],
    ["http://smba.trafficmanager.net/amer/", false, false],
    ["https://other.trafficmanager.net/", false, false],
    ["https://smba.trafficmanager.net.invalid/", false, false],
    ["https://smba.trafficmanager.net@host.invalid/", false, false],
    ["https://notsharepoint.com/", false, false],
    ["no address", false, false],
  ])("judges %s", (address, ...verdicts) => {
    const apiRoot = "http://127.0.0.1:1";
    expect([isConnector(address, apiRoot), isFileHost(address, apiRoot)]).toEqual(verdicts);
  });

  it("downloads a shared file without our token, and nothing from elsewhere", async () => {
    const [s, other] = [await stage(), await bystander()];
    const outcomes = [];
    await s.start({
      async onMessage({ message, download }) {
        for (const file of message.attachments) {
          outcomes.push(
            await download(file).then(
              (bytes) => [...bytes],
              ({ message: why }) => why,
            ),
          );
        }
      },
    });
    const { server, platform, events } = s.fake;
    const { id } = platform.ledger.add({
      conversationId: "files",
      media: [{ bytes: Uint8Array.of(7) }],
    });
    const shared = (downloadUrl) => ({
      contentType: "application/vnd.microsoft.teams.file.download.info",
      content: { downloadUrl },
    });
    const picture = (contentUrl) => ({ contentType: "image/*", contentUrl });
    const attachments = [
      shared(`${server.url}/sharepoint/${id}?tempauth=private`),
      shared(other.url),
      picture(`${other.url}/v3/attachments/1`),
      picture(`${server.url}/teams/v3/conversations`),
    ];
    events.push(place(s.direct), { attachments });
    const refused = expect.stringContaining("not fetched");
    await s.until(() => expect(outcomes).toEqual([[7], refused, refused, refused]));
    const fetched = server.requests.find(({ url }) => url.pathname.startsWith("/sharepoint"));
    expect([fetched.headers.get("authorization"), other.requests]).toEqual([null, []]);
    expect(JSON.stringify(s.turns)).not.toContain("tempauth");
  });
});

describe("sending", () => {
  it("keeps a conversation's service URL from its installation, over a restart", async () => {
    const s = await stage();
    const first = await s.start({ onMessage: () => "No" });
    s.fake.events.push(place(s.group), { type: "installationUpdate", action: "add" });
    await s.until(() => expect(s.fake.events.webhook.statuses).toEqual([200]));
    await first.stop();
    const bot = await s.start();
    for (const where of [s.group, s.direct]) await bot.send({ ...s.at(where), text: "News" });
    const regions = calls(s, "POST").map(({ url }) => url.pathname.split("/")[1]);
    expect([regions, s.turns]).toEqual([["token", "emea", "teams"], []]);
  });

  it("opens a user's chat once, and writes there", async () => {
    const s = await stage();
    const bot = await s.start();
    const to = { channel: "teams", to: PERSON.aadObjectId };
    const { receipt } = await bot.send({ ...to, text: "One" });
    await bot.send({ ...to, text: "Two" });
    await bot.edit(receipt, { text: "First" });
    expect(await s.texts(s.direct)).toEqual(["First", "Two"]);
    expect(
      calls(s, "POST").filter(({ url }) => url.pathname.endsWith("/conversations")),
    ).toHaveLength(1);
    const stranger = await bot.send({ channel: "teams", to: "29:stranger", text: "Hi" });
    expect(stranger).toMatchObject({ status: "failed", failure: { kind: "permission" } });
  });

  it("keeps a chat's history when its user is written to by id", async () => {
    const s = await stage();
    const bot = await s.start({ onMessage: async ({ history }) => `${(await history()).length}` });
    await s.probe.say(s.direct, { text: "Hi" });
    await s.until(async () => expect(await s.texts(s.direct)).toEqual(["0"]));
    await bot.send({ channel: "teams", to: PERSON.aadObjectId, text: "News" });
    await s.probe.say(s.direct, { text: "Again" });
    await s.until(async () => expect(await s.texts(s.direct)).toHaveLength(3));
    expect((await s.texts(s.direct))[2]).not.toBe("0");
  });

  it("gives text, a picture, a file and a card a receipt each", async () => {
    const s = await stage();
    const bot = await s.start({
      adapter: { publishMedia: async () => "https://media.invalid/b.pdf" },
    });
    const media = ["a.png", "b.pdf"].map((filename) => ({ data: Uint8Array.of(1), filename }));
    const card = { title: "*a* <b>", buttons: [{ label: "Go", id: "go" }] };
    const { receipt } = await bot.send({ ...s.at(s.direct), text: "Look", media, card });
    const shown = await s.shown(s.direct);
    expect(receipt.platformMessageIds).toEqual(shown.map(({ id }) => id));
    expect(shown).toMatchObject([
      { text: "Look" },
      { media: [{ filename: "a.png" }] },
      { buttons: [{ label: "b.pdf", url: "https://media.invalid/b.pdf" }] },
      { card: ["*a* <b>"], buttons: [{ label: "Go" }] },
    ]);
  });

  it("refuses bytes that it cannot carry, before anything is sent", async () => {
    const s = await stage();
    const bot = await s.start();
    const media = { data: new Uint8Array(1024 * 1024 + 1), filename: "a.png" };
    await expect(bot.send({ ...s.at(s.direct), text: "Look", media })).rejects.toThrow(
      "publishMedia",
    );
    expect(await s.texts(s.direct)).toEqual([]);
  });

  it("continues the thread that a post in a channel started", async () => {
    const s = await stage();
    const bot = await s.start();
    const to = { channel: "teams", to: encodeURIComponent(s.thread.id) };
    const [{ threadId }] = (await bot.send({ ...to, text: "Post" })).receipt.parts;
    await bot.send({ ...to, threadId, text: "Reply" });
    const [post, reply] = await s.shown(s.thread);
    expect(reply.threadId).toBe(post.id);
    await expect(bot.send({ ...s.at(s.group), threadId, text: "No" })).rejects.toThrow(
      "Only a channel",
    );
    await expect(bot.send({ ...to, to: "ada@example.com", text: "No" })).rejects.toThrow(
      "object id",
    );
  });

  it("renews a token that ran out or was revoked, and sends each message once", async () => {
    const s = await stage();
    const bot = await s.start();
    for (const before of [
      () => {},
      () => s.clock.skip(3_600_000),
      () => s.fake.tokens.revokeAll(),
    ]) {
      before();
      await bot.send({ ...s.at(s.direct), text: `After ${s.fake.tokens.issued}` });
    }
    expect([await s.texts(s.direct), s.fake.tokens.issued]).toEqual([
      ["After 0", "After 1", "After 2"],
      3,
    ]);
  });

  it("fits any text", () =>
    checkTextRenderer(createRender(undefined).text, {
      visibleText: ({ text }) => visibleText(text),
      wellFormed: ({ text }) => readContent({ text }),
      runs: 10,
    }));
});

describe("receiving", () => {
  it("hears a quote of its own message, and reads other people's mentions", async () => {
    const s = await stage();
    const bot = await s.start({ onMessage: () => undefined });
    const messageId = (await bot.send({ ...s.at(s.group), text: "Ours" })).receipt
      .platformMessageIds[0];
    s.fake.events.push(place(s.group), { type: "messageUpdate", text: "Edited" });
    s.fake.events.push(place(s.group), {
      text: `<quoted messageId="${messageId}"/> Ask <at>Bo</at>&nbsp;too`,
      entities: [{ type: "quotedReply", quotedReply: { messageId } }],
    });
    const expected = { body: { text: "Ask @Bo too" }, sender: { id: PERSON.aadObjectId } };
    await s.until(() => expect(s.turns).toMatchObject([expected]));
  });

  it("tells reactions to one message apart", async () => {
    const s = await stage();
    await s.start({ reactions: true, onMessage: () => undefined });
    const about = { type: "messageReaction", id: "7", replyToId: "7" };
    s.fake.events.push(place(s.direct), { ...about, reactionsAdded: [{ type: "like" }] });
    s.clock.skip(1000);
    s.fake.events.push(place(s.direct), { ...about, reactionsRemoved: [{ type: "like" }] });
    await s.until(() =>
      expect(s.turns.map(({ reaction }) => reaction)).toEqual([
        { emoji: "👍", messageId: "7" },
        { emoji: "👍", messageId: "7", removed: true },
      ]),
    );
  });
});

describe("options", () => {
  it.each([
    [{ appId: "my-bot" }, "appId must be a GUID"],
    [{ appPassword: "" }, "appPassword is missing"],
    [{ appPassword: PERSON.aadObjectId }, "is a secret's ID"],
    [{ tenantId: "contoso" }, "tenantId must be a GUID"],
    [{ apiRoot: "smba" }, "apiRoot must be a full address"],
  ])("refuses %j", async (bad, words) => {
    const { fake } = await stage();
    expect(() => teams({ ...fake.options, ...bad })).toThrow(words);
  });

  it("takes an id as it was pasted", async () => {
    const s = await stage();
    const adapter = { appId: ` ${s.fake.options.appId.toUpperCase()}\r\n`, tenantId: "" };
    const bot = await s.start({ adapter, onMessage: () => "Hello" });
    await s.probe.say(s.direct, { text: "Hi" });
    await s.until(async () => expect(await s.texts(s.direct)).toEqual(["Hello"]));
    const { failure } = await bot.send({ channel: "teams", to: PERSON.id, text: "Hi" });
    expect(failure.message).toContain("tenantId");
  });
});
