import { createSendwell, sqliteStore } from "sendwell";
import { createOutbox, sendDurableMessageBatch } from "sendwell/channel-outbound";
import { createInspector } from "sendwell/inspect";
import { describe, expect, it, vi } from "vitest";
import { NOTICE, setUp } from "../receiving/world.ts";
import { createWorld, HOUR, inline, startWorld } from "../sending/world.ts";

// What plain JavaScript lets through, and the compiler would have refused.

const refusal = (code, words) => ({ code, message: expect.stringContaining(words) });
const accepts = { send: async () => ({}) };

function thrownBy(make) {
  try {
    make();
  } catch (error) {
    return error;
  }
}

describe("unknown keys", () => {
  it("are refused by a store, which would otherwise open its default file", () => {
    expect(thrownBy(() => sqliteStore({ file: "bot.db" }))).toMatchObject(
      refusal("invalid_option", 'sqliteStore has no "file". It takes: path.'),
    );
  });

  it.each([
    [{ topic: "t" }, "invalid_option", '"topic". Did you mean "threadId"?'],
    [{ button: [] }, "invalid_option", '"button". Did you mean "buttons"?'],
    [{ colour: "red" }, "invalid_option", '"colour". It takes: channel,'],
    [{ payloads: [{ txet: "x", sendAt: 1 }] }, "invalid_message", '"txet". Did you mean "text"?'],
    [{ payloads: [new Response("x")] }, "invalid_message", "not Response"],
    [{ media: { path: "a", fileName: "b" } }, "invalid_message", 'Did you mean "filename"?'],
    [{ buttons: [{ label: "a", id: "a", onse: true }] }, "invalid_message", '"once"?'],
    [{ poll: { question: "q", option: [] } }, "invalid_message", '"options"?'],
    [{ card: { title: "t", image: "x" } }, "invalid_message", '"imageUrl"?'],
    [{ sendAt: 1_900_000_000 }, "invalid_option", "looks like seconds"],
    [{ sendAt: 60_000 }, "invalid_option", "looks like a delay"],
  ])("send refuses %j", async (wrong, code, words) => {
    const w = await startWorld();
    await expect(w.enqueue("x", wrong)).rejects.toMatchObject(refusal(code, words));
    expect(w.rows("SELECT id FROM outbox")).toEqual([]);
  });

  it("lets through undefined values, a spread attachment and the lower level's own keys", async () => {
    const w = await startWorld();
    const media = { kind: "file", id: "7", size: 1, filename: "a.txt", data: new Uint8Array(1) };
    const { receipt } = await w.send("x", { topic: undefined, media });
    const batch = { outbox: w.bot, live: "off", channel: "qa", to: "42", text: "y" };
    expect(await w.outcome(sendDurableMessageBatch(batch))).toMatchObject({ status: "sent" });
    const wrong = refusal("invalid_option", '"waitMs"?');
    await expect(w.bot.edit(receipt, "z", { wait: 0 })).rejects.toMatchObject(wrong);
    await expect(w.bot.delete(receipt, { wait: 0 })).rejects.toMatchObject(wrong);
    await expect(w.bot.react(receipt, "👍", { wait: 0 })).rejects.toMatchObject(wrong);
  });

  it.each([
    ["a misnamed text", () => ({ content: "x" }), '"content". Did you mean "text"?'],
    ["a Response", () => new Response("x"), "not Response"],
    ["a misspelt option", ({ send }) => send("x", { sendat: 1 }), 'Did you mean "sendAt"?'],
  ])("a turn with %s fails, and says why", async (_, onMessage, words) => {
    const { qa, clock, start, say, events } = await setUp();
    await start({ onMessage });
    await say("1", "hi");
    await clock.advance(60_000);
    expect(events["turn.dead"][0].reason).toContain(words);
    expect(qa.texts()).toEqual([NOTICE]);
  });

  it("takes a returned send for no reply", async () => {
    const { qa, start, say, events } = await setUp();
    await start({ onMessage: ({ send }) => send("x") });
    await say("1", "hi");
    expect([qa.texts(), events["turn.failed"]]).toEqual([["x"], []]);
  });

  it("refuses a bot's options", () => {
    const channels = [inline(accepts)];
    expect(thrownBy(() => createSendwell({ channels, onmessage() {} }))).toMatchObject(
      refusal("invalid_option", 'Did you mean "onMessage"?'),
    );
    expect(() => createOutbox({ channels, beforesend() {} })).toThrow('"beforeSend"?');
  });

  it.each([
    [{ rateLimit: [] }, "rateLimits"],
    [{ capabilities: { threads: true } }, "thread"],
    [{ unknownSend: { atleastOnce: [] } }, "atLeastOnce"],
    [{ receive: { polling: true } }, "poll"],
    [{ render: { media: { maxbytes: 1 } } }, "maxBytes"],
    [{ rateLimits: [{ scope: "account", count: 1, perMs: 1, target: [] }] }, "targets"],
  ])("refuses an adapter with %j", (wrong, meant) => {
    expect(thrownBy(() => inline(accepts, wrong))).toMatchObject(
      refusal("invalid_adapter", `Did you mean "${meant}"?`),
    );
  });

  it("leaves a class its own fields", () => {
    class Sender {
      client = {};
      async send() {}
    }
    expect(inline(new Sender()).send.client).toEqual({});
  });
});

