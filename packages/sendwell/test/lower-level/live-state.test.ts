import {
  createLiveMessageState,
  deliverFinalizableLivePreviewAdapter,
  markLiveMessageCancelled,
  markLiveMessageFinalized,
  markLiveMessagePreviewUpdated,
} from "sendwell/channel-outbound";
import { expect, it } from "vitest";

const receipt = (id, sentAt = 0) => ({ platformMessageIds: [id], sentAt });
const idle = createLiveMessageState({ staleAfterMs: 1000 });
const previewing = markLiveMessagePreviewUpdated(idle, receipt("preview"));
const refuse = () => Promise.reject(new Error("refused"));

function finalize(overrides = {}) {
  const calls = [];
  const step = (name) => async () => {
    calls.push(name);
    return (await overrides[name]?.()) ?? receipt(name);
  };
  const steps = { edit: step("edit"), send: step("send"), remove: step("remove") };
  const preview = { state: previewing, payload: "Final", now: 500, ...overrides, ...steps };
  return { calls, done: deliverFinalizableLivePreviewAdapter(preview) };
}

it("moves through the phases without changing earlier states", () => {
  const finalized = markLiveMessageFinalized(previewing, receipt("final"));
  const cancelled = markLiveMessageCancelled(previewing);
  const phases = [idle, previewing, finalized, cancelled].map(({ phase }) => phase);
  expect(phases).toEqual(["idle", "previewing", "finalized", "cancelled"]);
  expect(markLiveMessagePreviewUpdated(previewing, receipt("preview", 9)).visibleSince).toBe(0);
  expect(markLiveMessageCancelled(finalized)).toBe(finalized);
  expect(() => markLiveMessagePreviewUpdated(cancelled, receipt("late"))).toThrow(/cancelled/);
  expect(() => markLiveMessageFinalized(finalized, undefined)).toThrow(/finalized/);
});

it.each([
  ["is current", {}, "edited", ["edit"]],
  ["is missing", { state: idle }, "sent", ["send"]],
  ["is old", { now: 1000 }, "sent", ["send", "remove"]],
  ["cannot show the payload", { canEdit: () => false }, "sent", ["send", "remove"]],
  ["refuses the edit", { edit: refuse }, "sent", ["edit", "send", "remove"]],
])("finalizes a caller's preview that %s", async (_, overrides, kind, expected) => {
  const { calls, done } = finalize(overrides);
  expect(await done).toMatchObject({ kind, state: { phase: "finalized" } });
  expect(calls).toEqual(expected);
});

it("keeps the preview when the send fails, and names one that it cannot remove", async () => {
  const { calls, done } = finalize({ now: 1000, send: refuse });
  await expect(done).rejects.toThrow("refused");
  expect(calls).toEqual(["send"]);
  expect((await finalize({ now: 1000, remove: refuse }).done).leftover).toEqual(receipt("preview"));
});
