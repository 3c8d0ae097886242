import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { expect, test } from "vitest";
import { createWorld, HOUR, MINUTE, parts, SHORT, startWorld } from "../sending/world.ts";

// Each sample holds the same story: a message with a key was sent, one is held, a file is scheduled,
// one is half sent with another behind it, one turn is done, and the next was cut off.
const FOLDER = join(import.meta.dirname, "formats");
const SAMPLES = readdirSync(FOLDER);

test("the present format has a sample", async () => {
  const [{ user_version: version }] = (await startWorld()).rows("PRAGMA user_version");
  expect(SAMPLES).toContain(`${version}.sql`);
});

test.each(SAMPLES)("a store of format %s opens whole, and its work goes on", async (sample) => {
  const w = createWorld({ ...SHORT, guarantee: "none" });
  const db = new DatabaseSync(w.path);
  db.exec(readFileSync(join(FOLDER, sample), "utf8"));
  db.close();
  const turns = [];
  await w.clock.advance(MINUTE);
  await w.start({
    async onMessage({ message, state, history }) {
      const earlier = (await history()).map(({ content }) => content);
      turns.push([message.body.text, await state.get("name"), earlier]);
      return "answered";
    },
  });
  await w.clock.advance(HOUR);

  expect(turns).toEqual([["cut off", "kept", ["remember", "noted"]]]);
  expect(w.qa.texts("chat")).toEqual(["answered"]);
  expect(w.qa.texts("half")).toEqual([...parts(3).slice(1), "behind"]);
  const [{ threadId, media }] = w.qa.messages("later");
  expect([threadId, String(media[0].bytes)]).toEqual(["7", "bytes of a.txt"]);

  const repeat = await w.send("**sent**", { to: "sent", idempotencyKey: "job-1" });
  expect(repeat).toMatchObject({ status: "sent", receipt: { platformMessageIds: ["1"] } });
  expect(w.qa.texts("sent")).toEqual([]);
  expect((await w.bot.intent(repeat.intentId)).message).toMatchObject({
    channel: "qa",
    accountId: "default",
    body: { text: "**sent**" },
    metadata: { job: 1 },
  });

  const [held, ...others] = await w.bot.held();
  expect([w.qa.texts("held"), others]).toEqual([[], []]);
  await w.outcome(w.bot.resend(held.id, { waitMs: 0 }));
  expect(w.qa.texts("held")).toEqual(["in doubt"]);
});
