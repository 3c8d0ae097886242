import type {
  DeliveryFailure,
  MessageSendContext,
  NativeStreamAdapter,
  PlatformMessage,
  RenderedUnit,
  TextPart,
  UnitDraft,
  UnitReceipt,
} from "@sendwell/core";
import { lookFor } from "../delivery/reconcile.ts";
import type { Sender } from "../delivery/sender.ts";
import { checkReceipt, NotAReceipt } from "../delivery/unit-receipt.ts";
import { partsOf } from "../intent/transitions.ts";
import { type Change, nextChange, type PreviewStyle } from "./next-change.ts";
import { type PreviewRecord, type Slot, signatureOf } from "./record.ts";
import { Refusals } from "./refusals.ts";
import type { StoredPreview } from "./stored-preview.ts";

const MAX_FAILURES_IN_A_ROW = 3;

/** The platform messages of one preview. It makes one call at a time, and never repeats one in doubt. */
export class Canvas {
  readonly record: PreviewRecord;
  readonly #sender: Sender;
  readonly #preview: StoredPreview;
  readonly #refusals: Refusals;
  /** The native stream that is open, and what it has been sent. */
  #stream: { handle: PlatformMessage; sent: TextPart; sequence: number } | undefined;
  #failures = 0;
  #mayCreate = true;

  constructor(sender: Sender, preview: StoredPreview) {
    this.#sender = sender;
    this.#preview = preview;
    this.#refusals = new Refusals(sender);
    this.record = preview.record;
  }