describe("what an adapter's send returns", () => {
  const repeats = { unknownSend: { nativeKeyWindowMs: HOUR, atLeastOnce: ["system", "reply"] } };

  it.each([
    ["a string", "12"],
    ['an object with "id"', { id: "12" }],
    ["a Response with status 500", new Response(null, { status: 500 })],
    ["a number", [{ platformMessageId: "1" }, 2]],
    ["null", null],
  ])("holds %s, and never repeats it", async (words, returned) => {
    const send = vi.fn(async () => returned);
    const classifyError = () => ({ kind: "transient", certainty: "not_sent" });
    const w = await startWorld({}, { channels: [inline({ send, classifyError }, repeats)] });
    const { status, failure } = await w.send("x", { onUnknown: "resend" });
    expect([status, send.mock.calls.length]).toEqual(["unknown", 1]);
    expect(failure.message).toMatch(new RegExp(`returned ${words}.*Return \\{ platformMessageId`));
  });

  it.each([[undefined], [{}], [{ url: "u" }], [{ platformMessageId: 12, ok: true }]])(
    "counts %j as sent",
    async (returned) => {
      const w = await startWorld({}, { channels: [inline({ send: async () => returned })] });
      expect(await w.send("x")).toMatchObject({ status: "sent" });
    },
  );

  it.each([
    ["partial", 2],
    ["block", 1],
  ])("does not take a %s preview for shown, nor repeat it", async (live, calls) => {
    const { qa, clock, start, say, stream, events } = await setUp();
    const channel = qa.channel();
    const send = vi.fn(async () => "12");
    const bot = await start({
      live,
      channels: [
        {
          ...inline({ send, edit: send }, repeats),
          receive: channel.receive,
          live: { modes: [live] },
        },
      ],
      onMessage: () => stream(`${"One. ".repeat(400)}\n\nTwo\nand`, 5000, " more.\n\nThree", 5000),
    });
    await say("1", "hi");
    await clock.advance(HOUR);
    expect(events.error[0].reason).toContain("returned a string");
    expect([send.mock.calls.length, (await bot.held()).length]).toEqual([calls, 1]);
  });
});

it("answers a turn before its reminder, unless told to wait for that", async () => {
  const { qa, clock, start, say } = await setUp();
  await start({
    async onMessage({ message, send }) {
      const waitMs = message.body.text === "wait" ? 10_000 : undefined;
      return (await send("reminder", { sendAt: clock.now() + 5000, waitMs })).status;
    },
  });
  await say("1", "go");
  await say("2", "wait");
  await clock.advance(6000);
  expect(qa.texts("1")).toEqual(["queued", "reminder"]);
  expect(qa.texts("2")).toEqual(["reminder", "sent"]);
});

