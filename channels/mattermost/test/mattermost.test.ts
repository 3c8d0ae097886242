import { PassThrough } from "node:stream";
import { checkTextRenderer } from "@sendwell/markdown/testing";
import { stageChannel } from "@sendwell/testing/vitest";
import { describe, expect, it } from "vitest";
import { mattermost } from "../src/index.ts";
import { createTextRenderer } from "../src/render.ts";
import { readMarkdown } from "./fake/content.ts";
import { idOf, TOKEN, USERS } from "./fake/protocol.ts";
import { mattermostFixture } from "./fixture.ts";

const stage = (setup = {}) => stageChannel(mattermostFixture(setup));
const quiet = { onMessage: () => undefined };
const said = (turns) => turns.map(({ body }) => body.text);
const photo = { data: new Uint8Array([1, 2, 3]), filename: "photo.png" };

describe("a post whose answer is lost", () => {
  it.each([
    [
      "history is behind, by its key",
      ({ fake }) => Object.assign(fake.posts, { replicaLagMs: 1e6 }),
    ],
    ["the server has restarted, by history", ({ fake }) => fake.posts.forgetKeys()],
    ["its key has lapsed, by history", ({ clock }) => clock.skip(31_000)],
    ["someone has deleted it, by its key", ({ fake }, held) => fake.platform.ledger.delete(held)],
  ])("is known to be sent when %s", async (_name, meanwhile) => {
    const scene = await stage();
    const { start, probe, fake, group, at, until } = scene;
    const bot = await start();
    const { ledger } = fake.platform;
    const add = ledger.add.bind(ledger);
    // Between the save and the lost answer.
    ledger.add = (content) => {
      const held = add(content);
      queueMicrotask(() => meanwhile(scene, held));
      return held;
    };
    const sent = [];
    bot.on("send.sent", (event) => sent.push(event));
    await probe.inject({ kind: "accept_then_reset" });
    await bot.send({ ...at(group), text: "Once", waitMs: 0 });
    await until(() => expect(sent).toHaveLength(1), 50);
    expect(ledger.history(group.id)).toMatchObject([{ text: "Once" }]);
  });
});

describe("the draft post", () => {
  async function drafting() {
    const scene = await stage();
    const { start, probe, shown, direct, until } = scene;
    const answer = new PassThrough({ objectMode: true });
    const turn = Promise.withResolvers();
    await start({
      onMessage(context) {
        turn.resolve(context);
        return answer;
      },
    });
    await probe.say(direct, { text: "Go" });
    const shows = (expected) =>
      until(async () => expect(await shown(direct)).toMatchObject(expected), 100);
    return { ...scene, answer, shows, turn: await turn.promise };
  }

  it("holds the progress lines, and then becomes the answer", async () => {
    const { turn, answer, shows, fake, direct } = await drafting();
    turn.progress("Searching");
    await shows([{ text: expect.stringContaining("Searching") }]);
    turn.progress("Reading");
    await shows([{ text: expect.stringMatching(/Searching.*Reading/s) }]);
    answer.end("Found it");
    await shows([{ text: "Found it", hidden: { sendwell: { send_id: expect.any(String) } } }]);
    expect(fake.platform.ledger.history(direct.id)).toHaveLength(2);
  });

  it.each([
    ["it was deleted", (fake, draft) => fake.platform.ledger.delete(draft)],
    ["the time for edits is over", (fake) => Object.assign(fake.posts, { editLimitMs: -1 })],
  ])("gives way to a fresh post when %s", async (_name, spoil) => {
    const { answer, shows, shown, fake, direct } = await drafting();
    answer.write("One");
    await shows([{ text: "One" }]);
    spoil(fake, (await shown(direct))[0]);
    answer.end(" two");
    await shows([{ text: "One two", earlierTexts: [] }]);
  });
});

