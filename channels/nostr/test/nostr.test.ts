import { checkTextRenderer } from "@sendwell/markdown/testing";
import { stageChannel } from "@sendwell/testing/vitest";
import { nprofileEncode, npubEncode, nsecEncode } from "nostr-tools/nip19";
import { sqliteStore } from "sendwell";
import { dispatchChannelInboundReply } from "sendwell/channel-inbound";
import { createOutbox } from "sendwell/channel-outbound";
import { describe, expect, it, onTestFinished } from "vitest";
import { nostr } from "../src/index.ts";
import { createRender } from "../src/render.ts";
import { Person } from "./fake/person.ts";
import { nostrFixture } from "./fixture.ts";

const DAY = 24 * 3_600_000;
const quiet = { onMessage: () => undefined };
const echo = { onMessage: ({ message }) => `Re: ${message.body.text}` };
const said = (turns) => turns.map(({ body }) => body.text);

async function network(setup = {}) {
  const stage = await stageChannel(nostrFixture(setup));
  const { fake, direct, until, texts } = stage;
  const shows = (expected, where = direct, stepMs = 0) =>
    until(async () => expect(await texts(where)).toEqual(expected), stepMs);
  const wrapsFor = (relay, pubkey) => relay.find({ kinds: [1059], "#p": [pubkey] });
  return { ...stage, ada: fake.people.get(direct.id), me: fake.bot.pubkey, shows, wrapsFor };
}

it("renders any text in parts that fit", () =>
  checkTextRenderer(createRender().text, { visibleText: ({ text }) => text, runs: 10 }));

