import type { DeliveryFailure, EntryWrite } from "@sendwell/core";
import {
  type Account,
  digest,
  type EntryHost,
  EntrySpace,
  type Runtime,
} from "@sendwell/core/runtime";

/** In place of a target's id: the whole account. */
export const WHOLE_ACCOUNT = "";

export interface Pause {
  /** A digest of the credentials that were refused. An operator's pause has none, and outlasts them. */
  credential?: string;
  failure: DeliveryFailure;
}

/** An account's pauses, by the id of the target that each holds up. */
export function storedPauses(host: EntryHost, accountKey: string): EntrySpace<Pause> {
  return new EntrySpace(host, `pauses:${accountKey}`, { announce: true });
}

/** Until when an account must wait for its rate limits, by target. */
export function storedWaits(host: EntryHost, accountKey: string): EntrySpace<number> {
  return new EntrySpace(host, `waits:${accountKey}`, { announce: true });
}

/** The rate-limit waits and the pauses of one account. They are stored, so a restart obeys them. */
export class Holds {
  readonly #credential: string;
  readonly #storedWaits: EntrySpace<number>;
  readonly #storedPauses: EntrySpace<Pause>;
  readonly #runtime: Runtime;
  readonly #names: Account["names"];
  readonly #waits = new Map<string, number>();
  #pauses = new Map<string, Pause>();
  #hasLoaded = false;

  constructor(runtime: Runtime, account: Account) {
    this.#runtime = runtime;
    this.#names = account.names;
    this.#credential = digest(JSON.stringify([account.key, account.adapter.secrets]));
    this.#storedWaits = storedWaits(runtime, account.key);
    this.#storedPauses = storedPauses(runtime, account.key);
  }

  /** Reads what is stored. Returns whether a pause has been lifted. */
  async load(): Promise<boolean> {
    const [waits, pauses] = await Promise.all([
      this.#storedWaits.list(),
      this.#storedPauses.list(),
    ]);
    for (const [scope, until] of waits)
      this.#waits.set(scope, Math.max(until, this.waitUntil(scope)));
    const before = this.#pauses;
    const stillApplies = ({ credential = this.#credential }: Pause): boolean =>
      credential === this.#credential;
    this.#pauses = new Map([...pauses].filter(([, pause]) => stillApplies(pause)));
    for (const [scope, { credential, failure }] of this.#pauses) {
      // A refused credential is announced by the process that met it.
      if (credential !== undefined || before.has(scope)) continue;
      this.#runtime.events.emit("account.paused", { ...this.#names, failure });
    }
    // An inspector has no credentials, and so could not tell that these have ended.
    const ended = this.#hasLoaded ? [] : [...pauses.keys()].filter((one) => !this.#pauses.has(one));
    this.#hasLoaded = true;
    if (ended.length > 0) {
      await this.#runtime.session.commit(ended.map((scope) => this.#storedPauses.remove(scope)));
    }
    return before.keys().some((scope) => !this.#pauses.has(scope));
  }

  waitUntil(scope: string): number {
    return this.#waits.get(scope) ?? 0;
  }

  /** Why sends to this target are paused, if they are. */
  pauseOf(targetId: string): DeliveryFailure | undefined {
    return (this.#pauses.get(WHOLE_ACCOUNT) ?? this.#pauses.get(targetId))?.failure;
  }

  /** Each of these takes effect at once, and returns the writes that make it last. */
  wait(scope: string, waitMs: number): EntryWrite {
    const now = this.#runtime.clock.now();
    for (const [other, until] of this.#waits) if (until <= now) this.#waits.delete(other);
    const until = Math.max(now + waitMs, this.waitUntil(scope));
    this.#waits.set(scope, until);
    return this.#storedWaits.put(scope, until, until - now);
  }

  pause(scope: string, failure: DeliveryFailure): EntryWrite {
    const pause = { credential: failure.kind === "auth" ? this.#credential : undefined, failure };
    this.#pauses.set(scope, pause);
    return this.#storedPauses.put(scope, pause);
  }

  resume(): EntryWrite[] {
    const writes = [...this.#pauses.keys()].map((scope) => this.#storedPauses.remove(scope));
    this.#pauses.clear();
    return writes;
  }
}

/** What a failure holds up, when it is more than its own message. */
export function scopeOf(failure: DeliveryFailure, targetId: string): string {
  return failure.scope === "account" ? WHOLE_ACCOUNT : targetId;
}
