import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { format } from "node:util";
import { FakePlatform } from "@sendwell/testing";
import { stageChannel } from "@sendwell/testing/vitest";
import { makeWASocket } from "baileys";
import { createSendwell, sqliteStore } from "sendwell";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { WebSocketServer } from "ws";
import { whatsappWeb } from "../src/web.ts";
import { ME } from "./web/fake-web.ts";
import { whatsappWebFixture } from "./web/fixture.ts";
import { phoneOf } from "./web/phone.ts";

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

describe("Baileys' own socket", () => {
  /** A bot whose socket greets a loopback server, which answers nothing. */
  async function startReal(onFrame) {
    const platform = new FakePlatform();
    const server = new WebSocketServer({ noServer: true });
    const { port } = await platform.serve(() => new Response(), {
      upgrade: (request, stream, head) =>
        server.handleUpgrade(request, stream, head, (wire) =>
          wire.on("message", (bytes) => onFrame(bytes, wire)),
        ),
    });
    onTestFinished(platform.stop);
    const sockets = [];
    function makeSocket(config) {
      config.auth.creds.me = ME;
      sockets.push(makeWASocket({ ...config, waWebSocketUrl: `ws://127.0.0.1:${port}` }));
      return sockets.at(-1);
    }
    const folder = await mkdtemp(join(tmpdir(), "sendwell-"));
    onTestFinished(() => rm(folder, { recursive: true }));
    const store = () => sqliteStore({ path: join(folder, "state.db") });
    const set = await stage();
    const channels = [whatsappWeb({ makeSocket, mediaRoot: `http://127.0.0.1:${port}` })];
    const { clock } = set;
    const bot = createSendwell({ ...quiet, channels, clock, store: store(), logger: false });
    onTestFinished(() => bot.stop({ drainMs: 0 }));
    await bot.start();
    return { ...set, sockets, bot, store };
  }

  it("is opened again when it is closed", async () => {
    const greetings = [];
    const { until } = await startReal((bytes, wire) => {
      greetings.push(String(bytes).slice(0, 2));
      wire.close();
    });
    await until(() => expect(greetings.slice(0, 2)).toEqual(["WA", "WA"]), 100);
  });

  it("acknowledges only what outlives a restart, and prints no session's keys", async () => {
    const frames = [];
    const { bot, sockets, store, start, turns, until } = await startReal((bytes) =>
      frames.push(bytes),
    );
    await until(() => expect(frames).toHaveLength(1));
    const info = vi.spyOn(console, "info").mockImplementation(() => {});
    onTestFinished(() => info.mockRestore());
    // A new session with the same phone makes Signal close the old one.
    const phone = phoneOf(sockets[0]);
    for (const [index, text] of ["First", "Second"].entries()) {
      sockets[0].ws.emit("CB:message", await phone.write(text, index + 1));
      await until(() => expect(frames.join()).toContain(text));
    }
    await bot.stop({ drainMs: 0 });
    await start({ ...quiet, store: store() });
    await until(() => expect(turns.map(({ body }) => body.text)).toEqual(["First", "Second"]), 100);
    const printed = info.mock.calls.map((line) => format(...line));
    expect(printed).toEqual(["Closing session: [session]"]);
  });
});