  /** The next call to make, unless the platform shows `units` already or the preview has been given up. */
  nextChange(units: readonly UnitDraft[], style: PreviewStyle): Change | undefined {
    if (this.#failures >= MAX_FAILURES_IN_A_ROW || this.#preview.owner.isInCharge?.() === false)
      return;
    const { slots, creating } = this.record;
    const mayCreate = this.#mayCreate && !creating;
    const shown = { slots, mayCreate, streamed: this.#stream?.sent };
    return nextChange(this.#refusals.simplify(units, style), shown, style);
  }

  /** Makes the call. It throws only if the store does. */
  apply(change: Change): Promise<void> {
    const { unit } = change;
    if ("slot" in change) return this.#edit(change.slot, unit);
    if (change.operation === "edit") return this.#extendStream(change.native, unit);
    const { native } = change;
    return native?.ephemeral ? this.#startDraft(native, unit) : this.#create(unit, native);
  }

  /** Looks for a message whose creation is in doubt. If it is not found, `record.creating` stays. */
  async settleDoubt(): Promise<void> {
    const sender = this.#sender;
    const { account, runtime } = sender;
    const { creating, message } = this.record;
    if (!creating || !sender.adapter.send.reconcileUnknownSend) return;
    // A doubt that a crash left is met at the start, when the connection is still being made.
    if (account.connection.status === "starting" && !runtime.halted.aborted) {
      await account.changed.wait(runtime.clock.now() + account.deadlineMs);
    }
    if (sender.blockedUntil(message.target.id) > runtime.clock.now()) return;
    const found = await this.#preview
      .call(creating.sendId, (ctx) =>
        lookFor(sender, { ...ctx, inDoubtSince: creating.at }, creating.unit),
      )
      .catch(() => undefined);
    if (found?.status === "sent") this.#adopt(found.receipt);
  }

  /** Makes a message. The record is stored before the call and after it. */
  async #create(draft: UnitDraft, native: NativeStreamAdapter | undefined): Promise<void> {
    const { runtime, record: sent, adapter } = this.#sender;
    const { record } = this;
    const unit: RenderedUnit = { ...draft, index: record.slots.length };
    const sendId = this.#preview.newSendId(unit.index);
    record.creating = { sendId, at: runtime.clock.now(), unit, streaming: native && true };
    await this.#preview.save(sent.beforeCall(record.message, unit)).catch((error) => {
      record.creating = undefined;
      throw error;
    });

    let hasBegun = false;
    try {
      const made = await this.#preview.call(sendId, async (ctx) => {
        const prepares = !native && (adapter.send.needsPrepare?.(unit, ctx.message) ?? true);
        const preparation = prepares ? await adapter.send.prepare?.(ctx, unit) : undefined;
        ctx.signal.throwIfAborted();
        hasBegun = true;
        if (native) return this.#openStream(ctx, native, unit.payload);
        const returned = await adapter.send.send({ ...ctx, prepared: preparation?.data }, unit);
        return checkReceipt("send", returned);
      });
      this.#failures = 0;
      this.#adopt(made);
    } catch (error) {
      if (error instanceof NotAReceipt) {
        record.misanswer = error.failure;
        runtime.events.report(error);
      }
      const failure = this.#classify(error);
      if (!hasBegun || failure.certainty === "not_sent") record.creating = undefined;
      this.#mayCreate &&= mayPass(failure) || this.#refusals.add(unit.index, draft, failure);
      await this.#noteFailure(error);
    }
    const made = record.slots.slice(unit.index).map(({ part }) => part);
    await this.#preview.save(sent.afterCall(record.message, sendId, made));
  }

  #adopt(made: UnitReceipt | undefined): void {
    const { creating, slots } = this.record;
    const part = creating && partsOf(creating.unit, made)[0];
    // Where previews are edited, one without an id can never become the answer, so it stays in doubt.
    if (!part || (part.platformMessageId === undefined && this.#sender.adapter.send.edit)) return;
    const shows = signatureOf(creating.unit.payload);
    slots.push({ part, shows, streaming: creating.streaming, edits: 0 });
    this.record.visibleSince ??= creating.at;
    this.record.creating = undefined;
  }

  async #edit(slot: Slot, draft: UnitDraft): Promise<void> {
    const { part: subject } = slot;
    const unit: RenderedUnit = { ...draft, index: subject.index, operation: "edit", subject };
    this.#stream = undefined;
    slot.shows = undefined;
    // Until its first edit, the stored record says what the message shows.
    if (++slot.edits === 1) await this.#preview.save();
    try {
      await this.#preview.call(this.#preview.newSendId(unit.index), (ctx) =>
        this.#sender.perform(ctx, unit),
      );
      slot.shows = signatureOf(unit.payload);
      slot.streaming = false;
      this.#failures = 0;
    } catch (error) {
      const failure = await this.#noteFailure(error);
      if (failure.kind === "not_found") this.#failures = MAX_FAILURES_IN_A_ROW;
      this.#refusals.add(unit.index, draft, failure);
    }
  }

  /** Opens a stream that leaves no message, and so needs no record. */
  async #startDraft(native: NativeStreamAdapter, unit: UnitDraft): Promise<void> {
    try {
      await this.#preview.call(this.#preview.newSendId(0), (ctx) =>
        this.#openStream(ctx, native, unit.payload),
      );
      this.#failures = 0;
    } catch (error) {
      const failure = await this.#noteFailure(error);
      this.#mayCreate = mayPass(failure) || this.#refusals.add(0, unit, failure);
    }
  }

  async #openStream(
    ctx: MessageSendContext,
    native: NativeStreamAdapter,
    part: UnitDraft["payload"],
  ): Promise<PlatformMessage> {
    const { text: delta, replyToId } = part;
    const handle = await native.start(ctx, { part, delta, sequence: 1, replyToId });
    if (!native.ephemeral) checkReceipt("live.native.start", handle);
    if (!ctx.signal.aborted) this.#stream = { handle, sent: part, sequence: 1 };
    return handle;
  }

  async #extendStream(native: NativeStreamAdapter, unit: UnitDraft): Promise<void> {
    const part = unit.payload;
    const stream = this.#stream;
    if (!stream) return;
    const delta = native.appends ? part.text.slice(stream.sent.text.length) : "";
    const update = { part, delta, sequence: ++stream.sequence };
    try {
      await this.#preview.call(this.#preview.newSendId(0), (ctx) =>
        native.update(ctx, stream.handle, update),
      );
      stream.sent = part;
      this.#failures = 0;
    } catch (error) {
      const failure = await this.#noteFailure(error);
      if (failure.kind === "rate_limit") return;
      if (!native.appends && this.#refusals.add(0, unit, failure)) return;
      // The stream may be closed, or may have taken the addition. From here on, only replace.
      this.#stream = undefined;
      if (native.ephemeral) this.#mayCreate = false;
    }
  }

  #classify(error: unknown): DeliveryFailure {
    return error instanceof NotAReceipt ? error.failure : this.#sender.account.classify(error);
  }

  async #noteFailure(error: unknown): Promise<DeliveryFailure> {
    const failure = this.#classify(error);
    if (failure.kind === "rate_limit" && failure.scope !== "message")
      await this.#preview.obey(failure);
    else this.#failures++;
    // A call that we gave up on could land after the final edit, and undo it.
    if (error instanceof DOMException && error.name === "TimeoutError") await this.#preview.spoil();
    return failure;
  }
}

function mayPass({ kind }: DeliveryFailure): boolean {
  return kind === "rate_limit" || kind === "transient";
}
