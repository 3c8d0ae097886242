import { FakePlatform } from "@sendwell/testing";
import { stageChannel } from "@sendwell/testing/vitest";
import { makeWASocket } from "baileys";
import { createSendwell, sqliteStore } from "sendwell";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { WebSocketServer } from "ws";
import { whatsappWeb } from "../src/web.ts";
import { whatsappWebFixture } from "./web/fixture.ts";

const stage = () => stageChannel(whatsappWebFixture({ rateLimits: false }));
const quiet = { onMessage: () => undefined };
const MEMBER = { participant: "800001@lid", participantAlt: "16505550001@s.whatsapp.net" };
const nextDown = (bot) =>
  new Promise((resolve) => bot.on("account.down", ({ failure }) => resolve(failure)));

describe("the device's keys", () => {
  it("outlive a restart, and are replaced after it is unlinked", async () => {
    const { start, fake, at, direct, texts, until } = await stage();
    const first = await start();
    await first.send({ ...at(direct), text: "a" });
    await first.stop();
    const second = await start();
    await second.send({ ...at(direct), text: "b" });
    expect(fake.device.links).toBe(1);
    fake.device.socket.close(4401);
    await until(() => expect(fake.device.links).toBe(2), 200);
    await second.send({ ...at(direct), text: "c" });
    expect(await texts(direct)).toEqual(["a", "b", "c"]);
  });

  it("are asked for by name when there is no onQr", async () => {
    const { start, fake, until } = await stage();
    fake.device.scans = false;
    const bot = await start({ adapter: { onQr: undefined } });
    await until(() => expect(JSON.stringify(bot.health())).toContain("Set onQr"));
  });

  it("are left to another process that takes them over", async () => {
    const { start, fake, at, direct } = await stage();
    const bot = await start();
    await bot.send({ ...at(direct), text: "a" });
    fake.device.socket.close(4440);
    expect(await nextDown(bot)).toMatchObject({ kind: "conflict", fatal: true });
  });
});

it("knows a member by number, answers a mention or a quote, and quotes it", async () => {
  const { start, fake, probe, group, shown, turns, until } = await stage();
  await start({ onMessage: () => "Here", allowFrom: ["16505550001"] });
  const key = (id, member = MEMBER) => ({ id, remoteJid: group.id, ...member });
  const text = (contextInfo) => ({ extendedTextMessage: { text: "And?", contextInfo } });
  const quote = text({ stanzaId: "X", participant: "15550001111@s.whatsapp.net" });
  const asked = await probe.say(group, { text: "/help me" });
  fake.tell(key("other"), text({ mentionedJid: ["900002@lid"] }));
  fake.tell(key("stranger", { participant: "800002@lid" }), quote);
  fake.tell({ ...key("status"), remoteJid: "status@broadcast" }, quote);
  fake.tell(key("quote"));
  fake.tell(key("quote"), quote);
  const quoted = async () => (await shown(group)).map(({ replyToId }) => replyToId);
  await until(async () => expect(await quoted()).toEqual([asked.id, "quote"]), 100);
  expect(turns[0]).toMatchObject({
    sender: { id: "16505550001", name: "Member" },
    command: { name: "help", args: "me" },
  });
});

it("repeats a reply under its id, and lets a receipt release a held message", async () => {
  const { start, fake, at, probe, direct, shown, until } = await stage();
  const bot = await start(quiet);
  const ends = ({ intentId }, result) =>
    until(async () => expect(await bot.result(intentId, { waitMs: 0 })).toMatchObject(result), 500);
  await probe.inject({ kind: "accept_then_reset" });
  const reply = await bot.send({ ...at(direct), text: "a", relation: "reply", waitMs: 0 });
  await ends(reply, { receipt: { possibleDuplicate: true } });
  await probe.inject({ kind: "accept_then_reset" });
  const notice = await bot.send({ ...at(direct), text: "b", waitMs: 0 });
  await ends(notice, { status: "unknown" });
  const [first, repeat, held] = await shown(direct);
  expect([first.id, repeat.id]).toEqual([expect.stringMatching(/^3EB0[\dA-F]{18}$/), first.id]);
  await until(() => expect(fake.device.socket.readyState).toBe(1), 500);
  fake.emit("messages.update", [{ key: { id: held.id, fromMe: true }, update: { status: 3 } }]);
  await ends(notice, { status: "sent" });
});

it("fails a message that the server's acknowledgement refuses, at the first try", async () => {
  const { start, fake, at, probe, direct } = await stage();
  fake.device.refusal = "463";
  const result = await (await start()).send({ ...at(direct), text: "a" });
  expect(result).toMatchObject({ status: "failed", failure: { kind: "permission" } });
  expect(await probe.operations()).toHaveLength(1);
});

it("has a message after a restart, for a recipient who could not decrypt it", async () => {
  const { start, fake, at, direct, group, shown, until } = await stage();
  const first = await start();
  const id = (await first.send({ ...at(direct), text: "Private" })).receipt.platformMessageIds[0];
  await first.stop();
  await (await start()).send({ ...at(group), text: "Elsewhere", replyTo: id });
  expect(JSON.stringify(await shown(group))).not.toContain("Private");
  fake.write({ tag: "retry", id });
  await until(() => expect(fake.retried[0].extendedTextMessage.text).toBe("Private"));
});

it("starts Baileys' own socket, which greets a loopback server and is opened again", async () => {
  const platform = new FakePlatform();
  const sockets = new WebSocketServer({ noServer: true });
  const greetings = [];
  const { port } = await platform.serve(() => new Response(), {
    upgrade: (request, stream, head) =>
      sockets.handleUpgrade(request, stream, head, (socket) =>
        socket.once("message", (bytes) => {
          greetings.push(String(bytes).slice(0, 2));
          socket.close();
        }),
      ),
  });
  const makeSocket = (config) =>
    makeWASocket({ ...config, waWebSocketUrl: `ws://127.0.0.1:${port}` });
  const channels = [whatsappWeb({ makeSocket, mediaRoot: `http://127.0.0.1:${port}` })];
  const bot = createSendwell({ channels, store: sqliteStore({ path: ":memory:" }), logger: false });
  onTestFinished(() => bot.stop({ drainMs: 0 }).then(platform.stop));
  await bot.start();
  await vi.waitFor(() => expect(greetings.slice(0, 2)).toEqual(["WA", "WA"]), 15_000);
});
