import type {
  ChannelMessage,
  EntryWrite,
  MessageOrigin,
  MessageTarget,
  PlatformMessage,
  RenderedUnit,
} from "@sendwell/core";
import {
  type Account,
  chatKey,
  conversationKey,
  digest,
  EntrySpace,
  type Runtime,
  sleep,
} from "@sendwell/core/runtime";

const TAG_WAIT_MS = 3000;
const TAG_LOOK_MS = 25;
// A platform may round its timestamps down, or run a little behind.
const ECHO_SKEW_MS = 2000;
const JOINED_TTL_MS = 30 * 24 * 3_600_000;

/** A platform message that an account on this store sent. */
export interface SentMessage {
  accountId: string;
  sendId: string;
  origin?: MessageOrigin;
}

/** What one account has said and where, so that its messages are recognised when they come back. */
export class SentRecord {
  readonly #runtime: Runtime;
  readonly #account: Account;
  readonly #ids: EntrySpace<SentMessage>;
  readonly #fingerprints: EntrySpace<number>;
  readonly #tagging: EntrySpace<true>;
  readonly #joined: EntrySpace<true>;
  readonly #confirmed: EntrySpace<PlatformMessage>;
  /** Whether every sent id is kept, rather than only those of tagged messages. */
  readonly keepsAllIds: boolean;

  constructor(runtime: Runtime, account: Account) {
    const { send, receive } = account.adapter;
    this.#runtime = runtime;
    this.#account = account;
    this.#ids = new EntrySpace(runtime, "sent-ids");
    this.#fingerprints = new EntrySpace(runtime, "echoes");
    this.#tagging = new EntrySpace(runtime, "tagging");
    this.#joined = new EntrySpace(runtime, "joined-threads");
    this.#confirmed = new EntrySpace(runtime, "confirmed");
    this.keepsAllIds = Boolean(send.recordSentIds || send.reconcileUnknownSend || receive?.echoes);
  }

  /** What must be stored before the call, because an echo can beat its receipt. */
  beforeCall(message: ChannelMessage, unit: RenderedUnit): EntryWrite[] {
    const echoes = this.#account.adapter.receive?.echoes;
    const writes: EntryWrite[] = [];
    if (echoes) {
      const now = this.#runtime.clock.now();
      const span = Math.floor(now / echoes.ttlMs);
      const key = this.#fingerprintKey(message.target, echoes.fingerprint(unit), span);
      // It outlives its window, because the echo may be read only after a long downtime.
      writes.push(this.#fingerprints.put(key, now, this.#runtime.retentionMs));
    }
    if (this.#tagsById(message)) {
      writes.push(this.#tagging.put(this.#room(message.target.id), true, TAG_WAIT_MS));
    }
    return writes;
  }

  /** What is stored with the receipt. */
  afterCall(
    message: ChannelMessage,
    sendId: string,
    made: readonly PlatformMessage[],
  ): EntryWrite[] {
    const { target, accountId, origin } = message;
    const writes = target.kind === "thread" ? [this.join(target)] : [];
    if (!this.keepsAllIds && !origin) return writes;
    for (const { platformMessageId } of made) {
      if (platformMessageId === undefined) continue;
      const key = chatKey(this.#room(target.id), platformMessageId);
      writes.push(this.#ids.put(key, { accountId, sendId, origin }, this.#runtime.retentionMs));
    }
    if (this.#tagsById(message)) writes.push(this.#tagging.remove(this.#room(target.id)));
    return writes;
  }

  /** Keeps the platform's word on a call in flight, in case that call is never answered. */
  confirm(sendId: string, made: PlatformMessage): EntryWrite {
    return this.#confirmed.put(sendId, made, this.#runtime.retentionMs);
  }

  confirmation(sendId: string): Promise<PlatformMessage | undefined> {
    return this.#confirmed.get(sendId);
  }

  find(targetId: string, platformMessageId: string): Promise<SentMessage | undefined> {
    return this.#ids.get(chatKey(this.#room(targetId), platformMessageId));
  }

  /** The origin of another bot's message, waiting briefly if a tagged one is on its way to that room. */
  async originOf(targetId: string, platformMessageId: string): Promise<MessageOrigin | undefined> {
    const { clock, halted } = this.#runtime;
    while (!halted.aborted && (await this.#tagging.get(this.#room(targetId)))) {
      await sleep(clock, TAG_LOOK_MS, halted);
    }
    return (await this.find(targetId, platformMessageId))?.origin;
  }

  /** Whether we made a call with this fingerprint shortly before the message was written. */
  async hasFingerprint(message: ChannelMessage, fingerprint: string): Promise<boolean> {
    const ttlMs = this.#account.adapter.receive?.echoes?.ttlMs;
    if (ttlMs === undefined) return false;
    const writtenAt = message.timestamp ?? this.#runtime.clock.now();
    const last = Math.floor((writtenAt + ECHO_SKEW_MS) / ttlMs);
    for (let span = Math.floor(writtenAt / ttlMs) - 1; span <= last; span++) {
      const key = this.#fingerprintKey(message.target, fingerprint, span);
      const calledAt = await this.#fingerprints.get(key);
      if (calledAt !== undefined && Math.abs(writtenAt - calledAt) < ttlMs) return true;
    }
    return false;
  }

  join(thread: MessageTarget): EntryWrite {
    return this.#joined.put(conversationKey(this.#account.key, thread), true, JOINED_TTL_MS);
  }

  async hasJoined(thread: MessageTarget): Promise<boolean> {
    return (await this.#joined.get(conversationKey(this.#account.key, thread))) ?? false;
  }

  #tagsById(message: ChannelMessage): boolean {
    return message.origin !== undefined && !this.#account.adapter.origin;
  }

  // Without the account, so that bots which share a store see each other's tags.
  #room(targetId: string): string {
    return chatKey(this.#account.names.channel, targetId);
  }

  #fingerprintKey(target: MessageTarget, fingerprint: string, span: number): string {
    return `${chatKey(this.#account.key, target.id)}/${digest(fingerprint)}/${span}`;
  }
}
