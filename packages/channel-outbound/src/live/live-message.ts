import type {
  ChannelMessage,
  LiveMessageMode,
  MessageReceipt,
  SendResult,
  StoreWrite,
} from "@sendwell/core";
import { isConflict, Notifier } from "@sendwell/core/runtime";
import { type CheckedPayload, checkPayloads } from "../compose/payloads.ts";
import { draft, requireFlags, textOptions, withDeliveryHints } from "../compose/units.ts";
import type { Sender } from "../delivery/sender.ts";
import { toReceipt } from "../intent/result.ts";
import type { Outbox } from "../outbox/outbox.ts";
import type { Submission } from "../outbox/submission.ts";
import { Canvas, type PreviewOwner } from "./canvas.ts";
import { Draft } from "./draft.ts";
import { planFinal } from "./final-plan.ts";
import { type PreviewRecord, previewRecords } from "./record.ts";
import {
  createLiveMessageState,
  finalizesInPlace,
  type LiveMessageState,
  markLiveMessageCancelled,
  markLiveMessageFinalized,
  markLiveMessagePreviewUpdated,
} from "./state.ts";

const DEFAULT_INTERVAL_MS = 1000;
// An answer that is complete this soon needs no preview, and a notification shows more than a letter.
const FIRST_UPDATE_MS = 250;
const LOOK_AGAIN_MS = 100;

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
  readonly #lane: string;
  readonly #wake: Notifier;
  #hints: CheckedPayload;
  #draft: Draft;
  #state: LiveMessageState;
  #updating: Promise<void> | undefined;
  #nextUpdateAt: number | undefined;
  #closed = false;

  constructor(outbox: Outbox, options: LiveMessageOptions) {
    const { sender, message, owner, takesOver, hints } = options;
    const { live, send } = sender.adapter;
    this.#outbox = outbox;
    this.#sender = sender;
    this.#owner = owner;
    this.#mode = chooseMode(outbox, options);
    this.#canvas = new Canvas(
      sender,
      owner,
      { slots: [], ...takesOver, message },
      takesOver !== undefined,
    );
    this.#lane = sender.moves.laneOf(message.target);
    this.#wake = new Notifier(sender.runtime.clock);
    this.#hints = hints;
    this.#draft = this.#newDraft();
    this.#state = createLiveMessageState({
      mode: this.#mode,
      canFinalizeInPlace: send.edit !== undefined,
      staleAfterMs: live?.staleAfterMs,
    });
    this.#noteShown();
    outbox.watchers.set(this.#lane, () => this.#spoil());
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
    this.#update();
  }

  progress(line: string): void {
    if (this.#mode === "native" && this.#sender.adapter.live?.native?.appends) return;
    this.#draft.addProgress(line);
    this.#update();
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
    this.#closed = true;
    this.#wake.notify();
    await this.#updating;
    this.#outbox.watchers.delete(this.#lane);
  }

  /** Stores the final answer, the preview's removal and the end of its record in one commit. */
  async finish(submission: Submission): Promise<SendResult> {
    const { runtime, adapter, account } = this.#sender;
    const { record } = this.#canvas;
    await this.close();
    let leftovers = Number(await this.#canvas.settleDoubt());
    this.#noteShown();
    const facts = {
      canEdit: adapter.send.edit !== undefined,
      canDelete: adapter.send.delete !== undefined,
      areBlocks: this.#mode === "block",
      isCurrent:
        finalizesInPlace(this.#state, runtime.clock.now()) &&
        !record.spoiled &&
        !submission.options.origin,
    };
    this.#state = { ...this.#state, phase: "finalizing" };
    let showsSomething = false;
    const result = await this.#outbox.submit({
      ...submission,
      plan: (units) => {
        const plan = planFinal(record.slots, units, facts);
        leftovers += plan.leftovers;
        showsSomething = units.length > 0;
        return plan;
      },
      alongside: (intentId, payloads): StoreWrite[] => [
        ...(submission.alongside?.(intentId, payloads) ?? []),
        ...(this.#canvas.isStored ? [previewRecords(runtime).remove(this.#owner.key)] : []),
      ],
    });
    this.#state = showsSomething
      ? markLiveMessageFinalized(this.#state, "receipt" in result ? result.receipt : undefined)
      : markLiveMessageCancelled(this.#state);
    if (leftovers > 0)
      runtime.events.emit("preview.orphaned", { ...account.names, target: record.message.target });
    return result;
  }

  #newDraft(): Draft {
    return new Draft(this.#sender.adapter.render?.text, textOptions(this.#hints), this.#mode);
  }

  #units(): ReturnType<typeof withDeliveryHints> {
    return withDeliveryHints(
      this.#draft.parts().map((part) => draft("text", { ...part })),
      this.#hints,
    );
  }

  #spoil(): void {
    const { record } = this.#canvas;
    if (record.spoiled || this.#closed || (record.slots.length === 0 && !record.creating)) return;
    record.spoiled = true;
    this.#canvas.save([], this.#mode === "block").catch(() => {});
  }

  #noteShown(): void {
    const { message, slots, visibleSince = 0 } = this.#canvas.record;
    if (slots.length === 0) return;
    const parts = slots.map(({ part }) => part);
    const receipt: MessageReceipt = toReceipt(message, parts, visibleSince);
    this.#state = markLiveMessagePreviewUpdated(this.#state, receipt);
  }

  #update(): void {
    if (this.#closed || !this.#mode) return;
    this.#updating ??= this.#catchUp().catch((error) => {
      // Previews are a courtesy. The final answer does not depend on them.
      if (!isConflict(error)) this.#sender.runtime.events.report(error);
    });
  }

  async #catchUp(): Promise<void> {
    const { runtime, adapter, pacer } = this.#sender;
    const { clock, halted } = runtime;
    const { live } = adapter;
    const intervalMs = live?.minIntervalMs ?? DEFAULT_INTERVAL_MS;
    const { target } = this.#canvas.record.message;
    const how = {
      native: this.#mode === "native" ? live?.native : undefined,
      areBlocks: this.#mode === "block",
      mayEdit:
        this.#mode === "native"
          ? Boolean(live?.modes?.includes("partial"))
          : Boolean(adapter.send.edit),
    };
    this.#nextUpdateAt ??= clock.now() + Math.min(intervalMs, FIRST_UPDATE_MS);
    // Lets the caller keep this promise before the loop can end.
    await undefined;
    while (!this.#closed && !halted.aborted) {
      const now = clock.now();
      const blockedUntil = this.#sender.blockedUntil(target.id);
      const isBehindFinals = this.#outbox.queue.lanesOf(this.#sender).isBusy(this.#lane);
      const isOpenEnded = isBehindFinals || !Number.isFinite(blockedUntil);
      let until = Math.max(this.#nextUpdateAt, isOpenEnded ? now + LOOK_AGAIN_MS : blockedUntil);
      if (until <= now) {
        const change = this.#canvas.nextChange(this.#units(), how);
        if (!change) break;
        const call = { target, operation: change.operation };
        until = pacer.freeForPreviewAt(call);
        if (until <= now) {
          pacer.book(call, now, now);
          await change.make();
          this.#noteShown();
          this.#nextUpdateAt = clock.now() + intervalMs;
          continue;
        }
      }
      await this.#wake.wait(until);
    }
    // Nothing had changed, so do not render again for the very next token.
    this.#nextUpdateAt = clock.now() + Math.min(intervalMs, LOOK_AGAIN_MS);
    this.#updating = undefined;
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
