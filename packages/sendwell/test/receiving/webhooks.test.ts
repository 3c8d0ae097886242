import { once } from "node:events";
import { createServer } from "node:http";
import { createSendwell, sqliteStore, toNodeListener } from "sendwell";
import { safeEqual } from "sendwell/channel-inbound";
import { expect, it, onTestFinished } from "vitest";
import { hang, setUp } from "./world.ts";

const webhook = {
  verify: ({ headers }) => safeEqual(headers.get("x-secret"), "secret"),
  challenge: ({ url }) => (url.searchParams.has("ping") ? new Response("pong") : undefined),
  parse({ text }) {
    const { id, say } = JSON.parse(text);
    const message = { id, target: { kind: "direct", id: "1" }, body: { text: say } };
    return [{ type: "message", message }];
  },
};

async function serve(options = {}, receiver = webhook) {
  const world = await setUp();
  const channels = [{ ...world.qa.channel(), receive: { webhook: receiver } }];
  const bot = await world.start({ channels, ...options });
  const server = createServer(toNodeListener(bot)).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());

  function post({ path = "/hooks/qa/default", secret = "secret", say = "héllo", body } = {}) {
    return fetch(`http://127.0.0.1:${server.address().port}${path}`, {
      method: "POST",
      headers: { "x-secret": secret },
      body: body ?? JSON.stringify({ id: "m", say }),
      duplex: "half",
    });
  }
  return { ...world, bot, post, status: async (request) => (await post(request)).status };
}

it("answers a verified request once, however often it comes", async () => {
  const { qa, clock, status } = await serve();
  expect(await Promise.all([status(), status(), status()])).toEqual([200, 200, 200]);
  await clock.settle();
  expect(qa.texts()).toEqual(["re: héllo"]);
});

it("takes statuses and no message in a bot that only sends", async () => {
  const parse = (request) => JSON.parse(request.text).events ?? webhook.parse(request);
  const { qa } = await setUp();
  const channels = [{ ...qa.channel(), receive: { webhook: { ...webhook, parse } } }];
  const bot = createSendwell({ channels, store: sqliteStore({ path: ":memory:" }), logger: false });
  onTestFinished(() => bot.stop({ drainMs: 0 }));
  async function status({ secret = "secret", body = '{"id":"m","say":"Hi"}' } = {}) {
    const init = { method: "POST", headers: { "x-secret": secret }, body };
    return (await bot.fetch(new Request("http://127.0.0.1/qa/default", init))).status;
  }
  expect(await status()).toBe(503);
  await bot.start();
  const { intentId } = await bot.send({ channel: "qa", to: "1", text: "Hi" });
  const events = [{ type: "status", sendId: `${intentId}.0.0`, rejection: { kind: "permission" } }];
  const body = JSON.stringify({ events });
  expect(await status()).toBe(404);
  expect(await status({ body, secret: "wrong" })).toBe(401);
  expect((await bot.result(intentId)).status).toBe("sent");
  expect(await status({ body })).toBe(200);
  expect((await bot.result(intentId)).status).toBe("failed");
});

it("refuses what is unverified, malformed or misaddressed", async () => {
  const { status, heard } = await serve();
  expect(await status({ secret: "wrong" })).toBe(401);
  expect(await status({ secret: "" })).toBe(401);
  expect(await status({ body: "{" })).toBe(400);
  expect(await status({ path: "/qa/other" })).toBe(404);
  expect(heard).toEqual([]);
});

it("answers a challenge only once it is verified", async () => {
  const { post, status } = await serve();
  expect(await (await post({ path: "/qa/default?ping" })).text()).toBe("pong");
  expect(await status({ path: "/qa/default?ping", secret: "wrong" })).toBe(401);
});

it("refuses a body over 5 MB, with or without a length, and goes on serving", async () => {
  const { status } = await serve();
  const bytes = new Uint8Array(6 * 1024 * 1024);
  expect(await status({ body: bytes })).toBe(413);
  expect(await status({ body: new Blob([bytes]).stream() })).toBe(413);
  expect(await status()).toBe(200);
});

it("acknowledges and drops text over 1 MB", async () => {
  const { status, dropped } = await serve();
  expect(await status({ say: "x".repeat(1_100_000) })).toBe(200);
  expect(dropped()).toEqual(["too_large"]);
});

it("answers 503 for what it could not store, and after it has stopped", async () => {
  const { clock, bot, status, heard } = await serve();
  bot.life.storeFault = "store_unwritable";
  expect([await status(), heard]).toEqual([503, []]);
  bot.life.storeFault = undefined;
  expect([await status(), heard]).toEqual([200, ["héllo"]]);
  await clock.until(bot.stop());
  expect(await status()).toBe(503);
});

it("answers a request that is waiting for its turn when the bot stops", async () => {
  const { clock, bot, status, heard } = await serve({ ackPolicy: "manual", onMessage: hang });
  const answer = status();
  await expect.poll(() => heard, { timeout: 10_000 }).toHaveLength(1);
  await clock.until(bot.stop({ drainMs: 0 }));
  expect([await answer, bot.life.timers()]).toEqual([200, 0]);
});
