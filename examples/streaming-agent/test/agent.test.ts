import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { slack } from "@sendwell/slack";
import { telegram } from "@sendwell/telegram";
import { MockLanguageModelV4 } from "ai/test";
import { createSendwell, sqliteStore } from "sendwell";
import { describe, expect, it, onTestFinished } from "vitest";
import { startFakeSlack } from "../../../channels/slack/test/fake/fake-slack.ts";
import { startFakeTelegram } from "../../../channels/telegram/test/fixture.ts";
import { agent } from "../src/agent.ts";

const PATIENCE = { timeout: 20_000, interval: 10 };
const usage = { inputTokens: {}, outputTokens: {} };
const finish = (unified) => ({ type: "finish", finishReason: { unified }, usage });

/** One step of the model. It writes each string, and waits for each promise. */
async function* writes(...pieces) {
  yield { type: "text-start", id: "text" };
  for (const piece of pieces) {
    if (typeof piece === "string") yield { type: "text-delta", id: "text", delta: piece };
    else if (piece instanceof Error) return yield { type: "error", error: piece };
    else await piece;
  }
  yield* [{ type: "text-end", id: "text" }, finish("stop")];
}

function proposes(reminder) {
  const call = { toolCallId: "1", toolName: "proposeReminder", input: JSON.stringify(reminder) };
  return [{ type: "tool-call", ...call }, finish("tool-calls")];
}

describe.each(["telegram", "slack"])("on %s", (name) => {
  async function setUp(...steps) {
    const fakes = {
      telegram: await startFakeTelegram({ rateLimits: false }),
      slack: await startFakeSlack({ rateLimits: false }),
    };
    const folder = await mkdtemp(join(tmpdir(), "sendwell-agent-"));
    const doStream = async () => ({ stream: ReadableStream.from(steps.shift()) });
    const model = new MockLanguageModelV4({ doStream });
    const bot = createSendwell({
      channels: [telegram(fakes.telegram.options), slack(fakes.slack.options)],
      store: sqliteStore({ path: join(folder, "state.db") }),
      onMessage: agent(model),
      logger: false,
    });
    onTestFinished(async () => {
      await bot.stop({ drainMs: 0 });
      await Promise.all([fakes.telegram.stop(), fakes.slack.stop()]);
      await rm(folder, { recursive: true });
    });
    async function start() {
      await bot.start();
      const receiver = () => bot.health().find(({ channel }) => channel === name).receiver;
      await expect.poll(receiver, PATIENCE).toEqual({ status: "up" });
    }
    await start();
    const { probe } = fakes[name];
    const chat = await probe.conversation("direct");
    const texts = async () => (await probe.messages(chat)).map(({ text }) => text);
    return {
      bot,
      model,
      texts,
      restart: () => bot.stop().then(start),
      say: (text) => probe.say(chat, { text }),
      click: async (label) => probe.click((await probe.messages(chat))[0], label),
      shows: (...expected) => expect.poll(texts, PATIENCE).toEqual(expected),
    };
  }

  it("shows the answer while it is written, and remembers it", async () => {
    const rest = Promise.withResolvers();
    const steps = [writes("It is **Par", rest.promise, "is**."), writes("Yes.")];
    const { say, shows, model } = await setUp(...steps);
    await say("The capital of France?");
    await shows("It is Par");
    rest.resolve();
    await shows("It is Paris.");
    await say("Sure?");
    await shows("It is Paris.", "Yes.");
    const said = model.doStreamCalls[1].prompt.slice(1).map(({ content }) => content[0].text);
    expect(said).toEqual(["The capital of France?", "It is **Paris**.", "Sure?"]);
  });

  it("asks the model again when it fails in mid-answer", async () => {
    const { say, shows } = await setUp(writes("Half", new Error("overloaded")), writes("Whole"));
    await say("Hello");
    await shows("Whole");
  });

  const asked = ["Remind you in 0 min: tea?", "Please approve."];
  async function propose() {
    const world = await setUp(proposes({ text: "tea", minutes: 0 }), writes("Please approve."));
    await world.say("Remind me of tea");
    await world.shows(...asked);
    return world;
  }

  it("sets a reminder at the first click, also after a restart", async () => {
    const { bot, restart, click, texts } = await propose();
    await restart();
    const dropped = new Promise((resolve) =>
      bot.on("receive.dropped", ({ reason }) => reason === "already_clicked" && resolve(reason)),
    );
    await click("Approve");
    await click("Approve");
    await dropped;
    const later = async () => (await texts()).slice(asked.length).sort();
    await expect.poll(later, PATIENCE).toEqual(["Reminder set.", "Reminder: tea"]);
  });

  it("sets none when it is declined", async () => {
    const { click, shows } = await propose();
    await click("Decline");
    await shows(...asked, "No reminder set.");
  });
});
