import type { UnitDraft } from "sendwell/channel-outbound";

/**
 * For `render.units`: moves buttons to a card of their own, after any unit that cannot carry them.
 * That card has `buttons` and no `card`.
 */
export function withButtonsApart<Markup>(
  units: UnitDraft<Markup>[],
  canCarry: (unit: UnitDraft<Markup>) => boolean,
): UnitDraft<Markup>[] {
  return units.flatMap((unit): UnitDraft<Markup>[] => {
    const { buttons, ...content } = unit.payload;
    if (!buttons || canCarry(unit)) return [unit];
    return [
      { ...unit, payload: content },
      { ...unit, kind: "card", payload: { text: "", buttons, silent: content.silent } },
    ];
  });
}
