import type { NativeStreamAdapter, TextPart, UnitDraft } from "@sendwell/core";
import { type Slot, signatureOf } from "./record.ts";

/** The calls that a preview's mode and channel allow. */
export interface PreviewStyle {
  native: NativeStreamAdapter | undefined;
  mayEdit: boolean;
  /** The units are finished, so they may be sent even where they cannot be edited. */
  areBlocks: boolean;
  /** How many edits of one message the preview may spend. */
  maxEdits: number;
}

/** What the platform shows of a preview. */
export interface Shown {
  slots: readonly Slot[];
  /** What the native stream holds, while one is open. */
  streamed: TextPart | undefined;
  mayCreate: boolean;
}

/** One call to the platform. With `native`, it opens or extends a stream. */
export type Change =
  | { operation: "send"; unit: UnitDraft; native?: NativeStreamAdapter }
  | { operation: "edit"; unit: UnitDraft; native: NativeStreamAdapter }
  | { operation: "edit"; unit: UnitDraft; slot: Slot };

/** The next call that would bring the platform closer to `units`, if there is one. */
export function nextChange(
  units: readonly UnitDraft[],
  shown: Shown,
  style: PreviewStyle,
): Change | undefined {
  const { native } = style;
  const whole = unitToStream(units, style);
  if (!native || !whole) return nextMessageChange(units, shown, style);

  const unit = { ...whole, payload: { ...whole.payload, ...native.appendable?.(whole.payload) } };
  const { streamed } = shown;
  if (streamed) {
    const isNew = signatureOf(streamed) !== signatureOf(unit.payload);
    const fits = !native.appends || unit.payload.text.startsWith(streamed.text);
    if (!fits && !native.ephemeral) return nextMessageChange(units, shown, style);
    return isNew && fits ? { operation: "edit", unit, native } : undefined;
  }
  // A stream that has closed, or that an earlier process opened, is only a message now.
  if (shown.slots.length > 0) return nextMessageChange(units, shown, style);
  return shown.mayCreate ? { operation: "send", unit, native } : undefined;
}

/** A stream holds one unit. A longer text rolls over by edits, where they are allowed. */
function unitToStream(units: readonly UnitDraft[], style: PreviewStyle): UnitDraft | undefined {
  if (style.native?.ephemeral) return units.at(-1);
  return units.length === 1 || !style.mayEdit ? units[0] : undefined;
}

function nextMessageChange(
  units: readonly UnitDraft[],
  shown: Shown,
  style: PreviewStyle,
): Change | undefined {
  for (const [index, unit] of units.entries()) {
    const slot = shown.slots[index];
    if (!slot) {
      const mayCreate = shown.mayCreate && (style.mayEdit || style.areBlocks);
      return mayCreate ? { operation: "send", unit } : undefined;
    }
    if (slot.shows === signatureOf(unit.payload) && !slot.streaming) continue;
    const mayEdit = style.mayEdit && slot.edits < style.maxEdits;
    return mayEdit ? { operation: "edit", unit, slot } : undefined;
  }
  return undefined;
}
