import { deepEqual, equal, ok } from "node:assert/strict";
import { add, type Checks, FINISHED, FIRST, idsOf, LANE, update } from "./trial.ts";

export const laneChecks: Checks = {
  async "a lane keeps the order of the commits, whatever the ids"(session) {
    const ids = Array.from({ length: 1200 }, (_, n) => `r${(n * 7) % 1200}`);
    await Promise.all(ids.map((id) => session.commit([add(id)])));
    deepEqual(await idsOf(session.take("outbox", LANE, 2000)), ids);
    deepEqual(await idsOf(session.take("outbox", LANE, 2)), ids.slice(0, 2));
    ok(session.holds("outbox", LANE));
  },

  async "an update leaves a row in its place, unless it is sent to the back"(session) {
    await session.commit([add("a"), add("b"), add("c"), add("d")]);
    await session.commit([{ ...update("a", 0), toBack: true }, update("b", 0, FIRST)]);
    await session.commit([update("c", 0, FINISHED), add("e")]);
    deepEqual(await idsOf(session.take("outbox", LANE, 9)), ["b", "d", "a", "e"]);
  },

  async "a row can move to another lane"(session) {
    await session.commit([add("a")]);
    await session.take("outbox", LANE, 1);
    await session.commit([{ ...update("a", 0, { lane: "moved/1" }), holding: LANE }]);
    deepEqual(await session.lanes("outbox", "moved/", "", 9), ["moved/1"]);
    deepEqual(await idsOf(session.take("outbox", LANE, 9)), []);
    deepEqual(await idsOf(session.take("outbox", "moved/1", 9)), ["a"]);
  },

  async "only the first row of an empty lane takes its ifFirst state"(session) {
    const addFirst = (id: string): Promise<string[]> =>
      session.commit([{ ...add(id), ifFirst: FIRST }]);
    deepEqual(await Promise.all([addFirst("a"), addFirst("b")]), [["first"], ["done"]]);
    deepEqual(await addFirst("c"), ["done"]);
    ok(session.holds("outbox", LANE));
    const rows = await session.take("outbox", LANE, 9);
    deepEqual(
      rows.map(({ status }) => status),
      ["sending", "pending", "pending"],
    );
    equal(rows[0]?.progress, FIRST.progress);
    await session.commit(rows.map(({ id }) => update(id, 0, FINISHED)));
    session.release("outbox", LANE);
    deepEqual(await addFirst("d"), ["first"]);
  },

  async "a duplicate is never first"(session) {
    await session.commit([add("a", { ...FINISHED, key: "k" })]);
    deepEqual(await session.commit([{ ...add("b", { key: "k" }), ifFirst: FIRST }]), ["duplicate"]);
  },

  async "lanes with queued rows are listed in pages, under their prefix"(session) {
    const lanes = ["a/1", "b/1", "b/1", "b/2", "b/😀", "c/1"];
    await session.commit([
      ...lanes.map((lane, n) => add(`r${n}`, { lane })),
      add("done", { ...FINISHED, lane: "b/0" }),
      add("event", { lane: "b/3" }, "inbox"),
    ]);
    deepEqual(await session.lanes("outbox", "b/", "", 2), ["b/1", "b/2"]);
    deepEqual(await session.lanes("outbox", "b/", "b/2", 2), ["b/😀"]);
    deepEqual(await session.lanes("inbox", "b/", "", 2), ["b/3"]);
    await session.commit([update("r0", 0, { ...FINISHED, lane: "a/1" })]);
    deepEqual(await session.lanes("outbox", "a/", "", 2), []);
  },
};
