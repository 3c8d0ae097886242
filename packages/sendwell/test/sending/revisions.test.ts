import { expect, test } from "vitest";
import { file, inline, MINUTE, paragraphs, parts, SHORT, startWorld } from "./world.ts";

const NO_WAIT = { waitMs: 0 };

test("an edit, a reaction and a delete survive a kill, in their lane's order", async () => {
  const w = await startWorld({ guarantee: "none" });
  const kept = (await w.send("draft")).receipt;
  const doomed = (await w.send("doomed")).receipt;
  w.qa.script("edit", "accept_then_hang");
  await w.bot.edit(kept, "second", NO_WAIT);
  await w.bot.edit(kept, "final", NO_WAIT);
  await w.bot.react(kept, "👍", NO_WAIT);
  await w.bot.delete(doomed, NO_WAIT);
  await w.clock.settle();
  expect(w.qa.texts()).toEqual(["second", "doomed"]);
  await w.restart();
  await w.clock.advance(MINUTE);
  expect(w.qa.messages()).toMatchObject([
    { text: "final", earlierTexts: ["draft", "second"], reactions: ["👍"] },
  ]);
  await w.clock.until(w.bot.react(kept, "👍", { remove: true }));
  expect(w.qa.messages()[0].reactions).toEqual([]);
});

test("an edit adds parts when the text grows, and deletes them when it shrinks", async () => {
  const w = await startWorld(SHORT);
  const { receipt } = await w.send("short");
  const grown = await w.clock.until(w.bot.edit(receipt, paragraphs(3)));
  expect(w.qa.texts()).toEqual(parts(3));
  const shrunk = await w.clock.until(w.bot.edit(grown.receipt, "short again"));
  expect(w.qa.texts()).toEqual(["short again"]);
  expect(shrunk.receipt.platformMessageIds).toEqual(receipt.platformMessageIds);
});

test("an edit of a file changes its caption", async () => {
  const w = await startWorld();
  const { receipt } = await w.send({ text: "before", media: file("a.png") });
  await w.clock.until(w.bot.edit(receipt, "after"));
  expect(w.qa.messages()).toMatchObject([{ text: "after", media: [{ filename: "a.png" }] }]);
});

test("a delete whose answer was lost succeeds, and an edit of what is gone sends nothing", async () => {
  const w = await startWorld({ guarantee: "none" });
  const { receipt } = await w.send("hello");
  w.qa.script("delete", "accept_then_reset");
  expect((await w.clock.until(w.bot.delete(receipt))).status).toBe("sent");
  expect((await w.clock.until(w.bot.edit(receipt, "back"))).failure.kind).toBe("not_found");
  expect(w.qa.texts()).toEqual([]);
});

test.each([
  [{ edits: false }, "unsupported"],
  [{ returnsIds: false }, "invalid_message"],
])("a platform with %j refuses edits and deletes", async (options, code) => {
  const w = await startWorld(options);
  const { receipt } = await w.send("hello");
  await expect(w.bot.edit(receipt, "new")).rejects.toMatchObject({ code });
  await expect(w.bot.delete(receipt)).rejects.toMatchObject({ code });
});

test("an adapter's edit need not be async", async () => {
  const channel = inline({ send: () => ({ platformMessageId: "1" }), edit: () => {} });
  const w = await startWorld({}, { channels: [channel] });
  const { receipt } = await w.send("hello");
  expect((await w.clock.until(w.bot.edit(receipt, "new"))).status).toBe("sent");
});
