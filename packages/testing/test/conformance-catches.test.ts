import type { ChannelMessageAdapter, InboundMessageEvent } from "@sendwell/core";
import { rangesDialect, textRenderer } from "@sendwell/markdown";
import { type QaOptions, qaPlatform } from "@sendwell/qa";
import { expect, test } from "vitest";
import { conformanceChecks } from "../src/index.ts";

type Adapter = ChannelMessageAdapter;
type Break = (adapter: Adapter) => Adapter;

const withSend =
  (make: (real: Adapter["send"]) => Partial<Adapter["send"]>): Break =>
  (adapter) => ({ ...adapter, send: { ...adapter.send, ...make(adapter.send) } });

const withRenderer =
  (size: number, unit: "utf16" | "codepoints"): Break =>
  (adapter) => {
    const text = textRenderer({ dialect: rangesDialect(), limit: { size, unit } });
    return { ...adapter, render: { text } };
  };

const withWebhook =
  (change: object): Break =>
  (adapter) => ({ ...adapter, receive: { webhook: { ...adapter.receive.webhook, ...change } } });

const withEvents =
  (change: (event: InboundMessageEvent) => Partial<InboundMessageEvent>): Break =>
  (adapter) => {
    const poll = async (ctx, cursor) => {
      const page = await adapter.receive.poll(ctx, cursor);
      return { ...page, events: page.events.map((event) => ({ ...event, ...change(event) })) };
    };
    return { ...adapter, receive: { poll } };
  };

const withSender = (change: object) =>
  withEvents(({ message }) => ({
    message: { ...message, sender: { ...message.sender, ...change } },
  }));

const acknowledgingAtOnce: Break = (adapter) => {
  const start = (ctx) =>
    adapter.receive.start({ ...ctx, accept: async (events) => void ctx.accept(events) });
  return { ...adapter, receive: { start } };
};

const cutting = withSend((real) => ({
  send: (ctx, unit) =>
    real.send(ctx, { ...unit, payload: { text: unit.payload.text.slice(0, 4000) } }),
}));

const oneKey = withSend((real) => ({
  send: ({ message, signal }, unit) => real.send({ message, signal, idempotencyKey: "1" }, unit),
}));

const forgetting: Break = (adapter) => {
  let isFirst = true;
  const poll = async (ctx, cursor) => {
    const page = await adapter.receive.poll(ctx, cursor);
    const events = isFirst ? [] : page.events;
    isFirst = false;
    return { ...page, events };
  };
  return { ...adapter, receive: { poll } };
};

const byWebhook: QaOptions = { receive: "webhook" };
const inBytes: QaOptions = { limit: { size: 2000, unit: "bytes" } };

test.each<[string, string, QaOptions, Break, string]>([
  ["wipedStore", "reuses a key", {}, oneKey, "the copies"],
  ["emoji", "counts in the wrong unit", {}, withRenderer(4096, "codepoints"), "too long"],
  ["longText", "cuts text", {}, cutting, "pieces of text"],
  ["wideCharacters", "does not count bytes", inBytes, withRenderer(2000, "utf16"), "too long"],
  ["massMentions", "leaves mentions armed", {}, withRenderer(4096, "utf16"), "a `mentions`"],
  ["previewMentions", "leaves mentions armed", {}, withRenderer(4096, "utf16"), "a `mentions`"],
  [
    "previewRateLimit",
    "ignores the wait",
    {},
    withSend(() => ({ classifyError: () => ({ kind: "rate_limit", retryAfterMs: 10 }) })),
    "asked to wait",
  ],
  [
    "unaddressed",
    "takes all talk for a mention",
    {},
    withEvents(() => ({ addressed: true })),
    "the turns",
  ],
  ["ownMessages", "does not know itself", {}, withSender({ isSelf: false }), "the turns"],
  ["otherBots", "takes bots for people", {}, withSender({ isBot: false }), "the turns"],
  [
    "failureNotice",
    "cannot read the tag",
    {},
    (adapter) => ({ ...adapter, origin: { ...adapter.origin, decode: () => undefined } }),
    "tagged notice",
  ],
  [
    "redelivery",
    "makes a new key each time",
    {},
    withEvents(() => ({ key: crypto.randomUUID() })),
    "the turns",
  ],
  ["catchUp", "skips its backlog", {}, forgetting, "while the bot was down"],
  [
    "attachment",
    "downloads nothing",
    {},
    (adapter) => ({ ...adapter, download: async () => new Uint8Array(1) }),
    "the same bytes",
  ],
  [
    "ack.after_durable_send",
    "acknowledges at once",
    { receive: "socket" },
    acknowledgingAtOnce,
    "as soon as",
  ],
  ["missingSignature", "verifies nothing", byWebhook, withWebhook({ verify: () => true }), "200"],
  [
    "wrongSignature",
    "takes any signature",
    byWebhook,
    withWebhook({ verify: ({ headers }) => headers.has("x-qa-signature") }),
    "200",
  ],
])("%s fails for an adapter that %s", async (name, _how, options, change, problem) => {
  const checks = conformanceChecks({
    start({ clock }) {
      const qa = qaPlatform({ ...options, clock });
      return { probe: qa.probe, options: qa.channel(), stop: qa.stop };
    },
    createAdapter: change,
  });
  const check = checks.find((one) => one.name === name);
  await expect(check.run()).rejects.toThrow(new RegExp(`"${name}" is not proved: .*${problem}`));
});

test("oldHistory passes only for an adapter that skips what it finds on a first start", async () => {
  const run = (change: Break) =>
    conformanceChecks({
      start({ clock }) {
        const qa = qaPlatform({ clock });
        const probe = { ...qa.probe, unacknowledged: undefined };
        return { probe, options: qa.channel(), stop: qa.stop };
      },
      createAdapter: change,
    })
      .find(({ name }) => name === "oldHistory")
      .run();
  expect(await run(forgetting)).toMatchObject({ status: "proved" });
  await expect(run((adapter) => adapter)).rejects.toThrow("the turns");
});
