import { type MeterProvider, metrics, type TracerProvider, trace } from "@opentelemetry/api";
import type { MessageOutbox } from "@sendwell/channel-outbound";
import { lifecycleOf } from "@sendwell/channel-outbound/runtime";
import { SendwellError } from "@sendwell/core";
import { recordMetrics } from "./otel/metrics.ts";
import { createTracer } from "./otel/spans.ts";

/** Where spans and metrics go. Default: the global providers. */
export interface InstrumentOptions {
  tracerProvider?: TracerProvider;
  /** The global one must be registered before this call. */
  meterProvider?: MeterProvider;
}

/**
 * Reports a bot's turns and platform calls to OpenTelemetry, without any message's content.
 * Returns a function that stops it.
 */
export function instrument(bot: MessageOutbox, options: InstrumentOptions = {}): () => void {
  const life = lifecycleOf(bot);
  const { events } = life.outbox.runtime;
  if (events.tracer) throw new SendwellError("invalid_option", "This bot is instrumented already.");
  const meter = (options.meterProvider ?? metrics).getMeter("sendwell");
  const tracing = createTracer(
    life,
    (options.tracerProvider ?? trace).getTracer("sendwell"),
    meter,
  );
  const stops = [...tracing.stops, ...recordMetrics(bot, life, meter)];
  events.tracer = tracing.tracer;
  return () => {
    if (events.tracer === tracing.tracer) events.tracer = undefined;
    for (const stop of stops) stop();
  };
}
