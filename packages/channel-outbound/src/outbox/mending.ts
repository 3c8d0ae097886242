import type { DeliveryFailure, DeliveryStatusEvent, SendResult } from "@sendwell/core";
import { classifyFailure, type Runtime } from "@sendwell/core/runtime";
import type { Sender } from "../delivery/sender.ts";
import { cancel, carryOn, confirmUnit, discard, isHeld, resend } from "../intent/decisions.ts";
import { type Intent, type IntentUnit, nextUnit, sendIdOf, unitsOf } from "../intent/intent.ts";
import { isUnderWay, resultOf } from "../intent/result.ts";
import { cancellation, endUnit } from "../intent/transitions.ts";
import type { SendQueue } from "./send-queue.ts";

// What can be done to an intent from outside its lane.

const STOPPED = cancellation("The bot stopped, and this message was not stored");

/** The intent's result, waiting up to `waitMs` while it is under way. */
export async function outcomeOf(
  queue: SendQueue,
  intentId: string,
  waitMs: number,
): Promise<SendResult> {
  const result = resultOf(await queue.load(intentId));
  if (result.status !== "queued" || waitMs === 0) return result;
  const outcome = queue.waiters.wait(intentId, waitMs);
  // It may have ended between the read and the wait.
  await queue.waiters.recheck([intentId]);
  return outcome;
}

/** Stops what has not been handed to the platform. A unit in flight or in doubt takes its course. */
export function cancelIntent(
  runtime: Runtime,
  queue: SendQueue,
  intentId: string,
  reason: DeliveryFailure,
): Promise<Intent> {
  return queue.amend(intentId, (intent) => {
    if (!isUnderWay(intent)) return undefined;
    if (intent.status !== "pending") {
      queue.cancelAtNextUnit(intent);
      return undefined;
    }
    const { channel, accountId } = intent.body.message;
    const account = runtime.accounts.find(({ key }) => key === `${channel}/${accountId}`);
    cancel(intent, reason, runtime.clock.now(), account?.adapter);
    return [];
  });
}

/** Ends what a halted queue that is only memory still holds, so that nothing vanishes unreported. */
export async function abandonAll(runtime: Runtime, queue: SendQueue): Promise<void> {
  const filter = { finished: false, limit: Number.MAX_SAFE_INTEGER };
  for (const { id } of await queue.session.list("outbox", filter)) {
    await queue.amend(id, (intent) => {
      if (!isUnderWay(intent)) return undefined;
      cancel(intent, STOPPED, runtime.clock.now());
      return [];
    });
  }
}

export function resendIntent(
  runtime: Runtime,
  queue: SendQueue,
  intentId: string,
): Promise<Intent> {
  return queue.amend(intentId, (intent) => {
    resend(intent, runtime.clock.now());
    return [];
  });
}

/** Gives up on a held message. It stays in doubt, and is pruned like any finished one. */
export function discardHeld(runtime: Runtime, queue: SendQueue, intentId: string): Promise<Intent> {
  return queue.amend(intentId, (intent) => {
    if (!isHeld(intent)) return undefined;
    discard(intent, runtime.clock.now());
    return [];
  });
}

/** Applies the platform's later word on a unit. Word of one that we do not know is ignored. */
export async function applyStatus(
  sender: Sender,
  queue: SendQueue,
  event: DeliveryStatusEvent,
): Promise<void> {
  const { runtime, record, adapter, account } = sender;
  const { targetId, platformMessageId, rejection } = event;
  const known = targetId && platformMessageId && (await record.find(targetId, platformMessageId));
  const sendId = event.sendId ?? (known ? known.sendId : "");
  const [intentId = ""] = sendId.split(".");
  if (!(await queue.session.get("outbox", intentId))?.lane.startsWith(`${account.key}/`)) return;

  const amended = await queue.amend(intentId, (intent) => {
    const unit = unitsOf(intent).find((one) => sendIdOf(intentId, one) === sendId);
    if (!unit) return undefined;
    const now = runtime.clock.now();
    if (rejection) {
      const failure = classifyFailure(new Error("The platform rejected it afterwards"), rejection);
      const message = runtime.redact(failure.message);
      if (!reject(intent, unit, { ...failure, message, certainty: "not_sent" })) return undefined;
    } else if (!confirmUnit(intent, unit, platformMessageId, now)) {
      return undefined;
    }
    carryOn(intent, now, rejection ? undefined : adapter);
    return rejection ? [] : record.afterCall(intent.body.message, sendId, [{ platformMessageId }]);
  });
  const inFlight = amended.status === "sending" && nextUnit(amended);
  if (!rejection && inFlight && sendIdOf(intentId, inFlight) === sendId) {
    await queue.session.commit([record.confirm(sendId, { platformMessageId })]);
  }
}

function reject(intent: Intent, unit: IntentUnit, failure: DeliveryFailure): boolean {
  const { progress } = intent;
  const outcome = progress.outcomes[unit.index];
  if (outcome ? outcome.failure && !outcome.inDoubt : nextUnit(intent) !== unit) return false;
  if (intent.status === "sent" && intent.body.hasBlobs) progress.filesFreed = true;
  if (outcome) progress.outcomes[unit.index] = { failure };
  else endUnit(intent, unit, { failure });
  return true;
}
