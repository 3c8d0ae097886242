import { context, SpanStatusCode, trace } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { MeterProvider, MetricReader } from "@opentelemetry/sdk-metrics";
import { TracerProvider } from "@opentelemetry/sdk-trace";
import { pino } from "pino";
import { sqliteStore } from "sendwell";
import { createInspector } from "sendwell/inspect";
import { instrument } from "sendwell/otel";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { altered, createWorld, MINUTE, startWorld } from "../sending/world.ts";

context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());

class Reader extends MetricReader {
  async onShutdown() {}
  async onForceFlush() {}
}

function observe(bot) {
  const spans = [];
  const collector = { onStart() {}, onEnd: (span) => spans.push(span) };
  const tracerProvider = new TracerProvider({ spanProcessors: [collector] });
  const reader = new Reader();
  const meterProvider = new MeterProvider({ readers: [reader] });
  const stop = instrument(bot, { tracerProvider, meterProvider });
  async function points(name) {
    const { metrics } = (await reader.collect()).resourceMetrics.scopeMetrics[0];
    return metrics.find(({ descriptor }) => descriptor.name === name).dataPoints;
  }
  const parentOf = ({ parentSpanContext }) =>
    spans.find((span) => span.spanContext().spanId === parentSpanContext?.spanId)?.name;
  return { spans, points, parentOf, stop, tracer: tracerProvider.getTracer("test") };
}

describe("OpenTelemetry", () => {
  test("a turn's span holds the handler's spans and each call of its reply", async () => {
    const world = await startWorld(
      {},
      {
        onMessage() {
          tracer.startSpan("model").end();
          return "SECRET answer";
        },
      },
    );
    const { spans, points, parentOf, tracer } = observe(world.bot);
    world.qa.script("send", new Error("GET /qa-secret-token failed"));
    world.qa.say("42", "SECRET question");
    await world.clock.advance(MINUTE);

    const calls = spans.filter(({ name }) => name === "send qa");
    expect(parentOf(spans.find(({ name }) => name === "model"))).toBe("process qa");
    expect(calls.map((span) => [parentOf(span), span.status.code])).toEqual([
      ["process qa", SpanStatusCode.ERROR],
      ["process qa", SpanStatusCode.UNSET],
    ]);
    const told = JSON.stringify(
      spans.map(({ attributes, status, events }) => [attributes, status, events]),
    );
    expect(told).not.toMatch(/SECRET|qa-secret-token/);
    const counted = (await points("sendwell.messages")).map(
      ({ attributes, value }) =>
        `${attributes["sendwell.direction"]} ${attributes["sendwell.state"]} ${value}`,
    );
    expect(counted.sort()).toEqual([
      "inbound done 1",
      "inbound queued 1",
      "outbound queued 1",
      "outbound sent 1",
    ]);
    expect((await points("sendwell.delivery.duration"))[0].value.count).toBe(1);
    expect((await points("sendwell.account.healthy"))[0].value).toBe(1);
  });

  test("messages that share a lane each keep their own sender's trace", async () => {
    const world = await startWorld();
    const { spans, parentOf, tracer, stop } = observe(world.bot);
    const sends = ["job 1", "job 2"].map((name) => {
      const span = tracer.startSpan(name);
      return context.with(trace.setSpan(context.active(), span), () =>
        world.send(name).finally(() => span.end()),
      );
    });
    await Promise.all(sends);
    stop();
    await world.send("untraced");
    expect(spans.filter(({ name }) => name === "send qa").map(parentOf)).toEqual([
      "job 1",
      "job 2",
    ]);
  });
});

describe("logging", () => {
  test("pino gets held, expired, dead and paused, without any text", async () => {
    const lines = [];
    const logger = pino({}, { write: (line) => lines.push(line) });
    const onMessage = () => Promise.reject(new Error("broken"));
    const world = await startWorld(
      { guarantee: "none" },
      { logger, onMessage, failureNotice: false },
    );
    world.qa.script("send", "reset", 401);
    await world.send("SECRET held");
    await world.send("SECRET expired", { expiresInMs: MINUTE });
    world.qa.say("42", "SECRET dead");
    await world.clock.advance(MINUTE);
    expect(lines.map((line) => JSON.parse(line).event)).toEqual(
      expect.arrayContaining(["send.held", "account.paused", "send.expired", "turn.dead"]),
    );
    expect(lines.join()).not.toContain("SECRET");
  });

  test("the default log spells out what could act on a terminal", async () => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const world = await startWorld({}, { logger: undefined });
    world.qa.script("send", 403);
    await world.send("hi", { to: { kind: "direct", id: "42", label: "\u009b2J" } });
    expect(warn.mock.calls[0][0]).toContain("\\u009b2J");
  });
});

describe("health", () => {
  test("a webhook that refuses every call is unhealthy, until a genuine one arrives", async () => {
    const world = createWorld({ receive: "webhook" });
    const channel = world.qa.channel();
    let isSecretRight = false;
    const webhook = { verify: () => isSecretRight, parse: () => [] };
    await world.start({ channels: [altered(channel, { receive: { webhook } })], onMessage() {} });
    const call = async (method) => {
      for (let n = 0; n < 3; n++)
        await world.bot.fetch(new Request("http://127.0.0.1/qa/default", { method }));
      return world.bot.health()[0].problem;
    };
    expect(await call("GET")).toBeUndefined();
    expect(await call("POST")).toMatch(/^Cannot receive: .*Check the secret/);
    expect(world.eventsOf("account.down")).toHaveLength(1);
    isSecretRight = true;
    expect(await call("POST")).toBeUndefined();
    isSecretRight = false;
    expect(await call("POST")).toBeUndefined();
  });

  test("a socket that never says it is ready is unhealthy", async () => {
    const world = createWorld();
    const receive = { start: () => new Promise(() => {}) };
    await world.start({ channels: [altered(world.qa.channel(), { receive })], onMessage() {} });
    await world.clock.advance(MINUTE);
    expect(world.bot.health()[0].healthy).toBe(true);
    await world.clock.advance(3 * MINUTE);
    expect(world.bot.health()[0].problem).toBe("Cannot receive: The receiver has not come up");
  });

  test("a pause for a refused credential is not shown once the credential has changed", async () => {
    const world = createWorld();
    const inspector = createInspector({
      store: sqliteStore({ path: world.path }),
      clock: world.clock,
    });
    onTestFinished(inspector.close);
    const pauses = async () => (await inspector.status()).accounts[0].pauses;
    await world.start({ channels: [world.qa.channel({ token: "wrong" })] });
    await world.enqueue("hi");
    await world.clock.advance(MINUTE);
    expect(await pauses()).toHaveLength(1);
    await world.restart();
    await world.clock.until(world.bot.stop());
    expect(await pauses()).toEqual([]);
  });
});