describe("sending", () => {
  it("publishes the very same event after a restart, and keeps a copy for itself", async () => {
    const { start, probe, fake, at, direct, ada, me, until, shown, wrapsFor } = await network();
    const first = await start();
    await probe.inject({ kind: "accept_then_hang" });
    const { intentId } = await first.send({ ...at(direct), text: "**Once**", waitMs: 0 });
    await until(async () => expect(await shown(direct)).toHaveLength(1));
    await first.stop({ drainMs: 0 });
    const bot = await start();
    await until(async () => expect(await wrapsFor(fake.home, me)).toHaveLength(1), 1000);
    const { receipt } = await bot.result(intentId, { waitMs: 20_000 });
    const wraps = await wrapsFor(fake.home, ada.pubkey);
    expect(probe.operations()).toHaveLength(2);
    expect(wraps.map((wrap) => ada.read(wrap))).toMatchObject([
      { id: receipt.primaryPlatformMessageId, kind: 14, pubkey: me, content: "Once" },
    ]);
  });

  it("answers in the scheme that the person last used, each part a second later", async () => {
    const { start, probe, direct, ada, shows, shown, turns } = await network();
    await start({ onMessage: () => ["a", "b"] });
    ada.usesNip04 = true;
    await probe.say(direct, { text: "old" });
    await shows(["a", "b"]);
    ada.usesNip04 = false;
    await probe.say(direct, { text: "new" });
    await shows(["a", "b", "a", "b"]);
    const letters = (await shown(direct)).map(({ raw }) => raw);
    const times = [turns[0].raw, ...letters].map((letter) => letter.created_at);
    expect(letters.map(({ kind }) => kind)).toEqual([4, 4, 14, 14]);
    expect(times).toEqual([...new Set(times)].sort());
  });

  it("publishes only to the person's own relays, where one acceptance is enough", async () => {
    const { start, fake, wrapsFor } = await network();
    const [closed, open] = [await fake.addRelay(), await fake.addRelay()];
    closed.refusal = "blocked: members only";
    const { pubkey } = await fake.addPerson([closed.url, `${open.url}/`]);
    const bot = await start();
    const result = await bot.send({ channel: "nostr", to: npubEncode(pubkey), text: "hello" });
    const held = await Promise.all([fake.home, closed, open].map((one) => wrapsFor(one, pubkey)));
    expect([result.status, ...held.map(({ length }) => length)]).toEqual(["sent", 0, 0, 1]);
  });

  it.each([
    ["blocked: members only", "permission"],
    ["auth-required: who are you", "permission"],
    ["pow: difficulty 30", "invalid_payload"],
    ["duplicate: have it", "sent"],
  ])("takes %j as %s", async (refusal, outcome) => {
    const { start, fake, at, direct } = await network();
    fake.home.refusal = refusal;
    const { status, failure } = await (await start()).send({ ...at(direct), text: "hello" });
    expect(failure?.kind ?? status).toBe(outcome);
  });

  it("names the kind of what it deletes", async () => {
    const { start, fake, at, direct, ada, wrapsFor } = await network();
    const bot = await start();
    const { receipt } = await bot.send({ ...at(direct), text: "hello" });
    await bot.delete(receipt);
    const rumors = (await wrapsFor(fake.home, ada.pubkey)).map((wrap) => ada.read(wrap));
    expect(rumors.find(({ kind }) => kind === 5).tags).toContainEqual(["k", "14"]);
  });

  it("writes to someone without an inbox only after they have written", async () => {
    const { start, fake, me, shows } = await network();
    const person = await fake.addPerson([]);
    const bot = await start(echo);
    const { failure } = await bot.send({ channel: "nostr", to: person.pubkey, text: "hello" });
    expect(failure.kind).toBe("not_found");
    await fake.home.take(person.write(me, "hi"));
    await shows(["Re: hi"], { id: person.pubkey });
  });

  it("stays away from a private address that a stranger lists", async () => {
    const { start, fake } = await network();
    const other = await fake.addRelay();
    const bot = await start({ adapter: { allowPrivateUrls: false } });
    const sendVia = async (url) => {
      const { pubkey } = await fake.addPerson([url]);
      return (await bot.send({ channel: "nostr", to: pubkey, text: "hello" })).failure.message;
    };
    const secure = other.url.replace("ws", "wss");
    expect(await sendVia(other.url)).toContain("no wss:// relay");
    expect(await sendVia(secure)).toContain("private network");
    expect(await sendVia(secure.replace("127.0.0.1", "localhost"))).toContain("private network");
    expect(other.sockets.size).toBe(0);
  });

  it("leaves a reply to the caller's own callback, when it is given one", async () => {
    const { start, fake, probe, direct, turns, until, texts } = await network();
    await start(quiet);
    await probe.say(direct, { text: "hi" });
    await until(() => expect(turns).toHaveLength(1));
    const store = sqliteStore({ path: ":memory:" });
    const channels = [nostrFixture().createAdapter(fake.options)];
    const outbox = createOutbox({ channels, store, logger: false });
    await outbox.start();
    onTestFinished(async () => void (await outbox.stop()));
    const answer = (reply, deliver) =>
      dispatchChannelInboundReply({ outbox, message: turns[0], reply, deliver });
    const own = await answer("by callback", ({ text }) => text);
    await answer("durably", undefined);
    expect([own.delivered, await texts(direct)]).toEqual([["by callback"], ["durably"]]);
  });
});

