import type { Lease } from "./lease.ts";

interface Candidate {
  name: string;
  /** Set once it leads. */
  reign?: AbortController;
  crown(reign: AbortSignal): void;
  withdraw(reason: unknown): void;
}

/** What roles are leased through. */
export interface RolesHost {
  lease: Lease;
  claim(name: string): Promise<unknown>;
  release(name: string): void;
}

/** The jobs that one worker does for all, such as receiving for an account. */
export class Roles {
  readonly #host: RolesHost;
  readonly #candidates = new Set<Candidate>();
  readonly #claiming = new Set<string>();

  constructor(host: RolesHost) {
    this.#host = host;
  }

  lead(name: string, signal: AbortSignal): Promise<AbortSignal> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const onAbort = (): void => candidate.withdraw(signal.reason);
      const candidate: Candidate = {
        name,
        crown: resolve,
        withdraw: (reason) => {
          signal.removeEventListener("abort", onAbort);
          this.#candidates.delete(candidate);
          candidate.reign?.abort(reason);
          reject(reason);
          this.#releaseIfUnwanted(name);
        },
      };
      signal.addEventListener("abort", onAbort);
      this.#candidates.add(candidate);
      void this.#claim(name);
    });
  }

  /** Tries again for every role that is being waited for. */
  campaign(): void {
    for (const { name, reign } of this.#candidates) if (!reign) void this.#claim(name);
  }

  /** Ends every role that someone else may have by now. */
  review(): void {
    for (const candidate of [...this.#candidates]) {
      if (!candidate.reign || this.#host.lease.holds(candidate.name)) continue;
      candidate.withdraw(new Error("The worker's lease on the store ran out"));
    }
  }

  close(): void {
    for (const { withdraw } of [...this.#candidates]) withdraw(new Error("The store was closed"));
  }

  async #claim(name: string): Promise<void> {
    if (this.#claiming.has(name)) return;
    this.#claiming.add(name);
    // A failure only means that the wait goes on.
    await this.#host.claim(name).catch(() => {});
    this.#claiming.delete(name);
    for (const candidate of this.#candidates) {
      if (candidate.name !== name || candidate.reign || !this.#host.lease.holds(name)) continue;
      candidate.reign = new AbortController();
      candidate.crown(candidate.reign.signal);
    }
    this.#releaseIfUnwanted(name);
  }

  #releaseIfUnwanted(name: string): void {
    if (!this.#candidates.values().some((one) => one.name === name)) this.#host.release(name);
  }
}
