import type { ChannelMessage, LiveMessageMode, SendResult, StoreWrite } from "@sendwell/core";
import { type CheckedPayload, checkPayloads } from "../compose/payloads.ts";
import { requireFlags } from "../compose/units.ts";
import type { Sender } from "../delivery/sender.ts";
import { toReceipt } from "../intent/result.ts";
import type { Outbox } from "../outbox/outbox.ts";
import type { Submission } from "../outbox/submission.ts";
import { Canvas } from "./canvas.ts";
import { Draft } from "./draft.ts";
import { finalFacts, planFinal } from "./final-plan.ts";
import { chooseMode, type LivePreference } from "./mode.ts";
import type { PreviewRecord } from "./record.ts";
import {
  createLiveMessageState,
  type LiveMessageState,
  markLiveMessageCancelled,
  markLiveMessageFinalized,
  markLiveMessagePreviewUpdated,
} from "./state.ts";
import { type PreviewOwner, StoredPreview } from "./stored-preview.ts";
import { Updater } from "./updater.ts";

/** What a live message is made from. */
export interface LiveMessageOptions {
  sender: Sender;
  /** Where the preview goes, and why. It has no body. */
  message: ChannelMessage;
  owner: PreviewOwner;
  preference: LivePreference | undefined;
  /** The reply target and the like, as the final answer will have them. */
  hints: CheckedPayload;
  /** What an earlier attempt left. */
  takesOver?: PreviewRecord;
}

/** A preview, from its first word until the final answer is stored. */
export class LiveMessage {
  readonly #outbox: Outbox;
  readonly #sender: Sender;
  readonly #preview: StoredPreview;
  readonly #canvas: Canvas;
  readonly #mode: LiveMessageMode | undefined;
  readonly #updater: Updater | undefined;
  readonly #unregister: () => void;

  #draft: Draft;
  #state: LiveMessageState;
  #isOrphanReported = false;

  constructor(outbox: Outbox, options: LiveMessageOptions) {
    const { sender, message, owner, takesOver, hints } = options;
    const { live, send } = sender.adapter;
    this.#outbox = outbox;
    this.#sender = sender;
    this.#preview = new StoredPreview(sender, owner, message, takesOver);
    this.#mode = chooseMode(live, options, outbox.filtersText);
    const lane = sender.moves.laneOf(message.target);
    const canvas = new Canvas(sender, this.#preview);
    this.#canvas = canvas;
    this.#updater =
      this.#mode &&
      new Updater({
        sender,
        canvas,
        mode: this.#mode,
        units: () => this.#draft.units(),
        isBehindFinals: () => outbox.queue.lanesOf(sender).isBusy(lane),
        updated: () => this.#noteShown(),
      });
    this.#draft = new Draft(sender.adapter, hints, this.#mode);
    this.#state = createLiveMessageState({
      mode: this.#mode,
      canFinalizeInPlace: send.edit !== undefined,
      staleAfterMs: live?.staleAfterMs,
    });
    this.#noteShown();
    this.#unregister = outbox.previews.add(lane, {
      key: owner.key,
      // If that cannot be stored, it is still known here.
      overtaken: () => void this.#preview.spoil().catch(() => {}),
    });
  }

  get state(): LiveMessageState {
    return this.#state;
  }

  /** Everything that has been pushed. */
  get text(): string {
    return this.#draft.text;
  }

  /** Starts the text afresh, to be shown as `hints` says. */
  begin(hints: CheckedPayload): void {
    const { adapter } = this.#sender;
    const { progress } = this.#draft;
    requireFlags(adapter, hints);
    this.#draft = new Draft(adapter, hints, this.#mode);
    this.#draft.progress = progress;
  }

  push(delta: string): void {
    this.#draft.push(delta);
    this.#updater?.request();
  }

  progress(line: string): void {
    const native = this.#mode === "native" ? this.#sender.adapter.live?.native : undefined;
    if (native?.appends && !native.appendable) return;
    this.#draft.addProgress(line);
    this.#updater?.request();
  }

  /** The payloads of the final answer. */
  finalPayloads(): CheckedPayload[] {
    return this.#draft.finalPayloads();
  }

  /** For an answer that was cut short: what the person has begun to read, with its markup closed. */
  soFar(): Pick<Submission, "payloads" | "render"> {
    if (!this.#draft.showsText || this.#state.phase === "idle") return { payloads: [] };
    const payloads = checkPayloads({ ...this.#draft.hints, text: this.text, media: undefined });
    const isFiltered = this.#outbox.filtersText;
    return { payloads, render: () => (isFiltered ? undefined : this.#draft.units()) };
  }

  /** Stops updating, and waits for the call in flight. The record stays for a later attempt. */
  async close(): Promise<void> {
    await this.#updater?.stop();
    this.#unregister();
  }

  /** Stores the final answer, the preview's removal and the end of its record in one commit. */
  async finish(submission: Submission): Promise<SendResult> {
    const { record } = this.#preview;
    await this.close();
    await this.#canvas.settleDoubt();
    this.#noteShown();
    const facts = finalFacts(
      this.#sender,
      { record, state: this.#state, mode: this.#mode },
      submission.options,
    );
    this.#state = { ...this.#state, phase: "finalizing" };
    let showsSomething = false;
    let plannedId: string | undefined;
    const result = await this.#outbox.submit({
      ...submission,
      plan: (units) => {
        const plan = planFinal(record, units, facts);
        // Before the commit that forgets the record, so that a crash cannot lose the report.
        if (plan.leftovers > 0 || record.creating) this.#reportOrphan();
        showsSomething = units.length > 0;
        return plan;
      },
      alongside: (intentId, payloads): StoreWrite[] => {
        plannedId = intentId;
        return [...(submission.alongside?.(intentId, payloads) ?? []), ...this.#preview.removal()];
      },
    });
    // Its key named an earlier message, so nothing has replaced the preview.
    if (result.intentId !== plannedId) await this.discard();
    else if (!showsSomething) this.#state = markLiveMessageCancelled(this.#state);
    else {
      const receipt = "receipt" in result ? result.receipt : undefined;
      this.#state = markLiveMessageFinalized(this.#state, receipt);
    }
    return result;
  }

  /** Removes the preview, durably, with nothing in its place. */
  async discard(waitMs = 0): Promise<void> {
    const { target } = this.#preview.record.message;
    await this.finish({ sender: this.#sender, target, payloads: [], options: { waitMs } });
  }

  #reportOrphan(): void {
    if (this.#isOrphanReported) return;
    this.#isOrphanReported = true;
    const { runtime, account } = this.#sender;
    const { target } = this.#preview.record.message;
    runtime.events.emit("preview.orphaned", { ...account.names, target });
  }

  #noteShown(): void {
    const { message, slots, visibleSince = 0 } = this.#preview.record;
    if (slots.length === 0) return;
    const parts = slots.map(({ part }) => part);
    const receipt = toReceipt(message, parts, visibleSince);
    this.#state = markLiveMessagePreviewUpdated(this.#state, receipt);
  }
}
