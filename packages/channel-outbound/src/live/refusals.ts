import type { DeliveryFailure, UnitDraft } from "@sendwell/core";
import type { Sender } from "../delivery/sender.ts";
import type { PreviewStyle } from "./next-change.ts";

/**
 * The messages of a preview that the platform has refused as invalid. Each is shown through the
 * channel's fallback from then on. The final answer tries its full form again.
 */
export class Refusals {
  readonly #sender: Sender;
  readonly #byMessage = new Map<number, DeliveryFailure[]>();

  constructor(sender: Sender) {
    this.#sender = sender;
  }

  /** Notes a failed call. Says whether there is now something simpler to try. */
  add(index: number, unit: UnitDraft, failure: DeliveryFailure): boolean {
    const isRefusal = failure.kind === "invalid_payload" && failure.certainty === "not_sent";
    if (!isRefusal || !this.#simpler(index, unit, failure)) return false;
    this.#byMessage.set(index, [...(this.#byMessage.get(index) ?? []), failure]);
    return true;
  }

  /** The units, as far as the platform will take them. */
  simplify(units: readonly UnitDraft[], style: PreviewStyle): readonly UnitDraft[] {
    if (this.#byMessage.size === 0) return units;
    // A stand-in that cannot be edited would stay beside the answer, so that block waits for the answer.
    if (style.areBlocks && !style.mayEdit)
      return units.slice(0, Math.min(...this.#byMessage.keys()));
    return units.map((unit, index) => {
      // A draft shows every unit in the same place.
      const failures = this.#byMessage.get(style.native?.ephemeral ? 0 : index) ?? [];
      return failures.reduce((last, failure) => this.#simpler(index, last, failure) ?? last, unit);
    });
  }

  /** One message cannot grow into several, so the rest of a fallback comes with the answer. */
  #simpler(index: number, unit: UnitDraft, failure: DeliveryFailure): UnitDraft | undefined {
    const { adapter, runtime } = this.#sender;
    try {
      const [first] = adapter.render?.fallback?.({ ...unit, index }, failure) ?? [];
      return first?.kind === "text" ? first : undefined;
    } catch (error) {
      runtime.events.report(error);
      return undefined;
    }
  }
}
