import type {
  ChannelMessage,
  LiveMessageMode,
  MessageReceipt,
  SendResult,
  StoreWrite,
  UnitDraft,
} from "@sendwell/core";
import { type CheckedPayload, checkPayloads } from "../compose/payloads.ts";
import { draft, requireFlags, textOptions, withDeliveryHints } from "../compose/units.ts";
import type { Sender } from "../delivery/sender.ts";
import { toReceipt } from "../intent/result.ts";
import type { Outbox } from "../outbox/outbox.ts";
import type { Submission } from "../outbox/submission.ts";
import { Canvas, type PreviewOwner } from "./canvas.ts";
import { Draft } from "./draft.ts";
import { type FinalFacts, planFinal } from "./final-plan.ts";
import { type PreviewRecord, previewRecords } from "./record.ts";
import {
  createLiveMessageState,
  finalizesInPlace,
  type LiveMessageState,
  markLiveMessageCancelled,
  markLiveMessageFinalized,
  markLiveMessagePreviewUpdated,
} from "./state.ts";
import { Updater } from "./updater.ts";

/** How streamed answers are shown. `off` waits for the whole answer. */
export type LivePreference = LiveMessageMode | "off";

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
  readonly #owner: PreviewOwner;
  readonly #canvas: Canvas;
  readonly #mode: LiveMessageMode | undefined;
  readonly #updater: Updater | undefined;
  readonly #unregister: () => void;
  #hints: CheckedPayload;
  #draft: Draft;
  #state: LiveMessageState;
  #isOrphanReported = false;

  constructor(outbox: Outbox, options: LiveMessageOptions) {
    const { sender, message, owner, takesOver, hints } = options;
    const { live, send } = sender.adapter;
    this.#outbox = outbox;
    this.#sender = sender;
    this.#owner = owner;
    this.#mode = chooseMode(outbox, options);
    const lane = sender.moves.laneOf(message.target);
    const record = { slots: [], ...takesOver, message };
    const canvas = new Canvas(sender, owner, record, takesOver !== undefined);
    this.#canvas = canvas;
    this.#updater =
      this.#mode &&
      new Updater({
        sender,
        canvas,
        mode: this.#mode,
        units: () => this.#units(),
        isBehindFinals: () => outbox.queue.lanesOf(sender).isBusy(lane),
        updated: () => this.#noteShown(),
      });
    this.#hints = hints;
    this.#draft = this.#newDraft();
    this.#state = createLiveMessageState({
      mode: this.#mode,
      canFinalizeInPlace: send.edit !== undefined,
      staleAfterMs: live?.staleAfterMs,
    });
    this.#noteShown();
    this.#unregister = outbox.previews.add(lane, {
      key: owner.key,
      // If that cannot be stored, it is still known here.
      overtaken: () => void canvas.spoil().catch(() => {}),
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
    requireFlags(this.#sender.adapter, hints);
    const { progress } = this.#draft;
    this.#hints = hints;
    this.#draft = this.#newDraft();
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

  /** The payloads of the final answer: the text, cut as the preview cut it, with the hints' extras last. */
  finalPayloads(): CheckedPayload[] {
    const { sections } = this.#draft;
    const { format, silent, allowMentions, replyTo, quote } = this.#hints;
    return checkPayloads(
      sections.map((text, index) => ({
        ...(index === sections.length - 1 ? this.#hints : { format, silent, allowMentions }),
        replyTo: index === 0 ? replyTo : undefined,
        quote: index === 0 ? quote : undefined,
        text,
      })),
    );
  }

  /** For an answer that was cut short: what the person has begun to read, with its markup closed. */
  soFar(): Pick<Submission, "payloads" | "render"> {
    if (!this.#draft.showsText || this.#state.phase === "idle") return { payloads: [] };
    const payloads = checkPayloads({ ...this.#hints, text: this.text, media: undefined });
    const isFiltered = this.#outbox.filtersText;
    return { payloads, render: () => (isFiltered ? undefined : this.#units()) };
  }

  /** Stops updating, and waits for the call in flight. The record stays for a later attempt. */
  async close(): Promise<void> {
    await this.#updater?.stop();
    this.#unregister();
  }

  /** Stores the final answer, the preview's removal and the end of its record in one commit. */
  async finish(submission: Submission): Promise<SendResult> {
    const { runtime } = this.#sender;
    const { record } = this.#canvas;
    await this.close();
    await this.#canvas.settleDoubt();
    this.#noteShown();
    const facts = this.#finalFacts(submission);
    this.#state = { ...this.#state, phase: "finalizing" };
    let showsSomething = false;
    let plannedId: string | undefined;
    const result = await this.#outbox.submit({
      ...submission,
      plan: (units) => {
        const plan = planFinal(record.slots, units, facts);
        // Before the commit that forgets the record, so that a crash cannot lose the report.
        if (plan.leftovers > 0 || record.creating) this.#reportOrphan();
        showsSomething = units.length > 0;
        return plan;
      },
      alongside: (intentId, payloads): StoreWrite[] => {
        plannedId = intentId;
        return [
          ...(submission.alongside?.(intentId, payloads) ?? []),
          ...(this.#canvas.isStored ? [previewRecords(runtime).remove(this.#owner.key)] : []),
        ];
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
    const { target } = this.#canvas.record.message;
    await this.finish({ sender: this.#sender, target, payloads: [], options: { waitMs } });
  }

  #finalFacts({ options }: Submission): FinalFacts {
    const { runtime, adapter } = this.#sender;
    const isInPlace = finalizesInPlace(this.#state, runtime.clock.now());
    const ageMs = runtime.clock.now() - (this.#canvas.record.visibleSince ?? runtime.clock.now());
    const isRemovable = ageMs < (adapter.live?.removableForMs ?? Number.POSITIVE_INFINITY);
    return {
      canEdit: adapter.send.edit !== undefined,
      canDelete: adapter.send.delete !== undefined && isRemovable,
      areBlocks: this.#mode === "block",
      isCurrent: isInPlace && !this.#canvas.record.spoiled && !options.origin,
    };
  }

  #reportOrphan(): void {
    if (this.#isOrphanReported) return;
    this.#isOrphanReported = true;
    const { runtime, account } = this.#sender;
    const { target } = this.#canvas.record.message;
    runtime.events.emit("preview.orphaned", { ...account.names, target });
  }

  #newDraft(): Draft {
    return new Draft(this.#sender.adapter.render?.text, textOptions(this.#hints), this.#mode);
  }

  #units(): UnitDraft[] {
    return withDeliveryHints(
      this.#draft.parts().map((part) => draft("text", { ...part })),
      this.#hints,
    );
  }

  #noteShown(): void {
    const { message, slots, visibleSince = 0 } = this.#canvas.record;
    if (slots.length === 0) return;
    const parts = slots.map(({ part }) => part);
    const receipt: MessageReceipt = toReceipt(message, parts, visibleSince);
    this.#state = markLiveMessagePreviewUpdated(this.#state, receipt);
  }
}

function chooseMode(outbox: Outbox, options: LiveMessageOptions): LiveMessageMode | undefined {
  const { preference, message, sender } = options;
  const { modes = [], native } = sender.adapter.live ?? {};
  // A preview would show text that the hook has not seen.
  if (preference === "off" || (outbox.filtersText && !preference)) return undefined;
  const usable = modes.filter((mode) => mode !== "native" || (native?.accepts?.(message) ?? true));
  if (preference && usable.includes(preference)) return preference;
  // Whoever asks for progress only, or for finished blocks, must not get half-written text instead.
  return preference === "progress" || preference === "block" ? undefined : usable[0];
}
