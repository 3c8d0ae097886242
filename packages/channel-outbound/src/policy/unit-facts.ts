import type { ChannelMessageAdapter } from "@sendwell/core";
import type { Account } from "@sendwell/core/runtime";
import type { Intent, IntentUnit } from "../intent/intent.ts";

const DEFAULT_SETTLE_MS = 15_000;
const UPLOAD_BYTES_PER_MS = 250;

/** What the channel and the message say about one unit. The policies decide from this alone. */
export interface UnitFacts {
  /** An edit, a delete or a reaction, which can safely be made twice. */
  repeatable: boolean;
  nativeKeyWindowMs: number;
  canReconcile: boolean;
  /** Whether a duplicate is better than a gap. */
  atLeastOnce: boolean;
  deadlineMs: number;
  settleMs: number;
  confirmWithinMs: number;
}

export function unitFacts(account: Account, intent: Intent, unit: IntentUnit): UnitFacts {
  const { send, unknownSend = {} } = account.adapter;
  const { preparation } = intent.progress.current;
  const { onUnknown, message } = intent.body;
  const repeatable = (unit.operation ?? "send") !== "send";
  const canReconcile = !repeatable && send.reconcileUnknownSend !== undefined;
  const declared = unknownSend.atLeastOnce?.includes(message.relation?.kind ?? "system") ?? false;
  const bytes = unit.payload.media?.reduce((sum, { size = 0 }) => sum + size, 0) ?? 0;
  return {
    repeatable,
    nativeKeyWindowMs: preparation?.nativeKeyWindowMs ?? unknownSend.nativeKeyWindowMs ?? 0,
    canReconcile,
    atLeastOnce: onUnknown ? onUnknown === "resend" : declared && !canReconcile,
    deadlineMs:
      preparation?.deadlineMs ?? account.deadlineMs + Math.floor(bytes / UPLOAD_BYTES_PER_MS),
    settleMs: unknownSend.settleMs ?? DEFAULT_SETTLE_MS,
    confirmWithinMs: repeatable ? 0 : (unknownSend.confirmWithinMs ?? 0),
  };
}

/** A unit in doubt keeps its preparation, so that it never switches route. */
export function needsPreparing(
  adapter: ChannelMessageAdapter,
  intent: Intent,
  unit: IntentUnit,
  now: number,
): boolean {
  const { preparation, doubt } = intent.progress.current;
  if (!adapter.send.prepare || doubt || (unit.operation ?? "send") !== "send") return false;
  if (preparation) return now >= (preparation.validUntil ?? Number.POSITIVE_INFINITY);
  return adapter.send.needsPrepare?.(unit, intent.body.message) ?? true;
}
