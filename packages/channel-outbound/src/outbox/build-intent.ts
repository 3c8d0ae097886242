import type { EntryWrite } from "@sendwell/core";
import type { ButtonBook } from "../compose/buttons.ts";
import { isStaySilent } from "../compose/payloads.ts";
import { requireCapability } from "../compose/target.ts";
import { payloadToUnits } from "../compose/units.ts";
import type { Intent, IntentUnit } from "../intent/intent.ts";
import { partsOf } from "../intent/transitions.ts";
import type { NewIntent } from "./send-queue.ts";
import { type Content, outboundMessage, type Submission, type Terms } from "./submission.ts";

/** Renders a submission into an intent. Gives nothing if there is nothing to do on the platform. */
export function buildIntent(
  submission: Submission,
  terms: Terms,
  content: Content,
  buttons: ButtonBook,
): NewIntent | undefined {
  const { sender, target, options } = submission;
  const { adapter, runtime } = sender;
  const { payloads, media } = content;
  const id = runtime.newId();
  const lane = sender.moves.laneOf(target);
  const message = outboundMessage(submission, terms.relation, id);
  const now = message.timestamp;
  message.body = { text: payloads.map(({ text }) => text).join("\n\n") };

  const entries: EntryWrite[] = [];
  let drafts =
    submission.render?.(payloads) ??
    payloads.flatMap((payload, index) =>
      payloadToUnits(
        adapter,
        target,
        isStaySilent(payload) ? { ...payload, text: "" } : payload,
        media?.files[index] ?? [],
        (set, typed) => {
          const issued = buttons.issue(`${id}_${index}`, set, typed ? lane : undefined);
          entries.push(...issued.writes);
          return issued.rendered;
        },
      ),
    );
  if (drafts.length > 0 && adapter.render?.units) drafts = adapter.render.units(drafts, message);
  if (drafts.length > 1) requireCapability(adapter, "batch");
  const plan = submission.plan?.(drafts) ?? { units: drafts };
  if (plan.units.length === 0) return undefined;

  const units = plan.units.map((unit, index): IntentUnit => ({ ...unit, index }));
  const dueAt = terms.sendAt ?? now;
  const intent: Intent = {
    id,
    lane: terms.lane ?? lane,
    revision: 0,
    status: "pending",
    queued: dueAt <= now,
    dueAt: dueAt > now ? dueAt : null,
    finishedAt: null,
    body: {
      message,
      units,
      atomicity: options.atomicity,
      onUnknown: options.onUnknown,
      expiresInMs: terms.expiresInMs,
      fingerprint: content.fingerprint,
      keptParts: plan.keptParts,
      replacesPreview: plan.replacesPreview,
      hasBlobs: media && media.blobs.length > 0,
    },
    progress: { attempt: 0, expiresAt: dueAt + terms.expiresInMs, outcomes: [], current: {} },
  };
  for (const index of plan.unchanged ?? []) {
    intent.progress.outcomes[index] = { parts: partsOf(units[index] as IntentUnit, undefined) };
  }
  if (plan.held) {
    intent.progress.outcomes[plan.held.index] = { failure: plan.held.failure, inDoubt: true };
  }
  return { sender, intent, key: terms.key, blobs: media?.blobs, entries };
}
