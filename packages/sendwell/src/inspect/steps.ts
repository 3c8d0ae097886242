import type { InboxEvent } from "@sendwell/channel-inbound/runtime";
import { acceptedParts, type Intent, obstacle, unitsOf } from "@sendwell/channel-outbound/runtime";
import { timeOf } from "@sendwell/core/runtime";
import { stateOf } from "./states.ts";
import { inboundFacts, shortened } from "./summary.ts";

// A row's history, told from what the engine keeps for its own work. None of this does any I/O.

const EXCERPT_LENGTH = 80;

/** One thing that happened to a message, or is going to. */
export interface TimelineStep {
  at: number;
  /** The inbound or outbound message that it is about. */
  id: string;
  what:
    | "received"
    | "turn_failed"
    | "crashed"
    | "dead"
    | "replayed"
    | "dropped"
    | "handled"
    | "queued"
    | "due"
    | "attempt_failed"
    | "calling"
    | "next_attempt"
    | "held"
    | "resent"
    | "marked_sent"
    | "discarded"
    | "failed"
    | "cancelled"
    | "sent";
  /** The reason, or what the platform answered. It is untrusted text. */
  detail?: string;
}

type Step = Omit<TimelineStep, "id">;

export function eventSteps(event: InboxEvent, finishedAt: number | null): Step[] {
  const { body, progress, status } = event;
  const { reason, nextAttemptAt, text } = inboundFacts(event);
  const steps: Step[] = [{ at: body.receivedAt, what: "received", detail: excerpt(text) }];
  for (const { at, what, reason } of progress.log ?? []) {
    steps.push({ at, what: what === "failed" ? "turn_failed" : what, detail: reason });
  }
  if (nextAttemptAt) steps.push({ at: nextAttemptAt, what: "next_attempt" });
  if (finishedAt === null || steps.at(-1)?.what === "discarded") return steps;
  if (status === "dropped") return [...steps, { at: finishedAt, what: "dropped", detail: reason }];
  const detail = `${progress.reply ? "With a reply" : "With no reply"}, on attempt ${progress.attempts}`;
  return [...steps, { at: finishedAt, what: "handled", detail }];
}

export function intentSteps(intent: Intent): Step[] {
  const { body, progress, dueAt } = intent;
  const { current, failures = [], decisions = [] } = progress;
  const parts = unitsOf(intent).length;
  const steps: Step[] = [
    { at: timeOf(intent.id), what: "queued", detail: excerpt(body.message.body?.text) },
    ...failures.map(({ at, unit, failure }): Step => {
      const part = parts > 1 ? `part ${unit + 1} of ${parts}, ` : "";
      const doubt = failure.certainty === "maybe_sent" ? "may have arrived" : "not sent";
      const detail = `${failure.message} (${part}${failure.kind}, ${doubt})`;
      return { at, what: "attempt_failed", detail };
    }),
    ...decisions.map(({ at, action, over }) => ({
      at,
      what: action,
      detail: over && `After: ${over}`,
    })),
  ];
  const lastAt = Math.max(progress.sentAt ?? 0, ...steps.map(({ at }) => at));
  if (dueAt !== null) steps.push({ at: dueAt, what: "due" });
  if (intent.status === "sending") steps.push({ at: current.startedAt ?? lastAt, what: "calling" });
  if (current.nextAttemptAt) steps.push({ at: current.nextAttemptAt, what: "next_attempt" });
  return [...steps, ...ending(intent, lastAt)];
}

function ending(intent: Intent, lastAt: number): Step[] {
  const state = intent.status === "committing" ? "sent" : stateOf("outbox", intent);
  const accepted = acceptedParts(intent);
  const { failure } = obstacle(intent) ?? {};
  if (state === "queued" || state === "scheduled") return [];
  if (failure) {
    const arrived = accepted.length > 0 ? `. Parts that did arrive: ${accepted.length}` : "";
    const what = state === "held" || state === "cancelled" ? state : "failed";
    return [{ at: intent.finishedAt ?? lastAt, what, detail: failure.message + arrived }];
  }
  const ids = accepted.flatMap(({ platformMessageId }) => platformMessageId ?? []);
  const notes = [
    ids.length > 0 && `Platform id ${ids.join(", ")}`,
    accepted.some(({ possibleDuplicate }) => possibleDuplicate) && "It may have arrived twice",
  ];
  return [{ at: lastAt, what: "sent", detail: notes.filter(Boolean).join(". ") || undefined }];
}

function excerpt(text = ""): string | undefined {
  return shortened(text, EXCERPT_LENGTH) || undefined;
}
