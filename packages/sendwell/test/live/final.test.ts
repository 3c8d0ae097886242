import { describe, expect, it } from "vitest";
import { IMAGE, NOTICE, setUp } from "../receiving/world.ts";
import { begin, play, versions } from "./play.ts";

const STEPS = ["Half", 3000, " and half"];
const WHOLE = "Half and half";

function expectFreshSend(qa, others = []) {
  expect(versions(qa).at(0)).toEqual(["Half"]);
  expect(qa.texts()).toEqual([...others, WHOLE]);
  const methods = qa.calls.map(({ method }) => method);
  expect(methods.indexOf("delete")).toBeGreaterThan(methods.lastIndexOf("send"));
}

describe("the answer is sent afresh, and then the preview removed", () => {
  it.each([
    ["it has a file", {}, { extras: { media: IMAGE } }],
    ["the preview is old", { live: { staleAfterMs: 2000 } }, {}],
    ["the edit is refused", {}, { script: { edit: [403] } }],
  ])("when %s", async (_, platform, options) => {
    expectFreshSend((await play(STEPS, platform, options)).qa);
  });

  it("when a person has written below the preview", async () => {
    const { qa, clock, say } = await begin(STEPS);
    await clock.advance(1000);
    await say("1", "by the way");
    await clock.advance(5000);
    expectFreshSend(qa);
  });

  it("when the bot has written below the preview", async () => {
    const { qa, clock, bot } = await begin(STEPS);
    await clock.advance(1000);
    await bot.send({ channel: "qa", to: "1", text: "Reminder" });
    await clock.advance(5000);
    expectFreshSend(qa, ["Reminder"]);
  });

  it("when a person wrote below the preview between two attempts", async () => {
    const { qa, clock, bot, start, onMessage, events } = await begin(STEPS);
    await clock.advance(1000);
    bot.life.kill();
    const failing = await start({ onMessage: () => Promise.reject(new Error("not yet")) });
    expect(events["turn.failed"]).toHaveLength(1);
    qa.say("1", "hello?");
    await clock.settle();
    failing.life.kill();
    await start({ onMessage });
    await clock.advance(10_000);
    expectFreshSend(qa);
  });

  it("when it answers another message than the preview did", async () => {
    const { qa, clock, start, say, sleep } = await setUp();
    await start({
      async onMessage({ progress, message }) {
        await sleep(2000, progress("Half"));
        return { text: WHOLE, replyTo: message.id };
      },
    });
    const question = await say("1", "go");
    await clock.advance(5000);
    expectFreshSend(qa);
    expect(qa.messages()[0].replyToId).toBe(question.id);
  });

  it("when it is the failure notice, after attempts that shared one preview", async () => {
    const { qa, clock, start, say, sleep } = await setUp();
    await start({
      async *onMessage() {
        yield "Half";
        await sleep(2000);
        throw new Error("The model hung up");
      },
    });
    await say("1", "go");
    await clock.advance(20_000);
    expect([versions(qa), qa.texts()]).toEqual([[["Half"], [NOTICE]], [NOTICE]]);
  });

  it("when an edit that timed out could still land", async () => {
    const steps = ["Half", 2000, " and", 2000, " half"];
    expectFreshSend((await play(steps, {}, { script: { edit: ["hang"] } })).qa);
  });

  it("when someone has deleted the preview", async () => {
    const { qa, clock, events } = await begin(STEPS);
    await clock.advance(1000);
    qa.ledger.delete(qa.messages()[0]);
    await clock.advance(5000);
    expect([qa.texts(), events["preview.orphaned"]]).toEqual([[WHOLE], []]);
  });
});

