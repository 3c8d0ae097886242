import { checkTextRenderer } from "@sendwell/markdown/testing";
import { stageChannel } from "@sendwell/testing/vitest";
import { describe, expect, it } from "vitest";
import { googleChat } from "../src/index.ts";
import { createRender } from "../src/render.ts";
import { readContent, visibleText } from "./fake/content.ts";
import { googleChatFixture } from "./fixture.ts";

const WRITE_GAP_MS = 1100;
const stage = (connection?) => stageChannel(googleChatFixture({ connection }));
const heard = (s) => s.turns.map(({ body, action }) => action?.id ?? body.text);

describe.each(["projectNumber", "endpointUrl", "addOn", "pubSub"])("events by %s", (connection) => {
  it("hears a message, and each of two clicks", async () => {
    const s = await stage(connection);
    const buttons = [{ label: "More", id: "more" }];
    await s.start({
      onMessage: ({ message }) => (message.action ? undefined : { text: "Well?", buttons }),
    });
    await s.probe.say(s.group, { text: "Hi" });
    await s.until(async () => expect(await s.texts(s.group)).toEqual(["Well?"]));
    const [carrier] = await s.shown(s.group);
    await s.probe.click(carrier, "More");
    await s.probe.click(carrier, "More");
    await s.until(() => expect(heard(s)).toEqual(["Hi", "more", "more"]));
  });

  it("refuses a token that is stale, for another app or from another caller", async () => {
    const s = await stage(connection);
    const bot = await s.start({ onMessage: () => undefined });
    const { events } = s.fake;
    const good = events.claims;
    events.webhook.deliverTo(undefined);
    await s.probe.say(s.direct, { text: "Hi" });
    const statusWith = async (change) => {
      events.claims = { ...good, ...change };
      const request = await events.webhook.lastRequest(
        "http://127.0.0.1/google-chat/default",
        "valid",
      );
      return (await bot.fetch(request)).status;
    };
    const changes = [{ exp: s.clock.now() / 1000 - 301 }, { aud: "999" }, { iss: "someone" }];
    if (good.email) changes.push({ email: "someone@example.com" }, { email_verified: false });
    for (const change of changes) expect(await statusWith(change)).toBe(401);
    expect(s.turns).toEqual([]);
    expect(await statusWith({})).toBe(200);
  });
});

describe("receiving", () => {
  it("answers a message in a space in that message's thread", async () => {
    const s = await stage();
    await s.start({ onMessage: () => "Here" });
    const { id } = await s.probe.say(s.group, { text: "Hi" });
    const threadId = id.replace("/messages/", "/threads/");
    await s.until(async () => expect(await s.shown(s.group)).toMatchObject([{ threadId }]));
  });

  it("reads a slash command, and stores no address of an attachment", async () => {
    const s = await stage();
    await s.start({ onMessage: () => undefined });
    const media = [{ filename: "a.png", mimeType: "image/png" }];
    const id = s.fake.messages.newName(s.direct.id, "messages");
    const held = s.fake.platform.ledger.add({
      id,
      conversationId: s.direct.id,
      from: "person",
      media,
    });
    const annotations = [{ type: "SLASH_COMMAND", slashCommand: { commandName: "/find" } }];
    s.fake.events.say(held, { text: "/find cats", argumentText: " cats", annotations });
    await s.until(() =>
      expect(s.turns).toMatchObject([
        { command: { name: "find", args: "cats" }, attachments: [{ kind: "image" }] },
      ]),
    );
    expect(JSON.stringify(s.turns)).not.toContain("attachment_token");
  });

  it.each([
    [true, ["Untagged", "A person"]],
    [false, ["A person"]],
  ])("drops another app's failure notice with allowBots %s", async (allowBots, expected) => {
    const s = await stage();
    await s.start({ allowBots, onMessage: () => undefined });
    for (const tag of ["failed", "key", "login"]) {
      const hidden = `client-openclaw1-${tag}-${crypto.randomUUID()}`;
      await s.probe.say(s.group, { text: "Tagged", from: "bot", hidden });
    }
    await s.probe.say(s.group, { text: "Untagged", from: "bot", hidden: "client-other" });
    await s.probe.say(s.group, { text: "A person" });
    await s.until(() => expect(heard(s)).toEqual(expected));
  });
});

