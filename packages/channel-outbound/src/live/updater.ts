import type { LiveMessageMode, UnitDraft } from "@sendwell/core";
import { isConflict, Notifier } from "@sendwell/core/runtime";
import type { Sender } from "../delivery/sender.ts";
import type { Canvas } from "./canvas.ts";
import type { PreviewStyle } from "./next-change.ts";

const DEFAULT_INTERVAL_MS = 1000;
// An answer that is complete this soon needs no preview, and a notification shows more than a letter.
const FIRST_UPDATE_MS = 250;
// Words that follow a pause may be the last ones, and then a preview of them only delays the answer.
const GATHER_MS = 100;
const LOOK_AGAIN_MS = 100;

/** What an `Updater` keeps in step. */
export interface UpdaterOptions {
  sender: Sender;
  canvas: Canvas;
  mode: LiveMessageMode;
  /** What should be shown now. */
  units(): UnitDraft[];
  /** Whether stored messages wait in the lane. They go first. */
  isBehindFinals(): boolean;
  updated(): void;
}

/** Decides when a preview is updated: coalesced, within the rate limits, and after stored messages. */
export class Updater {
  readonly #options: UpdaterOptions;
  readonly #style: PreviewStyle;
  readonly #intervalMs: number;
  readonly #wake: Notifier;
  #running: Promise<void> | undefined;
  #hasBegun = false;
  #isStopped = false;

  constructor(options: UpdaterOptions) {
    const { sender, mode } = options;
    const { live = {}, send } = sender.adapter;
    const isNative = mode === "native";
    this.#options = options;
    this.#intervalMs = live.minIntervalMs ?? DEFAULT_INTERVAL_MS;
    this.#wake = new Notifier(sender.runtime.clock);
    this.#style = {
      native: isNative ? live.native : undefined,
      areBlocks: mode === "block",
      mayEdit: Boolean(isNative ? live.modes?.includes("partial") : send.edit),
      // One is kept for the final answer.
      maxEdits: (live.maxEdits ?? Number.POSITIVE_INFINITY) - 1,
    };
  }

  /** Says that there may be something new to show. */
  request(): void {
    if (this.#isStopped) return;
    this.#running ??= this.#catchUp().catch((error) => {
      // Previews are a courtesy, and this one ends here. The final answer does not depend on it.
      if (!isConflict(error)) this.#options.sender.runtime.events.report(error);
    });
  }

  /** Begins no more calls, and waits for the one in flight. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#wake.notify();
    await this.#running;
  }

  async #catchUp(): Promise<void> {
    const { sender, canvas, units, updated } = this.#options;
    const { clock, halted } = sender.runtime;
    const { target } = canvas.record.message;
    const gatherMs = this.#hasBegun ? GATHER_MS : FIRST_UPDATE_MS;
    let nextUpdateAt = clock.now() + Math.min(this.#intervalMs, gatherMs);
    this.#hasBegun = true;
    // Lets the caller keep this promise before the loop can end.
    await undefined;
    while (!this.#isStopped && !halted.aborted) {
      const now = clock.now();
      const laneFreeAt = Math.max(nextUpdateAt, this.#laneFreeAt(now));
      if (laneFreeAt > now) {
        await this.#wake.wait(laneFreeAt);
        continue;
      }
      const change = canvas.nextChange(units(), this.#style);
      if (!change) break;
      const call = { target, operation: change.operation };
      const pacedAt = sender.pacer.freeForPreviewAt(call);
      if (pacedAt > now) {
        await this.#wake.wait(pacedAt);
        continue;
      }
      sender.pacer.book(call, now, now);
      await canvas.apply(change);
      updated();
      nextUpdateAt = clock.now() + this.#intervalMs;
    }
    this.#running = undefined;
  }

  #laneFreeAt(now: number): number {
    const { sender, canvas, isBehindFinals } = this.#options;
    const blockedUntil = sender.blockedUntil(canvas.record.message.target.id);
    if (!Number.isFinite(blockedUntil)) return now + LOOK_AGAIN_MS;
    return isBehindFinals() ? Math.max(blockedUntil, now + LOOK_AGAIN_MS) : blockedUntil;
  }
}
