import type {
  DeliveryFailure,
  MessageSendContext,
  NativeStreamAdapter,
  PlatformMessage,
  ReconcileResult,
  RenderedUnit,
  StoreWrite,
  TextPart,
  UnitDraft,
  UnitReceipt,
} from "@sendwell/core";
import { scopeOf } from "../delivery/holds.ts";
import { lookFor } from "../delivery/reconcile.ts";
import type { Sender } from "../delivery/sender.ts";
import { partsOf } from "../intent/transitions.ts";
import { type PreviewRecord, previewRecords, type Slot, signatureOf } from "./record.ts";

const MAX_FAILURES_IN_A_ROW = 3;
const DEFAULT_RATE_LIMIT_WAIT_MS = 2000;

/** Who a preview belongs to. */
export interface PreviewOwner {
  /** Names the record. A later preview with the same key takes this one over. */
  key: string;
  /** Writes that fail the commit if the owner is no longer in charge. */
  fence(): StoreWrite[];
}

/** The platform messages of one preview. It makes one call at a time, and never repeats one in doubt. */
export class Canvas {
  readonly record: PreviewRecord;
  readonly #sender: Sender;
  readonly #owner: PreviewOwner;
  /** The native stream that is open, and what it has been sent. */
  #stream: { handle: PlatformMessage; sent: TextPart; sequence: number } | undefined;
  #failures = 0;
  #mayCreate = true;
  /** Whether a record may be in the store. */
  isStored: boolean;

  constructor(sender: Sender, owner: PreviewOwner, record: PreviewRecord, isStored: boolean) {
    this.#sender = sender;
    this.#owner = owner;
    this.record = record;
    this.isStored = isStored;
  }

