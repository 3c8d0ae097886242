import { once } from "node:events";
import { manualClock } from "@sendwell/testing";
import { expect, it, onTestFinished } from "vitest";
import { defineChannelMessageAdapter } from "../../src/channel-outbound.ts";
import { createSendwell, sqliteStore } from "../../src/index.ts";

it("restarts one of a source's links by itself, and is down only when all are", async () => {
  const clock = manualClock();
  const servers = ["a", "b"].map((name) => ({ name, starts: 0, isUp: true, cut: () => {} }));
  const link = (server) => async (ctx) => {
    server.starts++;
    if (server.isUp) {
      ctx.ready();
      await new Promise((resolve) => {
        server.cut = resolve;
        once(ctx.signal, "abort").then(resolve);
      });
    }
    throw new Error(`${server.name} is down`);
  };
  const channel = defineChannelMessageAdapter({
    id: "acme",
    capabilities: { text: true },
    send: { send: async () => ({}) },
    receive: { start: (ctx) => ctx.keepLinks(servers.map(link)) },
  });
  const store = sqliteStore({ path: ":memory:" });
  const bot = createSendwell({ channels: [channel], store, clock, logger: false, onMessage() {} });
  const reports = [];
  bot.on("error", ({ reason }) => reports.push(reason));
  await bot.start();
  onTestFinished(() => clock.until(bot.stop({ drainMs: 0 })));
  const status = () => bot.health()[0].receiver.status;
  const [a, b] = servers;
  const fail = (server) => Object.assign(server, { isUp: false }).cut();

  await clock.until(() => status() === "up");
  fail(a);
  await clock.until(() => a.starts === 4);
  expect([status(), b.starts, reports]).toEqual(["up", 1, ["a is down"]]);
  fail(b);
  await clock.until(() => status() === "down");
  a.isUp = true;
  await clock.until(() => status() === "up");
});
