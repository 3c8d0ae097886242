import {
  type CallerTransaction,
  type ChannelMessage,
  type EntryWrite,
  type MessageRelation,
  type MessageTarget,
  SendwellError,
  type StoredMedia,
  type StoreWrite,
  type UnitDraft,
} from "@sendwell/core";
import { choiceOption, MAX_TEXT_BYTES, numberOption, tooLarge } from "@sendwell/core/runtime";
import type { ButtonBook } from "../compose/buttons.ts";
import { type CheckedPayload, isStaySilent, toJson } from "../compose/payloads.ts";
import type { Plan } from "../compose/replace.ts";
import type { DeliveryOptions } from "../compose/request.ts";
import { requireCapability } from "../compose/target.ts";
import { payloadToUnits } from "../compose/units.ts";
import type { Sender } from "../delivery/sender.ts";
import type { Intent, IntentUnit } from "../intent/intent.ts";
import { partsOf } from "../intent/transitions.ts";
import type { NewIntent } from "./send-queue.ts";

const DEFAULT_WAIT_MS = 30_000;
const DEFAULT_EXPIRY_MS = 24 * 3_600_000;
const MAX_KEY_LENGTH = 1024;

/** A message on its way into the store. */
export interface Submission {
  sender: Sender;
  target: MessageTarget;
  payloads: CheckedPayload[];
  options: DeliveryOptions;
  /** Turns the rendered units into edits or adds deletes. */
  plan?(units: UnitDraft[]): Plan;
  /** Renders in place of the channel's own rules. */
  render?(payloads: CheckedPayload[]): UnitDraft[] | undefined;
  /** Called at the last moment, for writes that must share the commit. It may throw to refuse. */
  alongside?(intentId: string | undefined, payloads: CheckedPayload[]): StoreWrite[];
  /** A key of the SDK's own, under which the first content wins. */
  ownKey?: string;
  /** The caller's own, which decides whether the message is stored. */
  transaction?: CallerTransaction;
}

/** The options of a submission, checked and with their defaults. */
export interface Terms {
  key: string | null;
  relation: MessageRelation;
  waitMs: number;
  expiresInMs: number;
  sendAt: number | undefined;
  /** The lane to wait in, where it is not the conversation's. */
  lane?: string;
}

/** The files of each payload, and the bytes that they point to. */
export interface LoadedMedia {
  files: StoredMedia[][];
  blobs: Uint8Array[];
}

export function checkTerms({ options, ownKey }: Submission): Terms {
  const { relation = "system", idempotencyKey, metadata } = options;
  const kind = typeof relation === "string" ? relation : relation.kind;
  choiceOption("relation", kind, ["reply", "followup", "broadcast", "system"]);
  choiceOption("durability", options.durability, ["required", "best_effort", "disabled"]);
  choiceOption("onUnknown", options.onUnknown, ["hold", "resend"]);
  choiceOption("atomicity", options.atomicity, ["all_or_retry_remaining", "best_effort_parts"]);
  if (metadata && toJson("metadata", metadata).length > MAX_TEXT_BYTES) {
    throw tooLarge("metadata", MAX_TEXT_BYTES);
  }
  return {
    // The prefixes keep a caller's keys apart from the SDK's.
    key: ownKey
      ? `s:${ownKey}`
      : idempotencyKey === undefined
        ? null
        : `u:${checkKey(idempotencyKey)}`,
    relation: typeof relation === "string" ? { kind: relation } : relation,
    waitMs: waitOption(options.waitMs),
    expiresInMs: Math.min(
      Number.MAX_SAFE_INTEGER,
      numberOption("expiresInMs", options.expiresInMs, DEFAULT_EXPIRY_MS, 1),
    ),
    sendAt: options.sendAt === undefined ? undefined : checkTime(options.sendAt),
  };
}

export function waitOption(waitMs: number | undefined): number {
  return numberOption("waitMs", waitMs, DEFAULT_WAIT_MS);
}

export function checkKey(given: unknown): string {
  const key = typeof given === "string" || typeof given === "number" ? String(given).trim() : "";
  if (key !== "" && key.length <= MAX_KEY_LENGTH && !key.includes("\0")) return key;
  throw new SendwellError(
    "invalid_option",
    `A key must be 1 to ${MAX_KEY_LENGTH} characters of text.`,
  );
}

function checkTime(sendAt: Date | number): number {
  const time =
    sendAt instanceof Date || typeof sendAt === "number" ? new Date(sendAt).getTime() : 0;
  // Anything below this is in 1973, and so was almost surely meant as seconds or as a delay.
  if (time >= 1e11) return time;
  throw new SendwellError(
    "invalid_option",
    "sendAt must be a Date, or milliseconds since the epoch.",
  );
}

export function outboundMessage(
  submission: Pick<Submission, "sender" | "target" | "options">,
  relation: MessageRelation,
  id: string,
): ChannelMessage {
  const { sender, target, options } = submission;
  const { channel, accountId } = sender.account.names;
  const { origin, metadata } = options;
  const timestamp = sender.runtime.clock.now();
  return {
    id,
    channel,
    accountId,
    direction: "outbound",
    target,
    relation,
    origin,
    metadata,
    timestamp,
  };
}

/** Renders a submission into an intent. Gives nothing if there is nothing to do on the platform. */
export function buildIntent(
  submission: Submission,
  terms: Terms,
  content: { payloads: CheckedPayload[]; media?: LoadedMedia; fingerprint?: string },
  buttons: ButtonBook,
): NewIntent | undefined {
  const { sender, target, options } = submission;
  const { adapter, runtime } = sender;
  const { payloads, media } = content;
  const id = runtime.newId();
  const now = runtime.clock.now();
  const lane = sender.moves.laneOf(target);
  const message = outboundMessage(submission, terms.relation, id);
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
  return { sender, intent, key: terms.key, blobs: media?.blobs, entries };
}