  /** The next call that would bring the platform closer to `units`, if there is one. */
  nextChange(
    units: readonly UnitDraft[],
    how: { native?: NativeStreamAdapter; mayEdit: boolean; areBlocks: boolean },
  ): { operation: "send" | "edit"; make(): Promise<void> } | undefined {
    const { slots, creating } = this.record;
    const { native } = how;
    const [first] = units;
    if (this.#failures >= MAX_FAILURES_IN_A_ROW || !first) return undefined;
    if (native && (native.ephemeral || units.length === 1 || !how.mayEdit)) {
      const part = (native.ephemeral ? (units.at(-1) as UnitDraft) : first).payload;
      const sent = this.#stream?.sent;
      const isNew = !sent || signatureOf(sent) !== signatureOf(part);
      const fits = !sent || !native.appends || part.text.startsWith(sent.text);
      if (sent)
        return isNew && fits
          ? { operation: "edit", make: () => this.#extend(native, part) }
          : undefined;
      if (slots.length === 0 && this.#mayCreate && !creating) {
        return { operation: "send", make: () => this.#create(first, false, native) };
      }
    }
    const maxEdits = (this.#sender.adapter.live?.maxEdits ?? Number.POSITIVE_INFINITY) - 1;
    for (const [index, unit] of units.entries()) {
      const slot = slots[index];
      if (!slot) {
        const mayCreate = this.#mayCreate && !creating && (how.mayEdit || how.areBlocks);
        return mayCreate
          ? { operation: "send", make: () => this.#create(unit, how.areBlocks) }
          : undefined;
      }
      if (slot.shows === signatureOf(unit.payload) && !slot.streaming) continue;
      if (!how.mayEdit || slot.edits >= maxEdits) return undefined;
      return { operation: "edit", make: () => this.#edit(slot, unit) };
    }
    return undefined;
  }

  /** Looks for a message whose creation is in doubt. Returns whether one may be left behind. */
  async settleDoubt(): Promise<boolean> {
    const { creating } = this.record;
    const sender = this.#sender;
    if (!creating) return false;
    if (!sender.adapter.send.reconcileUnknownSend) return true;
    if (sender.blockedUntil(this.record.message.target.id) > sender.runtime.clock.now())
      return true;
    const look = (ctx: MessageSendContext): Promise<ReconcileResult> =>
      lookFor(sender, { ...ctx, inDoubtSince: creating.at }, creating.unit);
    const found = await this.#call(creating.sendId, look).catch(() => undefined);
    if (found?.status !== "sent") return true;
    this.#adopt(found.receipt);
    return this.record.creating !== undefined;
  }

  /** Stores the record. Edits are not stored, so what a slot shows is kept only if it will get none. */
  async save(alongside: StoreWrite[] = [], keepsContent = false): Promise<void> {
    const { runtime } = this.#sender;
    const slots = this.record.slots.map((slot) =>
      keepsContent && slot.edits === 0 ? slot : { ...slot, shows: undefined },
    );
    const put = previewRecords(runtime).put(this.#owner.key, { ...this.record, slots });
    this.isStored = true;
    await runtime.session.commit([...this.#owner.fence(), put, ...alongside]);
  }

  async #create(draft: UnitDraft, isBlock: boolean, native?: NativeStreamAdapter): Promise<void> {
    const { runtime, record: sent } = this.#sender;
    const { message } = this.record;
    const unit: RenderedUnit = { ...draft, index: this.record.slots.length };
    const sendId = `${runtime.newId()}.p.${unit.index}`;
    const leavesMessage = !native?.ephemeral;
    if (leavesMessage) {
      this.record.creating = { sendId, at: runtime.clock.now(), unit, streaming: native && true };
      await this.save(sent.beforeCall(message, unit), isBlock).catch((error) => {
        this.record.creating = undefined;
        throw error;
      });
    }
    try {
      const { payload } = unit;
      const first = {
        part: payload,
        delta: payload.text,
        sequence: 1,
        replyToId: payload.replyToId,
      };
      const made = await this.#call(sendId, (ctx) =>
        native ? native.start(ctx, first) : this.#prepareAndSend(ctx, unit),
      );
      this.#failures = 0;
      if (native) this.#stream = { handle: made as PlatformMessage, sent: payload, sequence: 1 };
      if (leavesMessage) this.#adopt(made, signatureOf(payload));
    } catch (error) {
      const failure = await this.#noteFailure(error);
      if (failure.certainty === "not_sent") this.record.creating = undefined;
      if (failure.kind !== "rate_limit" && failure.kind !== "transient") this.#mayCreate = false;
    }
    const made = this.record.slots.slice(unit.index).map(({ part }) => part);
    if (leavesMessage) await this.save(sent.afterCall(message, sendId, made), isBlock);
  }

  async #prepareAndSend(ctx: MessageSendContext, unit: RenderedUnit): Promise<UnitReceipt> {
    const { send } = this.#sender.adapter;
    const needed = send.needsPrepare?.(unit, ctx.message) ?? true;
    const preparation = needed ? await send.prepare?.(ctx, unit) : undefined;
    return send.send({ ...ctx, prepared: preparation?.data }, unit);
  }

  #adopt(made: UnitReceipt | undefined, shows?: string): void {
    const { creating, slots } = this.record;
    const part = creating && partsOf(creating.unit, made)[0];
    // Without an id it can be neither edited nor removed, so unless it is a block it stays in doubt.
    if (!part || (part.platformMessageId === undefined && this.#sender.adapter.send.edit)) return;
    slots.push({ part, shows, streaming: creating.streaming, edits: 0 });
    this.record.visibleSince ??= creating.at;
    this.record.creating = undefined;
  }

  async #edit(slot: Slot, draft: UnitDraft): Promise<void> {
    const unit: RenderedUnit = {
      ...draft,
      index: slot.part.index,
      operation: "edit",
      subject: slot.part,
    };
    const wasCertain = slot.shows !== undefined && slot.edits === 0;
    slot.edits++;
    slot.shows = undefined;
    this.#stream = undefined;
    if (wasCertain && this.#sender.adapter.live?.modes?.includes("block")) await this.save();
    try {
      const sendId = `${this.#sender.runtime.newId()}.p.${unit.index}`;
      await this.#call(sendId, (ctx) => this.#sender.perform(ctx, unit));
      Object.assign(slot, { shows: signatureOf(unit.payload), streaming: false });
      this.#failures = 0;
    } catch (error) {
      if ((await this.#noteFailure(error)).kind === "not_found")
        this.#failures = MAX_FAILURES_IN_A_ROW;
    }
  }

  async #extend(native: NativeStreamAdapter, part: TextPart): Promise<void> {
    const stream = this.#stream;
    if (!stream) return;
    const delta = native.appends ? part.text.slice(stream.sent.text.length) : "";
    const update = { part, delta, sequence: ++stream.sequence };
    try {
      const sendId = `${this.#sender.runtime.newId()}.p.0`;
      await this.#call(sendId, (ctx) => native.update(ctx, stream.handle, update));
      stream.sent = part;
    } catch (error) {
      // The stream may be closed, or may have taken the addition. From here on, only replace.
      if ((await this.#noteFailure(error)).kind === "rate_limit") return;
      this.#stream = undefined;
      if (native.ephemeral) this.#mayCreate = false;
    }
  }

  async #noteFailure(error: unknown): Promise<DeliveryFailure> {
    const { account, holds, runtime } = this.#sender;
    const failure = account.classify(error);
    // A call that we gave up on could land after the final edit, and undo it.
    if (error instanceof DOMException && error.name === "TimeoutError") this.record.spoiled = true;
    if (failure.kind === "rate_limit" && failure.scope !== "message") {
      const scope = scopeOf(failure, this.record.message.target.id);
      await runtime.session.commit([
        holds.wait(scope, failure.retryAfterMs ?? DEFAULT_RATE_LIMIT_WAIT_MS),
      ]);
    } else {
      this.#failures++;
    }
    return failure;
  }

  #call<Value>(sendId: string, work: (ctx: MessageSendContext) => Promise<Value>): Promise<Value> {
    const sender = this.#sender;
    const { message, slots } = this.record;
    const facts = {
      message,
      sendId,
      attempt: 1,
      preview: true,
      previousParts: () => slots.map(({ part }) => part),
    };
    return sender.account.call(sender.account.deadlineMs, (call) =>
      work(sender.sendContext(call, facts)),
    );
  }
}