describe("receiving", () => {
  it("answers a mention in a thread, and then needs no mention there", async () => {
    const { start, probe, group, shown, turns, until } = await stage();
    await start({ onMessage: () => "Yes" });
    for (const text of ["@sendwell-two no", "mail@sendwell no"]) {
      await probe.say(group, { text, addressed: false });
    }
    const { id } = await probe.say(group, { text: "Ask @Sendwell.", addressed: false });
    await until(async () => expect(await shown(group)).toMatchObject([{ threadId: id }]));
    await probe.say({ ...group, threadId: id }, { text: "More", addressed: false });
    await until(() => expect(said(turns)).toEqual(["Ask @Sendwell.", "More"]));
    expect(turns[0].sender).toMatchObject({ username: "ada", name: "Ada L", isBot: false });
  });

  it("starts no turn for edits, system posts and webhooks", async () => {
    const { start, probe, fake, direct, turns, until } = await stage();
    await start(quiet);
    const post = (raw, hidden) =>
      fake.platform.ledger.add({ conversationId: direct.id, from: "person", raw, hidden });
    const edited = post({ message: "Edited" });
    for (let count = 0; count < 10; count++) fake.site.announce(edited, "post_edited");
    fake.site.announce(post({ message: "Joined", type: "system_join_channel" }));
    fake.site.announce(post({ message: "Build failed" }, { from_webhook: "true" }));
    await probe.say(direct, { text: "Next" });
    await until(() => expect(said(turns)).toEqual(["Next"]));
  });

  it("passes on reactions", async () => {
    const { start, fake, direct, turns, until } = await stage();
    await start({ ...quiet, reactions: true });
    const reaction = { user_id: USERS.person.id, post_id: "p", emoji_name: "+1", create_at: 1 };
    fake.site.broadcast(direct.id, "reaction_added", { reaction: JSON.stringify(reaction) });
    await until(() => expect(turns).toMatchObject([{ reaction: { messageId: "p" } }]));
    expect(turns[0].reaction.emoji).toMatch(/^👍/);
  });

  it("reads what a broken socket missed, across pages and in order", async () => {
    const { start, probe, fake, clock, group, turns, until } = await stage();
    await start({ ...quiet, adapter: { replyInThread: false } });
    fake.site.dropSockets();
    // Three posts to a millisecond, so that a page ends in the middle of one.
    const firstAt = clock.now() + 1;
    const asked = [];
    for (let count = 0; count < 450; count++) {
      const isAsked = count % 200 > 45 && count % 200 < 55;
      if (isAsked) asked.push(String(count));
      const raw = { message: `${isAsked ? "@sendwell " : ""}${count}` };
      const at = firstAt + Math.floor(count / 3);
      fake.platform.ledger.add({ conversationId: group.id, from: "person", raw, at });
    }
    clock.skip(1000);
    await probe.say(group, { text: "Last" });
    await until(() => expect(said(turns)).toEqual([...asked, "Last"]), 100);
  });
});

describe("buttons", () => {
  const clickUrl = "http://127.0.0.1/mattermost/default";
  const buttons = [
    { id: "ship", label: "Ship", value: "v2" },
    { label: "Notes", url: "https://example.com/notes" },
  ];

  async function offering() {
    const scene = await stage({ clickUrl });
    const bot = await scene.start(quiet);
    const { receipt } = await bot.send({ ...scene.at(scene.thread), text: "Ready?", buttons });
    return { ...scene, bot, receipt, held: (await scene.shown(scene.thread))[0] };
  }

  it("turns a click into a turn in the same thread", async () => {
    const { bot, fake, held, thread, turns, until } = await offering();
    expect(held.hidden.attachments[0].text).toBe("[Notes](<https://example.com/notes>)");
    expect(await (await bot.fetch(fake.clickRequest(held, "Ship"))).json()).toEqual({});
    const action = { id: "ship", value: "v2", messageId: held.id };
    const target = { threadId: thread.threadId };
    await until(() => expect(turns).toMatchObject([{ action, target }]));
    expect(JSON.stringify(turns)).not.toContain("signature");
  });

  it.each([
    ["no signature", (body) => ({ ...body, context: { ...body.context, signature: undefined } })],
    ["another button", (body) => ({ ...body, context: { ...body.context, token: "other" } })],
    ["another channel", (body) => ({ ...body, channel_id: idOf("channel", 1) })],
    ["no content", () => null],
  ])("refuses a click with %s", async (_name, change) => {
    const { bot, fake, held } = await offering();
    expect((await bot.fetch(fake.clickRequest(held, "Ship", change))).status).toBe(401);
  });

  it("removes them in an edit, and keeps the other props", async () => {
    const { bot, receipt, held } = await offering();
    const { sendwell } = held.hidden;
    await bot.edit(receipt, { text: "Shipped" });
    expect(held).toMatchObject({ text: "Shipped", buttons: undefined, hidden: { sendwell } });
  });
});