describe("sending", () => {
  it("makes one copy by its name alone, when Google has forgotten the request id", async () => {
    const s = await stage();
    const bot = await s.start();
    s.fake.messages.remembersRequests = false;
    await s.probe.inject({ kind: "accept_then_reset" });
    const { receipt } = await bot.send({ ...s.at(s.group), text: "Once" });
    expect((await s.shown(s.group)).map(({ id }) => id)).toEqual(receipt.platformMessageIds);
    expect(receipt.platformMessageIds).toHaveLength(1);
  });

  it("renews a token that ran out or was revoked, also for a message in doubt", async () => {
    const s = await stage();
    const bot = await s.start();
    await bot.send({ ...s.at(s.direct), text: "1" });
    s.clock.skip(3_600_000);
    await bot.send({ ...s.at(s.direct), text: "2" });
    const off = bot.on("send.retrying", () => {
      s.fake.tokens.revokeAll();
      off();
    });
    await s.probe.inject({ kind: "accept_then_reset" });
    expect((await bot.send({ ...s.at(s.direct), text: "3" })).status).toBe("sent");
    expect([await s.texts(s.direct), s.fake.tokens.issued]).toEqual([["1", "2", "3"], 3]);
  });

  it("writes to a space no faster than Google allows", async () => {
    const s = await stage();
    const bot = await s.start();
    for (const text of ["1", "2"]) await bot.send({ ...s.at(s.group), text, waitMs: 0 });
    await s.until(async () => expect(await s.texts(s.group)).toEqual(["1", "2"]), 100);
    const [limit] = googleChat(s.fake.options).rateLimits;
    expect(limit).toMatchObject({ scope: "conversation", count: 1, perMs: WRITE_GAP_MS });
  });

  it("gathers messages under a thread key of the caller's own", async () => {
    const s = await stage();
    const bot = await s.start();
    for (const threadId of ["build-7", "build-8", "build-7"]) {
      await bot.send({ ...s.at(s.group), threadId, text: "News" });
      s.clock.skip(WRITE_GAP_MS);
    }
    const [first, other, last] = (await s.shown(s.group)).map(({ threadId }) => threadId);
    expect([last === first, other === first]).toEqual([true, false]);
  });

  it("quotes an edited message, and goes without a quote that is gone", async () => {
    const s = await stage();
    const bot = await s.start();
    const { receipt } = await bot.send({ ...s.at(s.group), text: "First" });
    const replyTo = receipt.primaryPlatformMessageId;
    for (const step of [
      () => bot.edit(receipt, { text: "Edited" }),
      () => bot.send({ ...s.at(s.group), text: "With", replyTo }),
      () => bot.delete(receipt),
      () => bot.send({ ...s.at(s.group), text: "Without", replyTo }),
    ]) {
      s.clock.skip(WRITE_GAP_MS);
      await step();
    }
    expect((await s.shown(s.group)).map(({ replyToId }) => replyToId)).toEqual([
      replyTo,
      undefined,
    ]);
  });

  it("keeps a card's text as typed, and links a file", async () => {
    const s = await stage();
    const bot = await s.start();
    const url = "https://media.invalid/a.pdf";
    await bot.send({
      ...s.at(s.group),
      media: { url },
      card: { title: "T", text: "<b>a</b> &lt;\nb" },
    });
    expect(await s.shown(s.group)).toMatchObject([
      { buttons: [{ label: "a.pdf", url }] },
      { card: ["T", "<b>a</b> &lt;\nb"] },
    ]);
  });

  it("fails in a space that the app has not joined, and names a wrong target", async () => {
    const s = await stage();
    const bot = await s.start();
    const send = (address) => bot.send({ channel: "google-chat", text: "Hi", ...address });
    expect(await send({ to: "AAAA" })).toMatchObject({ failure: { kind: "permission" } });
    await expect(send({ to: "ada@example.com" })).rejects.toThrow("spaces/");
    await expect(send({ to: "A", threadId: "spaces/B/threads/1" })).rejects.toThrow("not a thread");
  });
});

describe("markup", () => {
  const { text: renderer } = createRender(undefined);

  it("writes Chat's own", () => {
    const source = "# T\n\n**a** *b* ~~c~~ [d](https://example.com) <https://a.example|b>";
    const [{ text }] = renderer.render(source, { format: "markdown", allowMentions: false });
    expect(text).toMatch(/^\*T\*\n\n\*a\* _b_ ~c~ <https:\/\/example.com\|d> /);
    expect(readContent({ text }).text).toContain("https://a.example");
  });

  it("fits any text", () =>
    checkTextRenderer(renderer, {
      visibleText: ({ text }) => visibleText(text),
      wellFormed: ({ text }) => readContent({ text }),
      mentions: ["<users/all>"],
      runs: 10,
    }));
});

describe("options", () => {
  it("takes a key file however it was saved", async () => {
    const s = await stage();
    const key = s.fake.options.credentials;
    const escaped = { ...key, private_key: key.private_key.replaceAll("\n", "\\n") };
    const saved = `\ufeff${JSON.stringify(key, null, 2).replaceAll("\n", "\r\n")}\r\n`;
    for (const credentials of [saved, escaped]) {
      const bot = await s.start({ adapter: { credentials } });
      expect((await bot.send({ ...s.at(s.direct), text: "Hi" })).status).toBe("sent");
      await bot.stop();
    }
  });

  it.each([
    [{ credentials: undefined }, "credentials is missing"],
    [{ credentials: "./key.json" }, /not valid JSON.*not its path/],
    [{ credentials: { client_email: "a", private_key: "hunter2" } }, /^(?!.*hunter2).*private_key/],
    [{ projectNumber: "my-project" }, "not its id"],
    [{ endpointUrl: "bot.example" }, "endpointUrl must be a full address"],
    [{ pushServiceAccount: "push@example.com" }, "needs endpointUrl"],
  ])("refuses %j", async (bad, words) => {
    const { fake } = await stage();
    expect(() => googleChat({ ...fake.options, ...bad })).toThrow(words);
  });
});
