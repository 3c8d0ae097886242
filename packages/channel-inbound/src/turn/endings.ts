import { isStaySilent } from "@sendwell/channel-outbound/runtime";
import { createGatewayFailureOrigin, type DropReason, type StoreWrite } from "@sendwell/core";
import {
  backoffMs,
  isConflict,
  isStoreDown,
  type LaneStep,
  persist,
  untilStored,
} from "@sendwell/core/runtime";
import { eventUpdate, type InboxEvent, noteStep, turnEvent } from "../event.ts";
import type { InboxParts } from "../intake/intake.ts";
import type { Final, Replier } from "./replier.ts";

// The ways in which an event leaves its lane, or goes back to wait in it. Each is one commit.

async function saveEvent(parts: InboxParts, event: InboxEvent): Promise<void> {
  const { runtime } = parts.sender;
  await persist(runtime, runtime.session, [eventUpdate(event, runtime.clock.now())]);
  event.revision++;
}

/** The reply, the state, the history and the events' completion. */
export async function complete(
  parts: InboxParts,
  events: readonly InboxEvent[],
  replier: Replier,
  ending: { final: Final; writes: StoreWrite[] },
): Promise<LaneStep> {
  const { outbox, sender, acks } = parts;
  const { runtime } = sender;
  const { intentId } = await untilStored(runtime, isStoreDown, () =>
    replier.finish(ending.final, (replyId, payloads) => {
      const now = runtime.clock.now();
      const text = payloads
        .flatMap((payload) => (isStaySilent(payload) ? [] : payload.text || []))
        .join("\n\n");
      const updates = events.map((event) => {
        const reply = replyId && event === events.at(-1) ? { intentId: replyId, text } : undefined;
        return eventUpdate(
          { ...event, status: "done", progress: { ...event.progress, reply } },
          now,
        );
      });
      return [...updates, ...ending.writes];
    }),
  );
  const reach = (stage: "agent_dispatch" | "durable_send"): void => {
    for (const { key } of events) acks.reached(key, stage);
  };
  return {
    reload: events.length > 1,
    announce() {
      for (const event of events)
        runtime.events.emit("turn.completed", { ...turnEvent(event), intentId });
      reach("agent_dispatch");
      if (!intentId || parts.settings.ackPolicy !== "after_durable_send")
        return reach("durable_send");
      const sent = outbox.result(intentId, { waitMs: Number.POSITIVE_INFINITY });
      sent.then(() => reach("durable_send"), runtime.events.report);
    },
  };
}

/** The bot is stopping, which costs the event no attempt. */
export async function putBack(parts: InboxParts, event: InboxEvent): Promise<LaneStep> {
  event.status = "pending";
  event.progress.attempts--;
  await saveEvent(parts, event);
  return { reload: true };
}

export async function retryLater(parts: InboxParts, event: InboxEvent): Promise<LaneStep> {
  const { progress } = event;
  event.status = "pending";
  progress.nextAttemptAt =
    parts.sender.runtime.clock.now() + backoffMs((progress.failures ?? 0) + 1);
  await saveEvent(parts, event);
  return { parkUntil: progress.nextAttemptAt };
}

/** The dead letter, the person's notice and the removal of any preview. */
export async function bury(
  parts: InboxParts,
  event: InboxEvent,
  replier: Replier,
): Promise<LaneStep> {
  const { sender, settings, acks } = parts;
  const { runtime } = sender;
  const finish = (final: Final): Promise<unknown> =>
    untilStored(runtime, isStoreDown, () =>
      replier.finish(final, () => [eventUpdate(event, runtime.clock.now())]),
    );
  const notice = event.body.ownDispatch ? false : settings.failureNotice;
  const origin = createGatewayFailureOrigin("agent_failed_before_reply");
  event.status = "dead";
  noteStep(event, runtime.clock.now(), "dead", event.progress.reason);
  try {
    await finish({ payloads: notice ? replier.quoting(notice) : [], origin });
  } catch (error) {
    if (isConflict(error) || isStoreDown(error)) throw error;
    // A notice that cannot be sent must not keep the event in its lane.
    runtime.events.report(error);
    await finish({ payloads: [] });
  }
  runtime.events.emit("turn.dead", { ...turnEvent(event), reason: event.progress.reason ?? "" });
  acks.reached(event.key, "set_aside");
  return {};
}

export async function drop(
  parts: InboxParts,
  event: InboxEvent,
  reason: DropReason,
): Promise<LaneStep> {
  event.status = "dropped";
  event.progress.reason = reason;
  await saveEvent(parts, event);
  parts.sender.runtime.events.emit("receive.dropped", { ...turnEvent(event), reason });
  parts.acks.reached(event.key, "set_aside");
  return {};
}
