import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { qaPlatform } from "@sendwell/qa";
import { type Store, sqliteStore } from "sendwell";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { storeChecks } from "../../src/store/index.ts";
import { enqueue, qaProcess, started, textOf } from "./qa-process.ts";
import { acknowledgesNothingUnsaved, PATIENCE, prunesUnderTraffic } from "./scenarios.ts";

const folder = mkdtempSync(join(tmpdir(), "sendwell-store-"));
let files = 0;
const fresh = () => ({ path: join(folder, `${++files}.db`) });
afterAll(() => rmSync(folder, { recursive: true, force: true }));

describe("conformance", () => {
  for (const { claim, run } of storeChecks(() => sqliteStore(fresh()))) test(claim, run);

  test.each([
    ["ignores revisions", (writes) => writes.filter(({ op }) => op !== "check"), /all or nothing/],
    ["reorders writes", (writes) => writes.toReversed(), /leaves a row in its place/],
    ["drops files", (writes) => writes.map((write) => ({ ...write, blobs: [] })), /files keep/],
  ])("fails a store that %s", async (_fault, tamper, claim) => {
    const broken = (): Store => ({
      async open(listener) {
        const session = await sqliteStore(fresh()).open(listener);
        return { ...session, commit: (writes) => session.commit(tamper(writes)) };
      },
    });
    const check = storeChecks(broken).find((one) => claim.test(one.claim));
    await expect(check.run()).rejects.toMatchObject({ code: "ERR_ASSERTION" });
  });
});

test("a second process stands by, enqueues, and takes over when the first is killed", async () => {
  const qa = qaPlatform();
  const [options, place] = [await qa.serve(), fresh()];
  const [first, second] = ["first", "second"].map((token) =>
    qaProcess({ ...options, token }, place),
  );
  onTestFinished(() => Promise.all([first.kill(), second.kill()]).then(qa.stop));
  const callers = [];
  qa.intercept = (call, accept) => {
    callers.push(call.token);
    call.token = options.token;
    return accept();
  };
  await started(first);
  await started(second);
  await enqueue(second, 1);
  await expect.poll(() => qa.texts(), PATIENCE).toEqual([textOf(1)]);

  qa.script("send", "accept_then_hang");
  await enqueue(first, 2);
  await enqueue(second, 3);
  await expect.poll(() => qa.texts(), PATIENCE).toHaveLength(2);
  expect(callers).not.toContain("second");
  await first.kill();
  await expect.poll(() => qa.texts(), PATIENCE).toHaveLength(3);
  qa.say("chat", "Question q4reply1 please");
  await expect.poll(() => qa.texts(), PATIENCE).toEqual([1, 2, 3, 4].map(textOf));
});

test("traffic and the inspector pass while 100,000 rows are pruned", { timeout: 120_000 }, () =>
  prunesUnderTraffic(sqliteStore(fresh())),
);

test("nothing is acknowledged or sent while the write lock is held elsewhere", () => {
  const place = fresh();
  const takeLock = async () => {
    const other = new DatabaseSync(place.path);
    other.exec("BEGIN IMMEDIATE");
    // The store waits for a lock in real time, so each look at that time is made to jump.
    let now = performance.now();
    const hurry = vi.spyOn(performance, "now").mockImplementation(() => (now += 1000));
    return () => [hurry.mockRestore(), other.close()];
  };
  return acknowledgesNothingUnsaved(sqliteStore(place), takeLock, "store_busy");
});
