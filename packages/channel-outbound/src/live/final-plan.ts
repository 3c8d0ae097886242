import type { LiveMessageMode, MessageOrigin, UnitDraft } from "@sendwell/core";
import { editInto, isEditable, type Plan, removal } from "../compose/replace.ts";
import type { Sender } from "../delivery/sender.ts";
import { type PreviewRecord, type Slot, signatureOf } from "./record.ts";
import { finalizesInPlace, type LiveMessageState } from "./state.ts";

/** What decides how a preview gives way to the final answer. */
export interface FinalFacts {
  canEdit: boolean;
  canDelete: boolean;
  /** The preview is recent, is the last thing in its conversation, and the answer is no error. */
  isCurrent: boolean;
  /** The slots are finished blocks of the answer, not a draft of it. */
  areBlocks: boolean;
}

export function finalFacts(
  { runtime, adapter }: Sender,
  preview: { record: PreviewRecord; state: LiveMessageState; mode: LiveMessageMode | undefined },
  answer: { origin?: MessageOrigin },
): FinalFacts {
  const { record, state, mode } = preview;
  const now = runtime.clock.now();
  const ageMs = now - (record.visibleSince ?? now);
  const isRemovable = ageMs < (adapter.live?.removableForMs ?? Number.POSITIVE_INFINITY);
  return {
    canEdit: adapter.send.edit !== undefined,
    canDelete: adapter.send.delete !== undefined && isRemovable,
    areBlocks: mode === "block",
    isCurrent: finalizesInPlace(state, now) && !record.spoiled && !answer.origin,
  };
}

/** Edits the preview into the answer where that is allowed. Otherwise sends it, then removes the preview. */
export function planFinal(
  record: PreviewRecord,
  units: UnitDraft[],
  facts: FinalFacts,
): Plan & { leftovers: number } {
  const { slots } = record;
  const mayEdit = facts.canEdit && (suitsAnEdit(slots, units, facts) || !facts.canDelete);
  const unchanged: number[] = [];
  let reused = 0;
  for (const [index, slot] of slots.entries()) {
    const unit = units[index];
    if (!unit) break;
    if ((mayEdit || facts.areBlocks) && showsAlready(slot, unit)) unchanged.push(index);
    else if (!mayEdit || !isEditable(unit.kind)) break;
    reused++;
  }
  const parts = slots.map(({ part }) => part);
  const surplus = parts.slice(reused);
  const removals = facts.canDelete ? surplus.map((part) => removal(part, false)) : [];
  return {
    units: [...editInto(parts.slice(0, reused), units), ...removals],
    unchanged,
    held: facts.areBlocks && reused === slots.length ? misansweredBlock(record, units) : undefined,
    replacesPreview: true,
    leftovers: surplus.length - removals.length,
  };
}

/** A block is a part of the answer, so one that has probably landed must not be sent with the rest. */
function misansweredBlock(record: PreviewRecord, units: UnitDraft[]): Plan["held"] {
  const { creating, misanswer: failure } = record;
  if (!creating || !failure) return undefined;
  const { index, payload } = creating.unit;
  const unit = units[index];
  return unit && signatureOf(unit.payload) === signatureOf(payload)
    ? { index, failure }
    : undefined;
}

function suitsAnEdit(slots: readonly Slot[], units: UnitDraft[], facts: FinalFacts): boolean {
  const sameReplyTarget = units[0]?.payload.replyToId === slots[0]?.part.replyToId;
  return facts.isCurrent && sameReplyTarget && units.every(({ kind }) => isEditable(kind));
}

function showsAlready(slot: Slot, unit: UnitDraft): boolean {
  const isBareText = unit.kind === "text" && !unit.payload.buttons;
  return isBareText && !slot.streaming && slot.shows === signatureOf(unit.payload);
}
