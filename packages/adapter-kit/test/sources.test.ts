import { describe, expect, it } from "vitest";
import { eventBuffer } from "../src/event-buffer.ts";

describe("eventBuffer", () => {
  it("offers the next run what was not recorded, and nothing else", async () => {
    const buffer = eventBuffer();
    const run = (fails = []) => {
      const control = new AbortController();
      const offered = [];
      const accept = async ([event]) => {
        offered.push(event);
        if (fails.includes(event)) throw new Error("The disk is full");
      };
      buffer.drainInto({ signal: control.signal, accept });
      return { offered, end: () => control.abort() };
    };
    buffer.push("early");
    const first = run(["failed"]);
    buffer.push("failed");
    await Promise.resolve();
    first.end();
    buffer.push("between");
    expect(first.offered).toEqual(["early", "failed"]);
    expect(buffer.waiting()).toEqual(["failed", "between"]);
    expect(run().offered).toEqual(["failed", "between"]);
  });
});
