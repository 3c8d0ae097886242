import { createSendwell } from "sendwell";
import * as inbound from "sendwell/channel-inbound";
import * as outbound from "sendwell/channel-outbound";
import { expect, it, vi } from "vitest";
import { setUp } from "../receiving/world.ts";

const send = { send: async () => ({}) };
const acme = outbound.defineChannelMessageAdapter({
  id: "acme",
  capabilities: { text: true },
  send,
});

it.each([
  [0, "the channel's package"],
  [2, "sendwell"],
])("refuses an adapter built for contract version %i at registration", (contractVersion, older) => {
  const message = `Channel "acme": it was built for adapter contract ${contractVersion}, and this Sendwell speaks 1. Upgrade ${older}.`;
  expect(() => createSendwell({ channels: [{ ...acme, contractVersion }] })).toThrow(
    expect.objectContaining({ code: "invalid_adapter", message }),
  );
});

it.each([
  ["a webhook needs verify", { ...acme, receive: { webhook: { parse: () => [] } } }],
  ["need send.edit", { ...acme, live: { modes: ["partial"] } }],
  ["go together", { ...acme, capabilities: { text: true, reconcileUnknownSend: true } }],
  ["wrap it in defineChannelMessageAdapter", { id: "acme", capabilities: {}, send }],
  ["call it with its options", () => acme],
])("refuses a faulty adapter with %j", (advice, adapter) => {
  expect(() => createSendwell({ channels: [adapter] })).toThrow(advice);
});

it("takes no messages from the platform without onMessage", async () => {
  const { qa, clock, session } = await setUp();
  const store = { open: async () => ({ ...session, close: async () => {} }) };
  const bot = createSendwell({ channels: [qa.channel()], store, clock });
  qa.say("1", "hello");
  await bot.start();
  await clock.until(bot.send({ channel: "qa", to: "1", text: "Done" }));
  await clock.until(bot.stop());
  expect([qa.texts(), qa.callsOf("poll"), qa.unacknowledged()]).toEqual([["Done"], [], 1]);
});

it("does not pace an adapter that declares no rate limit", async () => {
  const { clock, start } = await setUp();
  const post = vi.fn(send.send);
  const bot = await start({ channels: [{ ...acme, send: { send: post } }] });
  void bot.send({ channel: "acme", to: "1", payloads: Array(50).fill("a") });
  await clock.settle();
  expect(post).toHaveBeenCalledTimes(50);
});

it("keeps each subpath small", () => {
  expect(Object.keys(outbound).length).toBeLessThanOrEqual(25);
  expect(Object.keys(inbound).length).toBeLessThanOrEqual(25);
});