describe("a slash command", () => {
  async function typing(token) {
    const scene = await stage();
    const bot = await scene.start({
      adapter: { commandTokens: ["secret-one", " secret-two\r\n"] },
      onMessage: ({ message: { command } }) => `${command.name}: ${command.args}`,
    });
    const body = new URLSearchParams({
      ...(token !== undefined && { token }),
      command: "/deploy",
      text: "a & b",
      channel_id: scene.group.id,
      user_id: USERS.person.id,
      trigger_id: "dHJpZ2dlcg==",
      response_url: "http://127.0.0.1/hooks/commands/secret-three",
    });
    const request = new Request("http://127.0.0.1/mattermost/default", { method: "POST", body });
    return { ...scene, response: await bot.fetch(request) };
  }

  it("is answered in its channel, and none of its credentials is stored", async () => {
    const { response, texts, group, turns, until } = await typing("secret-two");
    expect(await response.json()).toEqual({});
    await until(async () => expect(await texts(group)).toEqual(["deploy: a & b"]));
    expect(JSON.stringify(turns)).not.toContain("secret-");
  });

  it.each(["other", "", undefined])("is refused with the token %j", async (token) => {
    expect((await typing(token)).response.status).toBe(401);
  });
});

describe("a user group", () => {
  const text = "**Ask** @Developers, @on_call.eu or @ada\n\n- `@developers` a_b \\*c\\*";

  it("is pinged only when asked to, while people and code stay as they are", async () => {
    const { start, group, at, shown } = await stage();
    const bot = await start();
    await bot.send({ ...at(group), text, allowMentions: true });
    await bot.send({ ...at(group), text });
    await bot.send({ ...at(group), card: { title: "Help", text: "@developers" } });
    const [loud, silent, card] = await shown(group);
    expect(loud.pinged).toEqual(["@developers", "@on_call.eu"]);
    expect([silent.pinged, card.pinged]).toEqual([[], []]);
    expect(silent.raw.message).toBe(loud.raw.message.replace(/@(?=Dev|on)/g, "@\u200b"));
  });

  it("leaves a full post within the limit", async () => {
    const { start, group, at, shown } = await stage();
    await (await start()).send({ ...at(group), text: "@developers ".repeat(1360) });
    const posts = await shown(group);
    expect(posts.flatMap(({ text }) => text.match(/@developers/g))).toHaveLength(1360);
    expect(posts.flatMap(({ pinged }) => pinged)).toEqual([]);
  });

  it("is no obstacle on a server without a licence", async () => {
    const { start, group, at, texts } = await stage({ licensed: false });
    await (await start()).send({ ...at(group), text: "Hi @ada" });
    expect(await texts(group)).toEqual(["Hi @ada"]);
  });
});

