import { once } from "node:events";
import { get } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import {
  EventFeed,
  FakePlatform,
  HttpRefusal,
  KeyWindow,
  manualClock,
  RateLimiter,
} from "../src/index.ts";

async function startFake() {
  const platform = new FakePlatform();
  onTestFinished(platform.stop);
  const server = await platform.serve(async (request) => {
    const text = await request.text();
    return platform.visible({ operation: "send", conversationId: "a" }, () =>
      Response.json(platform.ledger.add({ conversationId: "a", text })),
    );
  });
  const post = (body: string, signal?: AbortSignal) =>
    fetch(server.url, { method: "POST", body, signal });
  const texts = () => platform.ledger.visible("a").map(({ text }) => text);
  return { faults: platform.faults, server, post, texts };
}

test("a rate limit hits the chosen operation, and accepts nothing", async () => {
  const { faults, post, texts, server } = await startFake();
  await faults.inject({ kind: "rate_limit", skip: 1, retryAfterMs: 9000 });
  await post("one");
  const limited = await post("two");
  await post("three");
  expect([limited.status, limited.headers.get("retry-after")]).toEqual([429, "9"]);
  expect(texts()).toEqual(["one", "three"]);
  expect(server.requests.map(({ body }) => String(body))).toEqual(["one", "two", "three"]);
});

test("a reset and a hang both leave the message on the platform", async () => {
  const { faults, post, texts } = await startFake();
  await faults.inject({ kind: "accept_then_reset" });
  await expect(post("reset")).rejects.toMatchObject({ cause: { code: "ECONNRESET" } });
  await faults.inject({ kind: "accept_then_hang" });
  const giveUp = new AbortController();
  const hung = post("hung", giveUp.signal);
  await expect.poll(texts).toEqual(["reset", "hung"]);
  giveUp.abort();
  await expect(hung).rejects.toMatchObject({ name: "AbortError" });
});

test("a refusal is an answer, which a reset loses like any other", async () => {
  const platform = new FakePlatform();
  const refused = () =>
    platform.visible({ operation: "send", conversationId: "a" }, () => {
      throw new HttpRefusal(403, {});
    });
  expect((await refused()).status).toBe(403);
  await platform.faults.inject({ kind: "accept_then_reset" });
  expect((await refused()).type).toBe("error");
});

test("an outage refuses connections, and the platform returns on the same port", async () => {
  const { faults, post, texts } = await startFake();
  await post("before");
  await faults.inject({ kind: "refuse" });
  await expect(post("during")).rejects.toMatchObject({ cause: { code: "ECONNREFUSED" } });
  await faults.clear();
  await post("after");
  expect(texts()).toEqual(["before", "after"]);
});

test("a share of operations fails, and the same seed picks the same ones", async () => {
  const failures = async (seed: number) => {
    const { faults } = new FakePlatform();
    await faults.inject({ kind: "server_error", share: 0.25, seed });
    const operation = { operation: "send", conversationId: "a" } as const;
    const run = () => faults.run(operation, () => false, { serverError: () => true });
    return Promise.all(Array.from({ length: 400 }, run));
  };
  expect((await failures(7)).filter(Boolean).length / 400).toBeCloseTo(0.25, 1);
  expect(await failures(7)).toEqual(await failures(7));
  expect(await failures(7)).not.toEqual(await failures(8));
});

test("a fault in the fake's own handler fails the test when the platform stops", async () => {
  const platform = new FakePlatform();
  const { url } = await platform.serve(() => Promise.reject(new Error("typo")));
  expect((await fetch(url)).status).toBe(500);
  await expect(platform.stop()).rejects.toThrow("typo");
});

test("a webhook is delivered again until it is acknowledged, and later ones wait", async () => {
  const clock = manualClock();
  const webhooks = new FakePlatform({ clock }).webhooks({ redelivers: true });
  const bodies: string[] = [];
  for (const body of ["one", "two"]) webhooks.send("a", () => ({ body }));
  webhooks.deliverTo({
    url: "http://127.0.0.1/hook",
    fetch: async (request) =>
      new Response(null, { status: bodies.push(await request.text()) === 1 ? 503 : 200 }),
  });
  await clock.until(() => webhooks.unacknowledged === 0);
  expect(bodies).toEqual(["one", "one", "two"]);
});

test("keys, rate limits and long polls follow the clock", async () => {
  const clock = manualClock();
  const keys = new KeyWindow<string>(clock, 1000);
  const limiter = new RateLimiter(clock, { count: 1, perMs: 1000 });
  const feed = new EventFeed<string>(clock);
  const emptyPoll = feed.wait({ timeoutMs: 1000 });
  keys.once("key", () => "first");
  limiter.take();
  await clock.advance(999);
  expect([keys.once("key", () => "second"), limiter.take()]).toEqual(["first", 1]);
  await clock.advance(1);
  expect([keys.once("key", () => "third"), limiter.take()]).toEqual(["third", 0]);
  expect(await emptyPoll).toEqual([]);
  const poll = feed.wait();
  feed.push("hello");
  expect(await poll).toEqual([{ position: 1, event: "hello" }]);
});

test("an upgraded connection reaches the fake, and an outage cuts it", async () => {
  const platform = new FakePlatform();
  onTestFinished(platform.stop);
  const { url } = await platform.serve(() => new Response(), {
    upgrade: (_request, socket) =>
      socket.write("HTTP/1.1 101 Switching\r\nConnection: Upgrade\r\nUpgrade: test\r\n\r\n"),
  });
  const asking = get(url, { headers: { connection: "Upgrade", upgrade: "test" } });
  const [, socket] = await once(asking, "upgrade");
  const closed = once(socket.resume(), "close");
  await platform.faults.inject({ kind: "refuse" });
  await closed;
  expect(socket.destroyed).toBe(true);
});
