import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { postgresStore } from "@sendwell/postgres";
import { hasPostgres, startPostgres } from "@sendwell/postgres/testing";
import { qaPlatform } from "@sendwell/qa";
import { createSendwell, sqliteStore } from "sendwell";
import { createInspector } from "sendwell/inspect";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { altered, DAY, file, paragraphs, parts, SHORT, scratchFolder } from "../sending/world.ts";

const server = hasPostgres("the inspector on PostgreSQL") ? await startPostgres() : undefined;
afterAll(() => server?.stop());
let schemas = 0;
const STORES = {
  SQLite: () => sqliteStore({ path: join(scratchFolder(), "state.db") }),
  ...(server && { PostgreSQL: () => postgresStore({ url: server.url, schema: `s${++schemas}` }) }),
};

const eventually = (read) => expect.poll(read, { timeout: 20_000, interval: 20 });
const counts = (byState) =>
  Object.fromEntries(Object.entries(byState).map(([state, { count }]) => [state, count]));

describe.each(Object.entries(STORES))("on %s", (_name, createStore) => {
  async function start({ qa: qaOptions = {}, channels, ...options } = {}) {
    const store = createStore();
    const qa = qaPlatform({ guarantee: "none", ...qaOptions });
    const logs = [];
    const logger = { warn: (fields) => logs.push(fields) };
    const bot = createSendwell({
      channels: channels?.(qa) ?? [qa.channel()],
      store,
      logger,
      ...options,
    });
    const inspector = createInspector({ store });
    await bot.start();
    onTestFinished(() => Promise.all([bot.stop({ drainMs: 0 }), inspector.close()]));
    const send = async (text, more = {}) =>
      (await bot.send({ channel: "qa", to: "42", text, ...more })).intentId;
    const texts = async (filter) => (await inspector.list(filter)).messages.map(({ text }) => text);
    const stateOf = async (id) => (await inspector.show(id)).state;
    const account = async () => (await inspector.status()).accounts[0];
    return { store, qa, bot, inspector, logs, send, texts, stateOf, account };
  }

  test("counts each state by account, with the age of its oldest", async () => {
    const { qa, inspector, send } = await start({
      channels: (qa) => [qa.channel(), qa.channel({ accountId: "default-2" })],
    });
    qa.script("send", "reset", 403, 403);
    const held = await send("held");
    await send("failed");
    await send("failed too", { accountId: "default-2" });
    await send("sent");
    await send("later", { sendAt: Date.now() + DAY, waitMs: 0 });
    const { accounts, needsAttention } = await inspector.status();
    expect(accounts.map(({ outbound }) => counts(outbound))).toEqual([
      { held: 1, failed: 1, sent: 1, scheduled: 1 },
      { failed: 1 },
    ]);
    expect(accounts[0].outbound.held.oldestAt).toBe((await inspector.show(held)).createdAt);
    expect(accounts[0]).toMatchObject({ running: true, problems: [] });
    expect(needsAttention).toBe(true);
  });

  test("counts stay exact through thousands of sends, resends, erasing and pruning", async () => {
    const { qa, inspector, send, account, stateOf } = await start();
    const burst = (count, chat) =>
      Promise.all(
        Array.from({ length: count }, (_, at) => send("x", { to: `${chat}${at % 100}` })),
      );
    qa.script("send", 403);
    const failed = await send("first");
    await burst(1100, "a");
    await inspector.retry(failed);
    await eventually(() => stateOf(failed)).toBe("sent");
    expect(counts((await account()).outbound)).toEqual({ sent: 1101 });
    expect(await inspector.erase({ channel: "qa", chat: "a1" })).toBe(11);
    expect(counts((await account()).outbound)).toEqual({ sent: 1090 });
    await eventually(async () => {
      await inspector.prune({ olderThanMs: 0 });
      return (await account()).outbound;
    }).toEqual({});
    await burst(5, "b");
    expect(counts((await account()).outbound)).toEqual({ sent: 5 });
  });

  test("lists both directions newest first, by page and by filter", async () => {
    const { qa, inspector, send, texts } = await start({ onMessage: () => undefined });
    await send("one");
    qa.say("42", "two");
    await eventually(() => texts({ state: "done" })).toEqual(["two"]);
    qa.script("send", 403);
    await send("three", { to: "421" });
    await send("four", { threadId: "t" });

    const first = await inspector.list({}, { limit: 3 });
    const second = await inspector.list({}, { limit: 3, cursor: first.next });
    expect(first.messages.map(({ text }) => text)).toEqual(["four", "three", "two"]);
    expect(second).toEqual({ messages: [expect.objectContaining({ text: "one" })] });
    expect(await texts({ chat: 42 })).toEqual(["four", "two", "one"]);
    expect(await texts({ state: ["failed", "done"] })).toEqual(["three", "two"]);
    expect(await texts({ channel: "qa", direction: "inbound" })).toEqual(["two"]);
    expect(await texts({ reason: "403" })).toEqual(["three"]);
    expect(await texts({ until: 1 })).toEqual([]);
    await expect(texts({ channel: "slack" })).rejects.toThrow("It knows: qa/default");
    await expect(texts({ status: "held" })).rejects.toThrow('no field "status"');
  });

  test("tells one story from the inbound event, through each attempt, to the receipt", async () => {
    const { qa, inspector, texts } = await start({
      async onMessage({ attempt, send }) {
        if (attempt === 1) throw new Error("the model is down");
        await send("looking");
        qa.script("send", "refuse");
        return "the answer";
      },
    });
    qa.say("42", "the question");
    await eventually(() => texts({ state: "sent" })).toEqual(["the answer", "looking"]);
    const [reply, , event] = (await inspector.list()).messages;
    const { timeline, related, platformMessageIds } = await inspector.show(reply.id);
    const stepsOf = (id) => timeline.filter((step) => step.id === id).map(({ what }) => what);
    expect(stepsOf(event.id)).toEqual(["received", "turn_failed", "handled"]);
    expect(stepsOf(reply.id)).toEqual(["queued", "attempt_failed", "sent"]);
    expect(timeline[1].detail).toContain("the model is down");
    expect(related.map(({ text }) => text)).toEqual(["the question", "looking"]);
    expect(platformMessageIds).toEqual([qa.messages("42")[1].id]);
    expect((await inspector.show(event.id)).timeline).toEqual(timeline);
  });

  test("marking as sent repeats nothing, and lets the later parts go", async () => {
    const { qa, inspector, send, stateOf } = await start({ qa: SHORT });
    qa.script("send", "ok", "accept_then_reset");
    await send(paragraphs(3), { idempotencyKey: "job-7" });
    expect(await inspector.resolve("job-7")).toEqual({ matched: 1, changed: 1, skipped: [] });
    await eventually(() => stateOf("job-7")).toBe("sent");
    expect(qa.texts("42")).toEqual(parts(3));
    expect((await inspector.resolve("job-7")).skipped[0].reason).toContain("It is sent");
  });

  test("a bulk retry asks first, touches only what it asked about, and keeps the order", async () => {
    const { qa, inspector, send } = await start();
    qa.script("send", 403, "reset", 403, 403);
    for (const text of ["a", "b", "c"]) await send(text);
    const filter = { state: ["held", "failed"] };
    expect((await inspector.retry(filter, { confirm: () => false })).changed).toBe(0);
    const plans = [];
    const confirm = async (plan) => plans.push(plan) && Boolean(await send("late"));
    expect((await inspector.retry(filter, { confirm })).changed).toBe(3);
    expect(plans).toEqual([{ count: 3, mayDuplicate: 1 }]);
    await eventually(() => qa.texts("42")).toEqual(["a", "b", "c"]);
    await expect(inspector.discard({ channel: "qa" })).rejects.toThrow("names a state");
  });

  test("a pause holds messages and is logged, a discarded one never goes, and resume sends the rest", async () => {
    const { qa, inspector, send, logs, account, stateOf } = await start();
    await inspector.pause({ channel: "qa" }, { reason: "Bad release" });
    await eventually(() => logs.map(({ event }) => event)).toEqual(["account.paused"]);
    const unwanted = await send("unwanted", { waitMs: 0 });
    await send("wanted", { waitMs: 0 });
    expect(await account()).toMatchObject({
      problems: ["Paused: Bad release"],
      outbound: { queued: { count: 2 } },
    });
    await inspector.discard(unwanted);
    expect(qa.texts("42")).toEqual([]);
    expect(await inspector.resume({})).toEqual(["qa/default"]);
    await eventually(() => qa.texts("42")).toEqual(["wanted"]);
    expect(await stateOf(unwanted)).toBe("cancelled");
  });

  test("a dead letter shows its reason and its notice, and is replayed", async () => {
    let isBroken = true;
    const { qa, inspector, texts } = await start({
      onMessage: () => (isBroken ? Promise.reject(new Error("bad prompt")) : "mended"),
      failureNotice: "sorry",
    });
    qa.say("42", "hi");
    await eventually(() => texts({ state: "dead" })).toEqual(["hi"]);
    const [{ id }] = (await inspector.list({ state: "dead" })).messages;
    expect(await inspector.show(id)).toMatchObject({
      reason: expect.stringContaining("bad prompt"),
      related: [{ text: "sorry" }],
    });
    isBroken = false;
    await inspector.retry({ state: "dead" });
    await eventually(() => qa.texts("42")).toEqual(["sorry", "mended"]);
  });

  test("erasing a chat takes its messages, files, buttons and state, and nobody else's", async () => {
    const { qa, store, inspector, send, texts } = await start({
      async onMessage({ state }) {
        const count = ((await state.get("count")) ?? 0) + 1;
        state.set("count", count);
        return `count ${count}`;
      },
    });
    for (const chat of ["42", "421"]) qa.say(chat, "hi");
    await eventually(() => texts({ state: "sent" })).toHaveLength(2);
    const extras = { media: file("a.txt"), buttons: [{ id: "ok", label: "OK" }], threadId: "t" };
    const id = await send("later", { ...extras, sendAt: Date.now() + DAY, waitMs: 0 });
    expect(await inspector.erase({ channel: "qa", chat: 42 })).toBe(3);
    expect(await texts({})).toEqual(["count 1", "hi"]);
    for (const chat of ["42", "421"]) qa.say(chat, "again");
    await eventually(() => [qa.texts("42")[1], qa.texts("421")[1]]).toEqual(["count 1", "count 2"]);
    const session = await store.open({ changed() {} });
    expect(await session.readBlob(id, 0)).toBeUndefined();
    expect((await session.listEntries("buttons", "", 0)).size).toBe(0);
    await session.close();
  });

  test("shows no credential, prepared value, edit token or raw event", async () => {
    const { qa, inspector, send, texts } = await start({
      channels: (qa) => [
        altered(qa.channel(), {
          send: {
            prepare: async () => ({ data: "PRIVATE upload" }),
            async send(_ctx, unit) {
              if (unit.payload.text === "fine")
                return { platformMessageId: "1", editToken: "PRIVATE" };
              throw new Error("POST /qa-secret-token/send failed");
            },
          },
        }),
      ],
      onMessage: () => "fine",
    });
    qa.say("42", "hi", { hidden: { note: "PRIVATE" } });
    await send("broken");
    await eventually(() => texts({ state: "sent" })).toEqual(["fine"]);
    const { messages } = await inspector.list();
    const details = await Promise.all(messages.map(({ id }) => inspector.show(id)));
    const shown = JSON.stringify([await inspector.status(), messages, details]);
    expect(shown).toContain("[redacted]");
    expect(shown).not.toMatch(/PRIVATE|qa-secret-token|sendwell:\w+@/);
  });

  test("notices from outside a bot that sends but cannot receive, and one that has stopped", async () => {
    const { qa, bot, inspector, send, account, stateOf } = await start({
      onMessage: () => "hello",
    });
    qa.say("42", "hi");
    await eventually(() => qa.texts("42")).toEqual(["hello"]);
    await eventually(
      async () => (await inspector.status({ maxSilenceMs: 1 })).accounts[0].problems,
    ).toEqual(["Nothing has been received for too long"]);
    qa.script("poll", ...Array(50).fill(409));
    qa.say("42", "ends the open poll");
    await eventually(async () => (await account()).problems).toEqual([
      expect.stringMatching(/^Cannot receive: /),
    ]);
    expect(await stateOf(await send("still sending"))).toBe("sent");
    await bot.stop({ drainMs: 0 });
    expect(await account()).toMatchObject({ running: false, problems: ["No bot is running"] });
  });

  test("watches new messages and the changes of old ones, and charts them", async () => {
    const { qa, inspector, send } = await start();
    qa.script("send", "reset");
    const held = await send("old");
    const [stop, ready, seen] = [new AbortController(), Promise.withResolvers(), []];
    const watching = (async () => {
      const how = { signal: stop.signal, onReady: ready.resolve };
      for await (const { text } of inspector.watch({ state: "sent" }, how)) seen.push(text);
    })();
    await ready.promise;
    await inspector.resolve(held);
    await send("new");
    await eventually(() => seen).toEqual(["old", "new"]);
    stop.abort();
    await watching;
    const busy = (await inspector.activity({ windowMs: DAY })).filter(({ outbound }) => outbound);
    expect(busy.reduce((sum, { outbound }) => sum + outbound, 0)).toBe(2);
    expect(busy.at(-1).latencyMs.p50).toBeGreaterThanOrEqual(0);
  });

  test("does not create a store", async () => {
    const inspector = createInspector({ store: createStore() });
    await expect(inspector.status()).rejects.toMatchObject({ code: "not_found" });
    await expect(inspector.list()).rejects.toMatchObject({ code: "not_found" });
  });
});

