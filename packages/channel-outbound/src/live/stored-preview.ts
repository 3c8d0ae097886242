import type {
  ChannelMessage,
  DeliveryFailure,
  MessageSendContext,
  StoreWrite,
} from "@sendwell/core";
import { scopeOf } from "../delivery/holds.ts";
import type { Sender } from "../delivery/sender.ts";
import { type PreviewRecord, previewRecords, toStored } from "./record.ts";

const DEFAULT_RATE_LIMIT_WAIT_MS = 2000;

/** Who a preview belongs to. */
export interface PreviewOwner {
  /** Names the record. A later preview with the same key takes this one over. */
  key: string;
  /** Writes that fail the commit if the owner is no longer in charge. */
  fence?(): StoreWrite[];
  /** The same question, asked before a call that stores nothing. */
  isInCharge?(): boolean;
}

/** One preview's record, and its way to the store and to the adapter. It decides nothing. */
export class StoredPreview {
  readonly owner: PreviewOwner;
  readonly record: PreviewRecord;
  readonly #sender: Sender;
  #mayBeStored: boolean;

  /** `takesOver` is what an earlier attempt left. */
  constructor(
    sender: Sender,
    owner: PreviewOwner,
    message: ChannelMessage,
    takesOver: PreviewRecord | undefined,
  ) {
    this.#sender = sender;
    this.owner = owner;
    this.record = { slots: [], ...takesOver, message };
    this.#mayBeStored = takesOver !== undefined;
  }

  async save(alongside: StoreWrite[] = []): Promise<void> {
    const { runtime } = this.#sender;
    const put = previewRecords(runtime).put(this.owner.key, toStored(this.record));
    this.#mayBeStored = true;
    await runtime.session.commit([...(this.owner.fence?.() ?? []), put, ...alongside]);
  }

  /** The writes that end the record, for the commit of the final answer. */
  removal(): StoreWrite[] {
    return this.#mayBeStored ? [previewRecords(this.#sender.runtime).remove(this.owner.key)] : [];
  }

  /** From now on, the final answer is a fresh message. */
  async spoil(): Promise<void> {
    const { record } = this;
    if (record.spoiled || (record.slots.length === 0 && !record.creating)) return;
    record.spoiled = true;
    await this.save();
  }

  /** Stores the wait that a rate limit asks for, so that everything in its scope obeys it. */
  async obey(rateLimit: DeliveryFailure): Promise<void> {
    const { holds, runtime } = this.#sender;
    const scope = scopeOf(rateLimit, this.record.message.target.id);
    const waitMs = rateLimit.retryAfterMs ?? DEFAULT_RATE_LIMIT_WAIT_MS;
    await runtime.session.commit([holds.wait(scope, waitMs)]);
  }

  newSendId(index: number): string {
    return `${this.#sender.runtime.newId()}.p.${index}`;
  }

  /** Calls the adapter about the preview, within the channel's deadline. */
  call<Value>(sendId: string, work: (ctx: MessageSendContext) => Promise<Value>): Promise<Value> {
    const sender = this.#sender;
    const { message, slots } = this.record;
    const previousParts = () => slots.map(({ part }) => part);
    const facts = { message, sendId, attempt: 1, preview: true, previousParts };
    return sender.account.call(sender.account.deadlineMs, (call) =>
      work(sender.sendContext(call, facts)),
    );
  }
}
