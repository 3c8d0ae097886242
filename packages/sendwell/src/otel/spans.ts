import {
  type Attributes,
  type Context,
  context,
  type Histogram,
  type Meter,
  type Tracer as OtelTracer,
  ROOT_CONTEXT,
  type Span,
  SpanKind,
  SpanStatusCode,
  trace,
} from "@opentelemetry/api";
import type { Lifecycle } from "@sendwell/channel-outbound/runtime";
import type { AccountEvent, IntentEvent, MessageTarget } from "@sendwell/core";
import type { Tracer } from "@sendwell/core/runtime";
import { accountAttributes, durationHistogram } from "./attributes.ts";

// Past this backlog the oldest parents are forgotten, and their calls start traces of their own.
const MAX_PARENTS = 10_000;
const ENDINGS = ["send.sent", "send.failed", "send.held", "send.expired"] as const;

type About = AccountEvent & { target: MessageTarget; attempt: number };

/**
 * A lane runs in the context of whoever happened to wake it, so every span names its parent: a call
 * belongs to the code that sent its message, and a turn to nothing.
 */
export function createTracer(
  life: Lifecycle,
  otel: OtelTracer,
  meter: Meter,
): { tracer: Tracer; stops: (() => void)[] } {
  const { events, clock } = life.outbox.runtime;
  const parents = new Map<string, Context>();
  const turnFailures = new Map<string, string>();
  const callTimes = durationHistogram(meter, "sendwell.call.duration", "Calls to a platform");
  const turnTimes = durationHistogram(meter, "sendwell.turn.duration", "Attempts at a turn");

  function begin(name: string, kind: SpanKind, id: string, about: About, parent: Context): Span {
    const attributes = {
      ...accountAttributes(about),
      "messaging.operation.name": name,
      "messaging.message.id": id,
      "messaging.message.conversation_id": about.target.id,
      "sendwell.attempt": about.attempt,
    };
    return otel.startSpan(`${name} ${about.channel}`, { kind, attributes }, parent);
  }

  function ender(span: Span, times: Histogram, labels: Attributes) {
    const startedAt = clock.now();
    return (failure?: { kind: string; message: string }): void => {
      const error = failure ? { "error.type": failure.kind } : {};
      if (failure) span.setStatus({ code: SpanStatusCode.ERROR, message: failure.message });
      span.setAttributes(error).end();
      times.record((clock.now() - startedAt) / 1000, { ...labels, ...error });
    };
  }

  const tracer: Tracer = {
    async call(about, run) {
      const { intentId, operation, channel, accountId } = about;
      const parent = parents.get(intentId) ?? ROOT_CONTEXT;
      const span = begin(operation, SpanKind.CLIENT, intentId, about, parent);
      const labels = { ...accountAttributes(about), "messaging.operation.name": operation };
      const end = ender(span, callTimes, labels);
      try {
        const value = await context.with(trace.setSpan(parent, span), run);
        end();
        return value;
      } catch (error) {
        // The error itself may hold a credential.
        end(life.outbox.runtime.account(channel, accountId).classify(error));
        throw error;
      }
    },
    async turn(about, run) {
      const span = begin("process", SpanKind.CONSUMER, about.eventId, about, ROOT_CONTEXT);
      const end = ender(span, turnTimes, accountAttributes(about));
      try {
        return await context.with(trace.setSpan(ROOT_CONTEXT, span), run);
      } finally {
        const message = turnFailures.get(about.eventId);
        turnFailures.delete(about.eventId);
        end(message === undefined ? undefined : { kind: "handler", message });
      }
    },
  };

  function remember({ intentId }: IntentEvent): void {
    if (parents.size === MAX_PARENTS) parents.delete(parents.keys().next().value as string);
    parents.set(intentId, context.active());
  }

  const stops = [
    events.on("send.queued", remember),
    events.on("turn.failed", ({ eventId, reason }) => turnFailures.set(eventId, reason)),
    ...ENDINGS.map((name) => events.on(name, ({ intentId }) => parents.delete(intentId))),
  ];
  return { tracer, stops };
}
