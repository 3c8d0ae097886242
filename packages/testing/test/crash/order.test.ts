import { expect, it } from "vitest";
import { audit } from "../../src/crash/audit.ts";
import { partsOf } from "../../src/crash/workload.ts";

it.each([
  [[undefined, undefined], 1],
  [["a", "a"], 1],
  [["a", "b"], 0],
])("finds two swapped answers in the threads %j out of order %i times", (threads, outOfOrder) => {
  const errands = [2, 1].map((id) => ({ id, kind: "reply", conversation: 0, parts: 1 }));
  const shown = errands.map((errand, at) => ({ text: partsOf(errand)[0], threadId: threads[at] }));
  const tally = audit({
    guarantee: "reconcile",
    errands,
    shown: [shown],
    testimony: { recorded: [], marked: [], held: [], failures: [] },
    previewed: new Set(),
    orphanReports: [],
  });
  expect(tally).toMatchObject({ delivered: 2, outOfOrder });
});
