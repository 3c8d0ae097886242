import { deepEqual, equal, ok } from "node:assert/strict";
import type { RowFilter } from "@sendwell/core";
import { add, type Checks, conflicts, FINISHED, idsOf, LANE, update } from "./trial.ts";

const AWKWARD = ['it\'s "quoted" \\ $1 %_', "nul\0inside", "nul\u00010inside", "عربي 😀", "NULL"];

export const rowChecks: Checks = {
  async "a row is read back as it was written, after a restart too"(session, trial) {
    const body = JSON.stringify({ text: `\0${"😀".repeat(100_000)}` });
    const write = add("a", { key: "k", body, queued: false, dueAt: 1_900_000_000_000 });
    deepEqual(await session.commit([write]), ["done"]);
    await trial.close(session);
    const next = await trial.open();
    deepEqual({ ...(await next.get("outbox", "a")) }, write.row);
    deepEqual({ ...(await next.getByKey("outbox", "k")) }, write.row);
    equal(await next.get("inbox", "a"), undefined);
    equal(await next.getByKey("inbox", "k"), undefined);
  },

  async "keys and lanes may hold any text"(session) {
    const long = Array.from({ length: 1023 }, (_, n) => String.fromCodePoint(0x4e00 + n * 7)).join(
      "",
    );
    for (const [n, text] of [...AWKWARD, `${long}a`, `${long}b`].entries()) {
      const lane = `chat/${text.slice(-200)}`;
      deepEqual(await session.commit([add(`r${n}`, { key: text, lane })]), ["done"]);
      equal((await session.getByKey("outbox", text))?.id, `r${n}`);
      deepEqual(await idsOf(session.take("outbox", lane, 9)), [`r${n}`]);
    }
  },

  async "a key is taken once in each queue, and a duplicate stores nothing"(session) {
    const extras = {
      blobs: [Uint8Array.of(1)],
      entries: [{ op: "put", space: "s", key: "k", value: "1" } as const],
    };
    const results = await Promise.all([
      session.commit([add("a", { key: "k" })]),
      session.commit([{ ...add("b", { key: "k" }), ...extras }]),
      session.commit([add("c", { key: "k" }, "inbox")]),
    ]);
    deepEqual(results, [["done"], ["duplicate"], ["done"]]);
    equal(await session.get("outbox", "b"), undefined);
    equal(await session.readBlob("b", 0), undefined);
    equal(await session.getEntry("s", "k", 0), undefined);
  },

  async "an update needs the row's revision, and raises it"(session) {
    await session.commit([add("a")]);
    await Promise.all([
      session.commit([update("a", 0, { status: "won" })]),
      conflicts(session.commit([update("a", 0, { status: "lost" })])),
      session.commit([{ op: "check", queue: "outbox", id: "a", revision: 1 }]),
      conflicts(session.commit([update("missing", 0)])),
    ]);
    const row = await session.get("outbox", "a");
    deepEqual([row?.status, row?.revision], ["won", 1]);
  },

  async "a commit is all or nothing, and one that fails spares its neighbours"(session) {
    await session.commit([add("a")]);
    await Promise.all([
      session.commit([add("before")]),
      conflicts(
        session.commit([
          add("doomed"),
          { op: "put", space: "s", key: "k", value: "1" },
          { op: "check", queue: "outbox", id: "a", revision: 7 },
        ]),
      ),
      session.commit([add("after")]),
    ]);
    deepEqual(await idsOf(session.take("outbox", LANE, 9)), ["a", "before", "after"]);
    equal(await session.getEntry("s", "k", 0), undefined);
  },

  async "files keep their bytes until they are dropped"(session) {
    const blobs = [
      Uint8Array.from({ length: 2_500_000 }, (_, n) => n % 251),
      Uint8Array.of(),
      Uint8Array.of(0),
    ];
    await Promise.all(["a", "b"].map((id) => session.commit([{ ...add(id), blobs }])));
    await session.commit([{ ...update("a", 0), dropBlobs: true }]);
    equal(await session.readBlob("a", 0), undefined);
    for (const [part, bytes] of blobs.entries()) {
      const read = await session.readBlob("b", part);
      // A failing deepEqual would compute a diff of the bytes, and run out of memory.
      ok(read && Buffer.compare(read, bytes) === 0, `File ${part} did not keep its bytes.`);
    }
    equal(await session.readBlob("b", Number.MAX_SAFE_INTEGER), undefined);
  },

  async "rows are listed newest first, by any filter"(session) {
    const held = { status: "held", queued: false };
    await session.commit([add("a", FINISHED), add("b", held), add("c", { lane: "x" }), add("d")]);
    const list = (filter: Partial<RowFilter>): Promise<string[]> =>
      idsOf(session.list("outbox", { limit: Number.MAX_SAFE_INTEGER, ...filter }));
    deepEqual(await list({}), ["d", "c", "b", "a"]);
    deepEqual(await list({ before: "d", limit: 2 }), ["c", "b"]);
    deepEqual(await list({ status: "sent" }), ["a"]);
    deepEqual(await list({ lane: "x" }), ["c"]);
    deepEqual(await list({ queued: false, finished: false }), ["b"]);
    deepEqual([await session.countQueued("outbox"), await session.countQueued("inbox")], [2, 0]);
  },

  async "scheduled rows are listed soonest first, and wait outside their lane"(session) {
    const due = { late: 30, soon: 10, tied: 10 };
    await session.commit(
      Object.entries(due).map(([id, dueAt]) => add(id, { queued: false, dueAt })),
    );
    deepEqual(await idsOf(session.scheduled("outbox", 2)), ["soon", "tied"]);
    deepEqual(await session.lanes("outbox", "chat/", "", 9), []);
  },

  async "closing finishes the commits under way"(session, trial) {
    await Promise.all([session.commit([add("a")]), trial.close(session)]);
    equal((await (await trial.open()).get("outbox", "a"))?.id, "a");
  },
};
