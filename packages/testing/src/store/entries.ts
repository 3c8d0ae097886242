import { deepEqual, equal } from "node:assert/strict";
import type { EntryWrite } from "@sendwell/core";
import { add, type Checks, FINISHED, idsOf } from "./trial.ts";

function put(key: string, value: string, expiresAt?: number): EntryWrite {
  return { op: "put", space: "s", key, value, expiresAt };
}

function remove(key: string): EntryWrite {
  return { op: "remove", space: "s", key };
}

export const entryChecks: Checks = {
  async "the last write to an entry wins"(session) {
    await Promise.all([
      session.commit([put("a", "1"), put("b", "1"), remove("c")]),
      session.commit([put("a", "2"), remove("b"), put("c", "2")]),
    ]);
    deepEqual(Object.fromEntries(await session.listEntries("s", "", 0)), { a: "2", c: "2" });
  },

  async "entries are found by space and prefix, until they expire"(session) {
    await session.commit([put("a%1", "1", 50), put("a%😀", "2"), put("ab", "3"), put("\0", "4")]);
    deepEqual([...(await session.listEntries("s", "a%", 49)).keys()], ["a%1", "a%😀"]);
    deepEqual([...(await session.listEntries("s", "a%", 50)).keys()], ["a%😀"]);
    equal(await session.getEntry("s", "a%1", 49), "1");
    equal(await session.getEntry("s", "a%1", 50), undefined);
    equal(await session.getEntry("s", "\0", 0), "4");
    equal(await session.getEntry("other", "ab", 0), undefined);
  },

  async "pruning takes only old finished rows, their files and expired entries"(session) {
    await session.commit([
      { ...add("a1", { ...FINISHED, key: "k" }), blobs: [Uint8Array.of(1)] },
      add("a2", FINISHED),
      add("held", { queued: false }),
      add("lately", { ...FINISHED, finishedAt: 500 }),
      add("waiting"),
      put("kept", "1", 900),
    ]);
    const bounds = { finishedBefore: 200, idBefore: "z", now: 600, limit: 1 };
    equal(await session.prune(bounds), 1);
    await session.commit([add("a3", FINISHED, "inbox"), put("expired", "1", 300)]);
    equal(await session.prune({ ...bounds, limit: 9 }), 3);
    deepEqual(await idsOf(session.list("outbox", { limit: 9 })), ["waiting", "lately", "held"]);
    deepEqual([...(await session.listEntries("s", "", 0)).keys()], ["kept"]);
    equal(await session.readBlob("a1", 0), undefined);
    deepEqual(await session.commit([add("b", { key: "k" })]), ["done"]);
  },
};