test("reading leaves a SQLite store's folder as it was", async () => {
  const folder = scratchFolder();
  const store = sqliteStore({ path: join(folder, "new", "state.db") });
  const inspector = createInspector({ store });
  await expect(inspector.status()).rejects.toThrow("There is no store");
  expect(existsSync(join(folder, "new"))).toBe(false);

  const bot = createSendwell({ channels: [qaPlatform().channel()], store });
  await bot.start();
  const { intentId } = await bot.send({ channel: "qa", to: "42", text: "hi" });
  await bot.stop();
  const snapshot = () =>
    readdirSync(join(folder, "new")).map((name) => [
      name,
      readFileSync(join(folder, "new", name), "hex"),
    ]);
  const before = snapshot();
  await Promise.all([inspector.status(), inspector.list(), inspector.show(intentId)]);
  await inspector.close();
  expect(snapshot()).toEqual(before);
});

test("a SQLite search finds every row across the windows of a long scan, either way", async () => {
  const store = sqliteStore({ path: join(scratchFolder(), "state.db") });
  const session = await store.open({ changed() {} });
  const idOf = (at) => String(at).padStart(6, "0");
  const rare = [0, 9999, 10_000, 10_001, 10_002, 20_000, 20_001];
  const state = { status: "sent", queued: false, dueAt: null, finishedAt: 1, progress: "{}" };
  const rows = Array.from({ length: 20_002 }, (_, at) => {
    const lane = rare.includes(at) ? "qa/default/rare" : "qa/default/usual";
    return { ...state, id: idOf(at), key: null, revision: 0, body: "{}", lane };
  });
  await session.commit(rows.map((row) => ({ op: "add", queue: "outbox", row })));
  const view = await store.attach();
  const find = async (oldestFirst) =>
    (await view.search({ under: ["qa/default/rare"], oldestFirst, limit: 50 })).map(({ id }) => id);
  expect(await find(true)).toEqual(rare.map(idOf));
  expect(await find(false)).toEqual(rare.map(idOf).reverse());
  await Promise.all([view.close(), session.close()]);
});
