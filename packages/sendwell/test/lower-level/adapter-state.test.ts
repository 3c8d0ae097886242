import { expect, it } from "vitest";
import { setUp } from "../receiving/world.ts";

/** A bot whose source hands the test its context. */
async function listening() {
  const world = await setUp();
  const source = Promise.withResolvers();
  const receive = { start: (ctx) => new Promise(() => source.resolve(ctx)) };
  await world.start({ channels: [{ ...world.qa.channel(), receive }] });
  return { ...world, ctx: await source.promise };
}

it("sets and deletes several keys of private state at once", async () => {
  const { state } = (await listening()).ctx;
  await state.set("a", 1);
  await state.update(new Map(Object.entries({ a: undefined, b: 2, c: null })));
  expect(Object.fromEntries(await state.list(""))).toEqual({ b: 2, c: null });
});

it("runs locked work one at a time, past work that fails or is given up", async () => {
  const { state, signal } = (await listening()).ctx;
  const count = async () => state.set("count", ((await state.get("count")) ?? 0) + 1);
  await Promise.allSettled([
    state.locked(signal, count),
    state.locked(signal, () => Promise.reject(new Error("Broken"))),
    state.locked(AbortSignal.abort(), count),
    state.locked(signal, count),
  ]);
  expect(await state.get("count")).toBe(2);
});

it("records a message that the adapter cannot read as dropped", async () => {
  const { ctx, clock, heard, dropped } = await listening();
  const message = { id: "1", target: { kind: "direct", id: "1" } };
  await ctx.accept([{ type: "message", message, unreadable: true }]);
  await clock.settle();
  expect([heard, dropped()]).toEqual([[], ["unreadable"]]);
});
