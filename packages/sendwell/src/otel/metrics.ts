import type { BatchObservableCallback, Meter } from "@opentelemetry/api";
import type { MessageOutbox } from "@sendwell/channel-outbound";
import type { Lifecycle } from "@sendwell/channel-outbound/runtime";
import { timeOf } from "@sendwell/core/runtime";
import { accountAttributes, durationHistogram } from "./attributes.ts";

const COUNTED = {
  "send.queued": ["outbound", "queued"],
  "send.sent": ["outbound", "sent"],
  "send.failed": ["outbound", "failed"],
  "send.held": ["outbound", "held"],
  "send.expired": ["outbound", "expired"],
  "receive.recorded": ["inbound", "queued"],
  "receive.dropped": ["inbound", "dropped"],
  "turn.completed": ["inbound", "done"],
  "turn.dead": ["inbound", "dead"],
} as const;

/** Returns the functions that stop it. */
export function recordMetrics(bot: MessageOutbox, life: Lifecycle, meter: Meter): (() => void)[] {
  const messages = meter.createCounter("sendwell.messages", {
    description: "Messages that reached a state",
    unit: "{message}",
  });
  const deliveries = durationHistogram(meter, "sendwell.delivery.duration", "From send to receipt");
  const healthy = meter.createObservableGauge("sendwell.account.healthy", {
    description: "1 when the account can send and receive",
  });
  const backlog = meter.createObservableGauge("sendwell.backlog", {
    description: "Messages that wait in the store, which all its workers share",
    unit: "{message}",
  });

  const observe: BatchObservableCallback = async (result) => {
    for (const one of bot.health())
      result.observe(healthy, Number(one.healthy), accountAttributes(one));
    if (!life.isRunning) return;
    const { session } = life.outbox.runtime;
    const [outbound, inbound] = await Promise.all([
      session.countQueued("outbox"),
      session.countQueued("inbox"),
    ]);
    result.observe(backlog, outbound, { "sendwell.direction": "outbound" });
    result.observe(backlog, inbound, { "sendwell.direction": "inbound" });
  };
  meter.addBatchObservableCallback(observe, [healthy, backlog]);

  return [
    () => meter.removeBatchObservableCallback(observe, [healthy, backlog]),
    bot.on("send.sent", (event) => {
      const tookMs = Math.max(0, event.receipt.sentAt - timeOf(event.intentId));
      deliveries.record(tookMs / 1000, accountAttributes(event));
    }),
    ...Object.entries(COUNTED).map(([name, [direction, state]]) =>
      bot.on(name as keyof typeof COUNTED, (event) => {
        const labels = { "sendwell.direction": direction, "sendwell.state": state };
        messages.add(1, { ...accountAttributes(event), ...labels });
      }),
    ),
  ];
}
