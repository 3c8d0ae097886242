import { expect, it } from "vitest";
import { setUp } from "../receiving/world.ts";
import { begin, paragraph, versions } from "./play.ts";

const PARTS = ["a", "b", "c"].map(paragraph);
const STEPS = PARTS.flatMap((part) => [part.slice(0, 9), 1200, `${part.slice(9)}\n\n`, 1200]);
const limit = { size: 750, unit: "utf16" };

/** Kills a streaming bot at one step and starts another. Gives nothing if there is no such step. */
async function killAt(step, platform, live) {
  const { qa, clock, start, say, stream, events, session } = await setUp({ limit, ...platform });
  const options = { live, onMessage: (turn) => stream(...STEPS, turn.progress("Thinking") ?? "") };
  const first = await start(options);
  first.life.dieAtStep = first.life.steps + step;
  await say("1", "go");
  await clock.advance(10_000);
  if (!first.life.isDead) return undefined;
  const records = await session.listEntries("previews", "", clock.now());
  const wasInDoubt = [...records.values()].some((json) => JSON.parse(json).creating);
  await start(options);
  await clock.advance(120_000);
  expect(await session.listEntries("previews", "", clock.now())).toEqual(new Map());
  return { qa, wasInDoubt, reports: events["preview.orphaned"].length };
}

it.each([
  ["partial", { guarantee: "native_key" }],
  ["partial", { guarantee: "reconcile", connects: true }],
  ["partial", { live: { staleAfterMs: 1000 } }],
  ["block", { guarantee: "native_key", edits: false }],
  ["block", { guarantee: "reconcile", edits: false }],
  ["progress", { guarantee: "native_key" }],
  ["native", { guarantee: "reconcile", live: { appends: true } }],
  ["native", { live: { ephemeral: true } }],
])(
  "leaves one whole answer when killed at any point of a %s stream, on %j",
  async (live, platform) => {
    let step = 1;
    for (; ; step++) {
      const outcome = await killAt(step, platform, live);
      if (!outcome) break;
      const { qa, wasInDoubt, reports } = outcome;
      const texts = qa.texts();
      const at = `killed at step ${step}`;
      expect(reports, at).toBeLessThanOrEqual(Number(wasInDoubt));
      if (texts.length === PARTS.length) {
        expect(texts, at).toEqual(PARTS);
        expect(
          qa.messages().filter(({ streaming }) => streaming),
          at,
        ).toEqual([]);
      } else {
        const withoutOne = texts.map((_, index) => texts.toSpliced(index, 1));
        expect(withoutOne, at).toContainEqual(PARTS);
        expect([reports, platform.guarantee === "reconcile"], at).toEqual([1, false]);
      }
    }
    expect(step).toBeGreaterThan(12);
  },
);

it("removes the preview after a kill between the fresh send and the clean-up", async () => {
  const script = { edit: [403], delete: ["hang"] };
  const { qa, clock, bot, start, heard } = await begin(["Half", 2000, " and half"], {}, { script });
  await clock.advance(3000);
  expect(qa.texts()).toEqual(["Half", "Half and half"]);
  bot.life.kill();
  await start();
  await clock.advance(120_000);
  expect([qa.texts(), heard]).toEqual([["Half and half"], ["go"]]);
});

it("removes the surplus when the rerun's answer is shorter", async () => {
  const { qa, clock, bot, start } = await begin([...STEPS, 60_000], { limit });
  await clock.advance(10_000);
  expect(qa.texts()).toHaveLength(3);
  bot.life.kill();
  await start({ onMessage: () => "Short" });
  expect([qa.texts(), versions(qa).length]).toEqual([["Short"], 3]);
});

it("looks for a preview in doubt once a slow connection is up", async () => {
  const platform = { guarantee: "reconcile", connects: true };
  const script = { send: ["accept_then_hang"] };
  const { qa, clock, bot, start, sleep } = await begin(["Half", 2000], platform, { script });
  await clock.advance(1000);
  bot.life.kill();
  qa.script("connect", (_, accept) => sleep(2000).then(accept));
  await start({ onMessage: () => "Whole" });
  await clock.advance(5000);
  expect(versions(qa)).toEqual([["Half", "Whole"]]);
});

it("does not trust what a preview showed before an edit", async () => {
  const { qa, clock, bot, start } = await begin(["Half", 2000, " and half", 60_000]);
  await clock.advance(3000);
  bot.life.kill();
  await start({ onMessage: () => "Half" });
  expect(versions(qa)).toEqual([["Half", "Half and half", "Half"]]);
});

it("makes no more updates once another worker holds the conversation", async () => {
  const { qa, clock, start, say, stream, session } = await setUp();
  let holds = true;
  session.holds = () => holds;
  await start({ onMessage: () => stream("a", 2000, "b", 2000, "c", 60_000) });
  await say("1", "go");
  await clock.advance(3000);
  holds = false;
  await clock.advance(5000);
  expect(versions(qa)).toEqual([["a", "ab"]]);
});