describe("inbound events", () => {
  const sound = {
    id: "1",
    target: { kind: "direct", id: "2" },
    sender: { id: "5" },
    body: { text: "a" },
  };
  const event = (change = {}) => ({ type: "message", message: { ...sound, ...change } });

  async function polling(pages, options = {}) {
    const w = createWorld();
    const [heard, cursors] = [[], []];
    function poll(_, cursor) {
      cursors.push(cursor);
      return pages.shift() ?? new Promise(() => {});
    }
    const channels = [inline(accepts, { receive: { poll } })];
    await w.start({ channels, onMessage: ({ message }) => void heard.push(message), ...options });
    await w.clock.advance(5000);
    return { w, heard, cursors };
  }

  async function listed(w, filter = {}) {
    const inspector = await createInspector({ store: sqliteStore({ path: w.path }) });
    const { messages } = await inspector.list(filter);
    await inspector.close();
    return messages;
  }

  it("have their numeric ids made strings", async () => {
    const numeric = {
      id: 1,
      target: { kind: "direct", id: 2n, threadId: null },
      sender: { id: 5 },
    };
    const events = [event({ ...numeric, raw: { id: 1 } })];
    const { heard } = await polling([{ events }], { allowFrom: ["5"] });
    expect(heard).toMatchObject([{ ...sound, raw: { id: 1 } }]);
    expect(heard[0].target).toEqual(sound.target);
  });

  it.each([
    ["message.target.kind must be one of", event({ target: { kind: "private", id: "2" } })],
    ["message.body must be { text }", event({ body: "a" })],
    ["belongs in message.body", event({ body: undefined, text: "a" })],
    ["message.id is missing", event({ id: undefined })],
    ["message.sender.id must be", event({ sender: { id: 2 ** 60 } })],
    ["message.target must be", event({ target: undefined })],
    ["must be JSON", event({ raw: { id: 1n } })],
    ["type must be", sound],
    ["must be an object", null],
  ])("are set aside once, and alone, when: %s", async (words, bad) => {
    const pages = [
      { events: [bad, event({ id: "9" })], cursor: "a" },
      { events: [bad, event()], cursor: "b" },
    ];
    const { w, heard, cursors } = await polling(pages, { ackPolicy: "after_agent_dispatch" });
    const named = [{ reason: expect.stringContaining(words) }];
    expect([heard.map(({ id }) => id), cursors.at(-1)]).toEqual([["9", "1"], "b"]);
    expect(w.logs).toMatchObject(named);
    expect(await listed(w, { state: "dropped" })).toMatchObject(named);
  });

  it("must come from poll in a page", async () => {
    const { w } = await polling([[event()]]);
    expect(w.logs[0].failure.message).toContain("receive.poll must return { events, cursor }");
  });

  it("are left out of a list if they are echoes, unless dropped ones are asked for", async () => {
    const events = [
      event({ sender: { id: "0", isSelf: true } }),
      event({ id: "2", sender: { id: "3", isBot: true } }),
    ];
    const { w } = await polling([{ events }]);
    expect(await listed(w)).toMatchObject([{ sender: "3" }]);
    expect(await listed(w, { state: "dropped" })).toHaveLength(2);
  });
});

it("logs where a handler threw, without credentials, and stores only why", async () => {
  const w = await startWorld(
    {},
    {
      onMessage() {
        const error = new Error("kaboom");
        error.stack += "\n    at load (https://host.example/qa-secret-token/a.js:1:1)";
        throw error;
      },
    },
  );
  w.qa.say("1", "hi");
  await w.clock.advance(60_000);
  expect(w.logs[0]).toMatchObject({
    reason: "kaboom",
    stack: expect.stringMatching(/^ +at .*mistakes\.test\.ts/),
  });
  expect(w.logs[0].stack).toContain("/[redacted]/a.js");
  expect(
    JSON.stringify([await w.bot.deadLetters(), w.rows("SELECT * FROM inbox"), w.qa.texts()]),
  ).not.toContain("mistakes");
});

it("says on exit that a polling bot was never started, and leaves no listener", async () => {
  const before = process.listeners("beforeExit");
  const added = () => process.listeners("beforeExit").filter((one) => !before.includes(one));
  const warn = vi.fn();
  const poll = () => new Promise(() => {});
  const make = (receive) =>
    createSendwell({
      channels: [inline(accepts, { receive })],
      store: sqliteStore({ path: ":memory:" }),
      logger: { warn },
      onMessage() {},
    });
  make({ poll, webhook: { verify: () => true, parse: () => [] } });
  const started = make({ poll });
  await started.start();
  expect(added()).toEqual([]);
  await started.stop();

  make({ poll });
  for (const listener of added()) listener(0);
  expect(warn.mock.calls).toMatchObject([
    [{ reason: expect.stringContaining("bot.start()") }, expect.any(String)],
  ]);
  expect(added()).toEqual([]);
});