describe("the answer stays in place", () => {
  it("with buttons, after a reaction and after the preview's own echo", async () => {
    const extras = { buttons: [{ label: "More", id: "more" }] };
    const { qa, clock } = await begin(STEPS, { echoes: true }, { extras, reactions: true });
    await clock.advance(1000);
    qa.react(qa.messages()[0], "👍");
    await clock.advance(5000);
    expect(versions(qa)).toEqual([["Half", WHOLE]]);
    expect(qa.messages()[0].buttons).toMatchObject([{ label: "More" }]);
  });

  it("however old its preview is, where that could not be removed", async () => {
    const { qa, clock, start, say, stream } = await setUp({ live: { staleAfterMs: 2000 } });
    const channel = qa.channel();
    const channels = [{ ...channel, send: { ...channel.send, delete: undefined } }];
    await start({ channels, onMessage: () => stream(...STEPS) });
    await say("1", "go");
    await clock.advance(5000);
    expect(versions(qa)).toEqual([["Half", WHOLE]]);
  });

  it("when its preview has grown too old to remove", async () => {
    const live = { staleAfterMs: 2000, removableForMs: 2000 };
    const { qa, clock, start, say, stream } = await setUp({ live });
    await start({ onMessage: () => stream(...STEPS) });
    await say("1", "go");
    await clock.advance(5000);
    expect(versions(qa)).toEqual([["Half", WHOLE]]);
  });

  it("and is sent when the platform says that it is not modified", async () => {
    const steps = ["Half", 2000, " and half", 500];
    const { qa, clock, bot } = await begin(steps, {}, { script: { edit: ["accept_then_reset"] } });
    const sent = [];
    bot.on("send.sent", ({ receipt }) => sent.push(receipt.platformMessageIds));
    await clock.advance(10_000);
    expect(qa.callsOf("edit")).toHaveLength(2);
    expect(versions(qa)).toEqual([["Half", WHOLE]]);
    expect(sent).toEqual([[qa.messages()[0].id]]);
  });

  it.each(["send", "edit"])("and is whole when the stream ends during a %s", async (method) => {
    const { qa, clock } = await begin(["Half", 2000, " and", 500, " half"]);
    const inFlight = qa.hold(method);
    await clock.advance(5000);
    inFlight.release();
    await clock.advance(5000);
    expect(versions(qa).map((texts) => texts.at(-1))).toEqual([WHOLE]);
  });
});

describe("a preview that may be left behind is reported", () => {
  it.each(["native_key", "none"])("and never created again, with %s", async (guarantee) => {
    const script = { send: ["accept_then_reset"] };
    const steps = ["Half", 2000, " and", 2000, " half"];
    const { qa, events } = await play(steps, { guarantee }, { script });
    expect(qa.texts()).toEqual(["Half", WHOLE]);
    expect(events["preview.orphaned"]).toMatchObject([{ channel: "qa", target: { id: "1" } }]);
  });

  it("when the platform refuses to remove it", async () => {
    const { qa, events } = await play(STEPS, {}, { script: { edit: [403], delete: [403] } });
    expect(qa.texts()).toEqual(["Half", WHOLE]);
    expect(events["preview.orphaned"]).toHaveLength(1);
  });

  it("unless it can be looked up", async () => {
    const script = { send: ["accept_then_reset"] };
    const { qa, events } = await play(STEPS, { guarantee: "reconcile" }, { script });
    expect([versions(qa), events["preview.orphaned"]]).toEqual([[["Half", WHOLE]], []]);
  });
});

it.each(["partial", "block", "native"])("lets no mass mention ping in %s mode", async (live) => {
  const mentions = "@everyone <@&42> <!channel>";
  const steps = [`**Hi** ${mentions} ${"a".repeat(700)}\n\n@every`, 2000, "one\n", 2000, mentions];
  // The formatted final is refused, so that its plain fallback is sent too.
  const { qa, clock, bot } = await begin(steps, {}, { live });
  await clock.advance(3500);
  qa.script("edit", 400);
  await clock.advance(5000);
  qa.script("send", 400);
  const { receipt } = await clock.until(
    bot.send({ channel: "qa", to: "1", text: `*${mentions}*` }),
  );
  await clock.until(bot.edit(receipt, `*${mentions}*!`));
  expect(
    versions(qa)
      .flat()
      .filter((text) => text.includes("everyone")).length,
  ).toBeGreaterThan(3);
  expect(qa.ledger.history().flatMap(({ pinged }) => pinged)).toEqual([]);
});

describe("the stay-silent marker", () => {
  const letters = (text) => [...text].flatMap((letter) => [letter, 1500]);

  it.each(["partial", "block", "native"])(
    "shows nothing, letter by letter, in %s",
    async (live) => {
      const { qa, heard } = await play(letters(" NO_REPLY\n"), {}, { live });
      expect([heard, versions(qa)]).toEqual([["go"], []]);
    },
  );

  it.each(["NOTE it", "NO", "NO_REPLY is a marker"])("does not swallow %j", async (text) => {
    expect((await play(letters(text))).qa.texts()).toEqual([text]);
  });
});
