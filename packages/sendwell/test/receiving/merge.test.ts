import { expect, it } from "vitest";
import { echo, NOTICE, setUp } from "./world.ts";

const photo = (filename, how = {}) => ({
  albumId: "album",
  attachment: { kind: "image", filename, bytes: new Uint8Array(1) },
  ...how,
});

function describeTurn({ message }) {
  const files = (message.attachments ?? []).map(({ filename }) => filename);
  return [message.command?.name ?? message.body.text, ...files].join(" ");
}

it("answers a burst once its sender has gone quiet, also across a kill", async () => {
  const { qa, clock, start, say, heard } = await setUp();
  const first = await start({ mergeWithinMs: 1000 });
  for (const text of ["a", "b", "c"]) {
    await say("1", text);
    await clock.advance(800);
  }
  first.life.kill();
  await start({ mergeWithinMs: 1000 });
  expect(heard).toEqual([]);
  await clock.advance(5000);
  expect(qa.texts()).toEqual(["re: a\nb\nc"]);
});

it("merges neither other people's messages nor commands, which do not wait", async () => {
  const { clock, start, say, heard } = await setUp();
  await start({ mergeWithinMs: 1000 });
  await say("group", "/help");
  expect(heard).toEqual(["/help"]);
  await say("group", "a", { senderId: "1" });
  await say("group", "b", { senderId: "2" });
  await say("group", "/reset", { senderId: "2" });
  await clock.advance(5000);
  expect(heard).toEqual(["/help", "a", "b", "/reset"]);
});

it.each([{}, { mergeWithinMs: 500 }])(
  "answers an album in one turn, though only its caption mentions the bot (%j)",
  async (options) => {
    const { qa, clock, start, say } = await setUp();
    await start({ ...options, onMessage: describeTurn });
    await say("group", "compare", photo("a"));
    await say("group", "meanwhile", { senderId: "someone" });
    await say("group", "", photo("b", { addressed: false }));
    await say("group", "", photo("theirs", { addressed: false, senderId: "someone" }));
    await say("group", "", photo("other", { addressed: false, albumId: "other" }));
    await clock.advance(900);
    await say("group", "", photo("c", { addressed: false }));
    await clock.advance(5000);
    expect(qa.texts()).toEqual(["compare a b c", "meanwhile"]);
  },
);

it("merges nothing but the album by default", async () => {
  const { qa, clock, start, say } = await setUp();
  await start({ onMessage: describeTurn });
  await say("1", "compare", photo("a"));
  await say("1", "", photo("b"));
  await say("1", "and this", photo("c", { albumId: "other" }));
  await say("1", "thanks");
  await clock.advance(5000);
  expect(qa.texts()).toEqual(["compare a b", "and this c", "thanks"]);
});

it("keeps an album whole when its caption is a command on a later file", async () => {
  const { qa, clock, start } = await setUp();
  qa.say("group", "", photo("a", { addressed: false }));
  qa.say("group", "/collage", photo("b"));
  qa.say("group", "", photo("c", { addressed: false }));
  await start({ mergeWithinMs: 1000, onMessage: describeTurn });
  await clock.advance(5000);
  expect(qa.texts()).toEqual(["collage a b c"]);
});

it("sets aside only the message of a burst that fails by itself", async () => {
  const { qa, clock, start, say } = await setUp();
  const bot = await start({
    mergeWithinMs: 1000,
    onMessage(turn) {
      if (turn.message.body.text.includes("poison")) throw new Error("poisoned");
      return echo(turn);
    },
  });
  await say("1", "fine");
  await say("1", "poison");
  await clock.advance(20_000);
  expect(qa.texts()).toEqual(["re: fine", NOTICE]);
  expect(await bot.deadLetters()).toMatchObject([{ message: { body: { text: "poison" } } }]);
});

it("interrupts a turn only for the messages that the option picks", async () => {
  const { qa, clock, start, say, slowly, heard } = await setUp();
  await start({ onMessage: slowly(60_000), interrupt: ({ command }) => command?.name === "stop" });
  await say("1", "slow");
  await say("1", "more");
  await say("2", "/stop");
  expect(heard).toEqual(["slow", "/stop"]);
  await say("1", "/stop");
  await clock.advance(120_000);
  expect(qa.texts("1")).toEqual(["re: more", "re: /stop"]);
});
