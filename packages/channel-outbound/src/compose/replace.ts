import type { DeliveryFailure, ReceiptPart, UnitDraft, UnitKind } from "@sendwell/core";

/** What an intent will do, where that is more than sending its units. */
export interface Plan {
  units: UnitDraft[];
  /** The indexes of edits that would change nothing, and so count as done. */
  unchanged?: number[];
  /** A unit that may be shown already, and so is held rather than sent. */
  held?: { index: number; failure: DeliveryFailure };
  /** Parts of an edited message that the edit leaves alone. They stay in its receipt. */
  keptParts?: ReceiptPart[];
  /** The edits turn a preview into the answer, so a fresh send may stand in for them. */
  replacesPreview?: boolean;
}

export function removal(subject: ReceiptPart, required: boolean): UnitDraft {
  return { kind: subject.kind, operation: "delete", subject, payload: { text: "" }, required };
}

export function isEditable(kind: UnitKind): boolean {
  return kind === "text" || kind === "card";
}

/** Edits the existing messages into the first units, and leaves the rest to be sent. */
export function editInto(existing: readonly ReceiptPart[], units: UnitDraft[]): UnitDraft[] {
  return units.map((unit, index) => {
    const subject = existing[index];
    return subject ? { ...unit, operation: "edit", subject } : unit;
  });
}
