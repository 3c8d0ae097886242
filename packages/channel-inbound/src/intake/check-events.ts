import { type InboundEvent, type InboundMessageEvent, SendwellError } from "@sendwell/core";
import { digest } from "@sendwell/core/runtime";
import { problemOf } from "./event-shape.ts";

const ID_FIELD = /^(id|key|token|from|to|username|\w+Id)$/;
const NESTED_FIELD =
  /^(message|target|replyTarget|sender|body|attachments|relation|reaction|click)$/;

/** A message event. With `problem`, it stands in for an event that could not be used. */
export type Arrival = InboundMessageEvent & { problem?: string };

/**
 * An adapter's events, with numeric ids as strings. One that is malformed gives way to a stand-in,
 * which is recorded as dropped, so that it holds up neither its neighbours nor the cursor.
 */
export function checkEvents(events: readonly InboundEvent[]): readonly InboundEvent[] {
  if (!Array.isArray(events)) {
    throw new SendwellError(
      "invalid_adapter",
      "webhook.parse must return a list of events, and accept must be given one.",
    );
  }
  return events.some(problemOf) ? events.map(checkEvent) : events;
}

function checkEvent(given: InboundEvent): InboundEvent {
  if (!problemOf(given)) return given;
  const event = tidied(given) as InboundEvent;
  const problem = problemOf(event);
  return problem ? standIn(event, problem) : event;
}

/** What is recorded for a malformed event. Its key is its own, so a sound redelivery is still answered. */
export function standIn(event: InboundEvent, problem: string): Arrival {
  const { message, key } = (event ?? {}) as Partial<InboundMessageEvent>;
  const id = textOr(message?.id, "");
  const chat = textOr(message?.target?.id, "unknown");
  const name =
    textOr(key, id) || process.getBuiltinModule("node:util").inspect(event, { depth: 4 });
  return {
    type: "message",
    key: `malformed/${digest(JSON.stringify([chat, name, problem]))}`,
    message: { id, target: { kind: "direct", id: chat } },
    problem,
  };
}

/** A copy without the nulls and numeric ids that come straight from a platform's JSON. */
function tidied(value: unknown, depth = 0): unknown {
  if (typeof value !== "object" || value === null || depth > 3) return value;
  if (Array.isArray(value)) return value.map((one) => tidied(one, depth + 1));
  const fields = Object.entries(value).map(([name, field]) => {
    if (field === null) return [name, undefined];
    const isNumeric = Number.isSafeInteger(field) || typeof field === "bigint";
    if (isNumeric && ID_FIELD.test(name)) return [name, String(field)];
    return [name, NESTED_FIELD.test(name) ? tidied(field, depth + 1) : field];
  });
  return Object.fromEntries(fields);
}

function textOr(value: unknown, fallback: string): string {
  return typeof value === "string" && value !== "" ? value : fallback;
}
