import {
  type ChannelMessage,
  type ChannelMessageAdapter,
  DeliveryError,
  type MessageContext,
  type MessageSendContext,
  type ReceiptPart,
  type RenderedUnit,
  type StoreSession,
  type SubjectUnit,
  type UnitReceipt,
} from "@sendwell/core";
import {
  type Abortable,
  type Account,
  lazyFields,
  type Runtime,
  uuidOf,
} from "@sendwell/core/runtime";
import { Holds, WHOLE_ACCOUNT } from "./holds.ts";
import { Moves } from "./moves.ts";
import { Pacer } from "./pacer.ts";
import { SentRecord } from "./sent-record.ts";

/** What sets one call's context apart. */
export interface CallFacts {
  message: ChannelMessage;
  sendId: string;
  attempt: number;
  /** Where the message's files are. A preview has none. */
  session?: StoreSession;
  preview?: boolean;
  inDoubtSince?: number;
  prepared?: unknown;
  previousParts?: () => ReceiptPart[];
}

type CostlyFields = Pick<MessageSendContext, "signal" | "idempotencyKey" | "previousParts">;

const withCostlyFields = lazyFields<{ call: Abortable; facts: CallFacts }, CostlyFields>({
  signal: ({ call }) => call.signal,
  idempotencyKey: ({ facts }) => uuidOf(facts.sendId),
  previousParts: ({ facts }) => facts.previousParts?.() ?? [],
});

/** The sending side of one account: what its messages and its previews share. */
export class Sender {
  readonly runtime: Runtime;
  readonly account: Account;
  readonly adapter: ChannelMessageAdapter;
  readonly pacer: Pacer;
  readonly holds: Holds;
  readonly moves: Moves;
  readonly record: SentRecord;
  /** When this process first waited for a confirmation, or last connected. */
  listeningSince: number | undefined;
  #refreshing: Promise<void> | undefined;

  constructor(runtime: Runtime, account: Account) {
    this.runtime = runtime;
    this.account = account;
    this.adapter = account.adapter;
    this.pacer = new Pacer(account.adapter.rateLimits);
    account.onConnected(() => {
      this.listeningSince = runtime.clock.now();
    });
    this.holds = new Holds(runtime, account);
    this.moves = new Moves(runtime, account);
    this.record = new SentRecord(runtime, account);
  }

  /** The time before which nothing may be sent to this target. Infinite while disconnected or paused. */
  blockedUntil(targetId: string): number {
    const { holds } = this;
    if (this.account.connection.status !== "up" || holds.pauseOf(targetId)) {
      return Number.POSITIVE_INFINITY;
    }
    return Math.max(holds.waitUntil(WHOLE_ACCOUNT), holds.waitUntil(targetId));
  }

  /** One refresh serves every lane that was refused at the same time. */
  refreshCredential(): Promise<void> {
    const { account, adapter } = this;
    this.#refreshing ??= account
      .call(account.deadlineMs, (call) => adapter.refreshCredential?.(account.context(call.signal)))
      .finally(() => {
        this.#refreshing = undefined;
      });
    return this.#refreshing;
  }

  /** Makes the one visible operation that a unit stands for. */
  perform(ctx: MessageSendContext, unit: RenderedUnit): Promise<UnitReceipt | undefined> {
    const { send } = this.adapter;
    const { operation = "send" } = unit;
    if (operation === "send") return send.send(ctx, unit);
    if (send[operation]) {
      return Promise.resolve(send[operation](ctx, unit as SubjectUnit)).then(() => undefined);
    }
    throw new DeliveryError(`This channel cannot ${operation}`, { kind: "permission" });
  }

  messageContext(call: Abortable, message: ChannelMessage): MessageContext {
    return { ...this.account.context(call.signal), message };
  }

  sendContext(call: Abortable, facts: CallFacts): MessageSendContext {
    const { message, sendId, session } = facts;
    const context: Omit<MessageSendContext, keyof CostlyFields> = {
      message,
      sendId,
      attempt: facts.attempt,
      inDoubtSince: facts.inDoubtSince,
      prepared: facts.prepared,
      preview: facts.preview ?? false,
      nativeOrigin: message.origin && this.adapter.origin?.encode(message.origin),
      state: this.account.state,
      clock: this.runtime.clock,
      readMedia: async ({ blob, filename }) => {
        const data = await session
          ?.readBlob(message.id, blob ?? Number.MAX_SAFE_INTEGER)
          .catch((error) => {
            throw new DeliveryError(error.message, { kind: "transient", certainty: "not_sent" });
          });
        if (data) return data;
        throw new DeliveryError(`No bytes are stored for ${filename}`, { kind: "invalid_payload" });
      },
      isClaimed: async (platformMessageId) => {
        const owner = await this.record.find(message.target.id, platformMessageId);
        return owner !== undefined && owner.sendId !== sendId;
      },
    };
    return withCostlyFields(context, { call, facts });
  }
}
