import { checkTextRenderer } from "@sendwell/markdown/testing";
import { stageChannel } from "@sendwell/testing/vitest";
import type { AdapterContext, ChannelMessage, TextRenderer } from "sendwell";
import { dispatchChannelInboundReply } from "sendwell/channel-inbound";
import { describe, expect, it } from "vitest";
import { zalo } from "../src/index.ts";
import { SECRET, TOKEN } from "./fake/fake-zalo.ts";
import { zaloFixture } from "./fixture.ts";

const stage = (polling = false) => stageChannel(zaloFixture({ polling }));
const options = { token: TOKEN, apiRoot: "http://127.0.0.1:1" };
const ctx = { signal: new AbortController().signal } as AdapterContext;

describe("sending", () => {
  it.each([
    [{ error_code: 400 }, 200, "failed", "invalid_payload"],
    [{ errorCode: 403 }, 200, "unknown", "transient"],
    [{}, 403, "failed", "permission"],
    [{ error_code: 425 }, 200, "failed", "invalid_payload"],
    [{ error_code: 408 }, 200, "unknown", "transient"],
    [{}, 408, "unknown", "transient"],
    [{ error_code: 500 }, 200, "unknown", "transient"],
    [{ error_code: -1 }, 200, "unknown", "unknown"],
  ])("%j in HTTP %i ends as %s", async (body, http, status, kind) => {
    const { start, at, direct, fake } = await stage();
    fake.script.nextAnswer = Response.json({ ok: false, ...body }, { status: http });
    const result = await (await start()).send({ ...at(direct), text: "Hi" });
    expect(result).toMatchObject({ status, failure: { kind } });
  });

  it.each([426, 429])(
    "%i in HTTP 200 delays a final and its photo past a restart",
    async (code) => {
      const { start, direct, fake, probe, shown, until } = await stage();
      const url = "https://files.example/a.png";
      const media = { data: Buffer.from("png"), filename: "a.png" };
      const adapter = { publishMedia: async () => url };
      const first = await start({ adapter, onMessage: () => ({ media }) });
      const retrying = new Promise((resolve) => first.on("send.retrying", resolve));
      fake.script.nextAnswer = Response.json({ ok: false, error_code: code });
      await probe.say?.(direct, { text: "A picture" });
      expect(await retrying).toMatchObject({ failure: { kind: "rate_limit" } });
      await first.stop({ drainMs: 0 });
      await start();
      await until(
        async () => expect(await shown(direct)).toMatchObject([{ media: [{ url }] }]),
        1000,
      );
    },
  );

  it("sends styles as ranges in UTF-16 units", async () => {
    const { start, at, direct, shown } = await stage();
    await (await start()).send({ ...at(direct), text: "🙂 **chào** ~~bạn~~" });
    const styles = [
      { start: 3, len: 4, st: ["b"] },
      { start: 8, len: 3, st: ["s"] },
    ];
    expect(await shown(direct)).toMatchObject([
      { text: "🙂 chào bạn", raw: { text_styles: styles } },
    ]);
  });

  it("sends a voice note as a link wherever the chat may be a group", async () => {
    const { start, at, direct, group, probe, shown, texts, until } = await stage();
    const media = { url: "https://files.example/a.aac", kind: "voice" } as const;
    const bot = await start({ onMessage: () => ({ media }) });
    await bot.send({ ...at(group), media });
    for (const where of [direct, group]) await probe.say?.(where, { text: "Speak" });
    await until(async () => {
      expect(await shown(direct)).toMatchObject([{ media: [media] }]);
      expect(await texts(group)).toEqual([media.url, media.url]);
    });
  });

  it("leaves a direct message's reply to its callback, when one is given", async () => {
    const { start, direct, probe, turns, until } = await stage();
    const outbox = await start({ onMessage: () => undefined });
    await probe.say?.(direct, { text: "Hi" });
    await until(() => expect(turns).toHaveLength(1));
    const given: unknown[] = [];
    const deliver = async (payload: unknown) => void given.push(payload);
    const message = turns[0] as ChannelMessage;
    await dispatchChannelInboundReply({ outbox, message, reply: "Only here", deliver });
    expect(given).toMatchObject([{ text: "Only here" }]);
    expect(await probe.operations()).toEqual([]);
  });
});

describe("receiving", () => {
  it("keeps a polled update until the cursor has passed it, and takes 408 as empty", async () => {
    const { fake, probe, direct, until, clock } = await stage(true);
    const poll = (cursor?: string) => zaloPoll?.(ctx, cursor);
    const zaloPoll = zalo(fake.options).receive?.poll;
    await probe.say?.(direct, { text: "Only handed out once" });
    const page = await poll();
    expect(page?.events).toHaveLength(1);
    expect(await poll()).toEqual(page);
    const next = poll(page?.cursor);
    await until(() => expect(fake.polls.size).toBe(1));
    clock.skip(30_000);
    expect(await next).toEqual({ events: [], cursor: page?.cursor });
  });

  it.each([false, true])(
    "cuts its mention from a group's message (polling: %s)",
    async (polling) => {
      const { start, fake, probe, group, turns, until } = await stage(polling);
      await start({ onMessage: () => undefined });
      fake.script.hidesName = true;
      await probe.say?.(group, { text: "Still heard" });
      await until(() => expect(turns).toHaveLength(1));
      fake.script.hidesName = false;
      await probe.say?.(group, { text: "/buy 1" });
      await until(() => expect(turns).toHaveLength(2));
      expect(turns).toMatchObject([
        { body: { text: "@Bot Helper Shop Still heard" } },
        { body: { text: "/buy 1" }, command: { name: "buy", args: "1" } },
      ]);
    },
  );

  it("reads a wrapped update with the older field names, and one without a message", async () => {
    const { start, turns, until } = await stage();
    const bot = await start({ onMessage: () => undefined });
    const chat = { id: "c", chat_type: "PRIVATE" };
    const photo = "https://files.example/a.jpg";
    const message = { message_id: "m", chat, from: { id: "u", name: "An" }, photo };
    for (const update of [
      { event_name: "message.unsupported.received" },
      { ok: true, result: { message } },
    ]) {
      const headers = { "x-bot-api-secret-token": SECRET };
      const post = { method: "POST", headers, body: JSON.stringify(update) };
      expect((await bot.fetch(new Request("http://127.0.0.1/zalo/default", post))).ok).toBe(true);
    }
    await until(() =>
      expect(turns).toMatchObject([{ sender: { name: "An" }, attachments: [{ id: photo }] }]),
    );
  });

  it("downloads nothing from a private address by default", async () => {
    const { fake, probe } = await stage();
    const { download } = zalo(options);
    const refused = download?.(ctx, `${fake.options.apiRoot}/files/a`, {} as ChannelMessage);
    await expect(refused).rejects.toThrow(/private network/);
    expect(await probe.requestCount()).toBe(0);
  });
});

it.each([
  [{ token: "" }, /token is missing.*Zalo Bot Creator/],
  [{ token: "abc" }, /must look like 12345:abc/],
  [{ webhookSecret: "" }, /8 to 256 characters/],
  [{ apiRoot: "zalo" }, /apiRoot must be a full address/],
])("names the fix for %j", (wrong, message) => {
  expect(() => zalo({ ...options, ...wrong })).toThrow(message);
});

it("renders any Markdown within Zalo's limit", () =>
  checkTextRenderer(zalo(options).render?.text as TextRenderer, {
    visibleText: ({ text }) => text,
  }));
