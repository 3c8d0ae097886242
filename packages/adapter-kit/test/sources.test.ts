import { describe, expect, it } from "vitest";
import { eventBuffer } from "../src/event-buffer.ts";
import { publicLookup } from "../src/public-address.ts";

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

// Nothing here connects.
describe("publicLookup", () => {
  it.each(["ws://127.0.0.1:1", "wss://10.1.2.3", "wss://[::1]", "wss://0x7f.1"])(
    "refuses %s",
    (url) => expect(() => publicLookup(url)).toThrow("private network"),
  );

  it("refuses a name that leads to a private address", async () => {
    const lookup = publicLookup("wss://localhost");
    const error = await new Promise((resolve) => lookup("localhost", { all: true }, resolve));
    expect(error.message).toContain("private network");
  });

  it("passes a public address on, in both of Node's forms", async () => {
    const address = "203.0.113.7";
    const look = (all) =>
      new Promise((resolve) =>
        publicLookup(`wss://${address}`)(address, { all }, (_error, found) => resolve(found)),
      );
    expect([await look(true), await look(false)]).toEqual([[{ address, family: 4 }], address]);
  });
});