describe("receiving", () => {
  it("hears several relays as one, lists them as its inbox, and outlives one's outage", async () => {
    const { start, fake, ada, me, turns, until } = await network();
    const second = await fake.addRelay();
    const relays = [fake.home.url, second.url];
    const bot = await start({ ...quiet, adapter: { relays } });
    const inbox = async () => (await second.find({ kinds: [10050], authors: [me] }))[0].tags;
    await until(async () => expect(await inbox()).toEqual(relays.map((url) => ["relay", url])));
    const rumor = ada.draft(14, "on both", [["p", me]]);
    for (const relay of [fake.home, second]) await relay.take(ada.wrap(me, rumor));
    await until(() => expect(said(turns)).toEqual(["on both"]));
    const downs = [];
    bot.on("account.down", (event) => downs.push(event));
    // Hearing it shows that the first relay is up before the second is cut.
    await fake.home.take(ada.write(me, "on the first"));
    await until(() => expect(turns).toHaveLength(2));
    for (const socket of second.sockets) socket.terminate();
    await second.take(ada.write(me, "while cut"));
    await until(() => expect(said(turns)).toEqual(["on both", "on the first", "while cut"]), 100);
    expect(downs).toEqual([]);
  });

  it("catches up in order, past backdated wraps and a relay's cap, after logging in", async () => {
    const { start, probe, direct, turns, until } = await network({ cap: 10, auth: true });
    await (await start(quiet)).stop();
    const missed = Array.from({ length: 23 }, (_, at) => `missed ${at}`);
    for (const text of missed) await probe.say(direct, { text });
    await start(quiet);
    await until(() => expect(said(turns)).toEqual(missed));
  });

  it("ignores a forged author, junk, an old replay and another Sendwell bot", async () => {
    const { start, fake, clock, ada, me, turns, until } = await network();
    const [mallory, robot] = [new Person(clock), new Person(clock)];
    const bot = await start({ ...quiet, allowFrom: [ada.pubkey, robot.pubkey] });
    const old = ada.draft(14, "old", [["p", me]]);
    const sibling = await start({
      store: sqliteStore({ path: ":memory:" }),
      adapter: { privateKey: nsecEncode(robot.secret) },
    });
    const dropped = [];
    bot.on("receive.dropped", ({ reason }) => dropped.push(reason));
    expect((await sibling.send({ channel: "nostr", to: me, text: "beep" })).status).toBe("sent");
    for (const event of [
      mallory.wrap(me, ada.draft(14, "forged", [["p", me]])),
      mallory.sign(1059, "junk", [["p", me]]),
      mallory.sign(4, "junk?iv=", [["p", me]]),
      ada.wrap(me, { ...old, created_at: Math.floor((clock.now() - 8 * DAY) / 1000) }),
      ada.wrap(me, { ...ada.draft(14, "real", [["p", me]]), id: "f".repeat(64) }),
    ]) {
      await fake.home.take(event);
    }
    await until(() => expect(said(turns)).toEqual(["real"]));
    expect(turns[0].id).not.toBe("f".repeat(64));
    expect(dropped).toEqual(["bot"]);
  });

  it("reads a like and a dislike as emoji", async () => {
    const { start, fake, ada, me, turns, until } = await network();
    await start({ ...quiet, reactions: true });
    const tags = Object.entries({ p: me, e: "ab".repeat(32) });
    for (const content of ["+", "", "-", "🎉"]) {
      await fake.home.take(ada.wrap(me, ada.draft(7, content, tags)));
    }
    await until(() =>
      expect(turns.map(({ reaction }) => reaction.emoji)).toEqual(["👍", "👍", "👎", "🎉"]),
    );
  });

  it("downloads no file from a private address", async () => {
    const { start, probe, direct, shows } = await network();
    const onMessage = ({ message, download }) =>
      message.attachments &&
      download(message.attachments[0]).catch((error) => error.message.match(/private network/)[0]);
    await start({ onMessage, adapter: { allowPrivateUrls: false } });
    const attachment = { bytes: Buffer.from("hi"), mimeType: "text/plain" };
    await probe.say(direct, { text: "look", attachment });
    await shows(["private network"]);
  });
});

describe("options", () => {
  const secret = Buffer.alloc(32, 7);
  const valid = { privateKey: nsecEncode(secret), relays: ["ws://127.0.0.1:1"] };
  const pubkey = "ab".repeat(32);

  it.each([
    [{ privateKey: "" }, "privateKey is missing"],
    [{ privateKey: npubEncode(pubkey) }, "An npub is the public key"],
    [{ privateKey: valid.privateKey.slice(0, -1) }, /^nostr: privateKey must be a whole nsec1…/],
    [{ privateKey: "0".repeat(64) }, "privateKey must be"],
    [{ relays: [] }, "at least one"],
    [{ relays: ["127.0.0.1"] }, "relays[0] must be a full address"],
  ])("refuses %j", (wrong, words) => expect(() => nostr({ ...valid, ...wrong })).toThrow(words));

  it("reads a public key in each of its forms, and never quotes a secret one", () => {
    const { resolveTarget } = nostr({ ...valid, privateKey: ` ${secret.toString("hex")}\r\n` });
    const forms = [pubkey.toUpperCase(), `nostr:${npubEncode(pubkey)}`, nprofileEncode({ pubkey })];
    expect(forms.map((to) => resolveTarget(to).id)).toEqual([pubkey, pubkey, pubkey]);
    expect(() => resolveTarget(valid.privateKey)).toThrow(
      /^to must be an npub1…, an nprofile1… or/,
    );
  });
});