describe("sending", () => {
  it("writes to a person, and puts five files in a post", async () => {
    const { start, fake } = await stage();
    const message = { to: `user:${USERS.person.id}`, media: Array(6).fill(photo) };
    const { receipt } = await (await start()).send({ channel: "mattermost", ...message });
    const posts = receipt.platformMessageIds.map((id) => fake.platform.ledger.find(id));
    expect(fake.site.channel(posts[0].conversationId).type).toBe("D");
    expect(posts.map(({ media }) => media.length)).toEqual([5, 1]);
  });

  it("keeps a person's history after writing to them by their own id", async () => {
    const { start, fake, probe, until, texts } = await stage();
    const direct = {
      kind: "direct",
      id: fake.site.addChannel("D", `d${USERS.person.id.slice(1)}`),
    };
    const bot = await start({
      onMessage: async ({ history }) => `${(await history()).length} before`,
    });
    await probe.say(direct, { text: "one" });
    await until(async () => expect(await texts(direct)).toEqual(["0 before"]));
    await bot.send({ channel: "mattermost", to: `user:${USERS.person.id}`, text: "Hi", waitMs: 0 });
    await until(async () => expect(await texts(direct)).toContain("Hi"), 200);
    await probe.say(direct, { text: "two" });
    await until(
      async () => expect(await texts(direct)).toEqual(["0 before", "Hi", "2 before"]),
      200,
    );
  });

  it("names the fix for a thread id that is a reply's", async () => {
    const { start, probe, thread, at } = await stage();
    const { id: threadId } = await probe.say(thread, { text: "A reply" });
    const { failure } = await (await start()).send({ ...at(thread), threadId, text: "Hi" });
    expect(failure).toMatchObject({ kind: "not_found", message: expect.stringContaining("first") });
  });

  it("shows a card's text as typed, and pings nobody with it", async () => {
    const { start, group, at, shown } = await stage();
    const card = { title: "@all", text: "*a* @here", fields: [{ name: "To", value: "@channel" }] };
    await (await start()).send({ ...at(group), card });
    expect(await shown(group)).toMatchObject([
      { text: "@all\n*a* @here\nTo\n@channel", pinged: [] },
    ]);
  });
});

describe("Markdown", () => {
  const renderer = createTextRenderer();
  const render = (source, allowMentions = false) =>
    renderer.render(source, { format: "markdown", allowMentions })[0].text;

  it("fits, arrives whole and pings nobody, for any text", { timeout: 60_000 }, () =>
    checkTextRenderer(renderer, {
      visibleText: ({ text }) => readMarkdown(text, { keepsZeroWidth: true }).text,
      wellFormed: ({ text }) => readMarkdown(text).pinged.length === 0,
      mentions: ["@all", "@channel", "@here"],
      mentionsInCode: false,
      runs: 15,
    }),
  );

  it.each(["@all", "@ALL.", "@all**ison**", "@here`x`", "&#64;all", "[@all](https://a.example)x"])(
    "pings nobody with %s",
    (source) => {
      expect(readMarkdown(render(source)).pinged).toEqual([]);
      expect(readMarkdown(render(source, true)).pinged).toHaveLength(1);
    },
  );

  it("leaves people's names and code as they are", () => {
    expect(render("@allison `@all`")).toBe("@allison `@all`");
  });
});

describe("options", () => {
  const apiRoot = "http://127.0.0.1";

  it.each([
    [{ apiRoot }, /token is missing.*Bot Accounts/],
    [{ apiRoot, token: `Bearer ${TOKEN}` }, /access token alone/],
    [{ token: TOKEN }, /apiRoot is missing.*Site URL/],
    [{ token: TOKEN, apiRoot: "chat.example.com" }, /apiRoot must be a full address/],
    [{ token: TOKEN, apiRoot, clickUrl: "/clicks" }, /clickUrl must be a full address/],
  ])("refuses %j", (options, message) => {
    expect(() => mattermost(options)).toThrow(message);
  });

  it("takes pasted values, and names the fix for a channel's name", async () => {
    const { start, fake, group, at } = await stage();
    const adapter = { token: `\ufeff${TOKEN}\r\n`, apiRoot: ` ${fake.options.apiRoot}/api/v4/ ` };
    const bot = await start({ adapter });
    expect((await bot.send({ ...at(group), text: "Hi" })).status).toBe("sent");
    await expect(bot.send({ ...at(group), to: "town-square", text: "Hi" })).rejects.toThrow(/26/);
  });
});
