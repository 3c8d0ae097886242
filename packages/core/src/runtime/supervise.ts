import { setMaxListeners } from "node:events";
import type { DeliveryFailure } from "../failure/failure.ts";
import type { Clock } from "./clock.ts";
import { backoffMs, sleep } from "./waiting.ts";

// A run that fails sooner than this after coming up does not reset the backoff.
const STABLE_AFTER_MS = 10_000;
const REFUSED_RETRY_MS = 60_000;

/** The state of a connection or a receiver. */
export interface LinkHealth {
  status: "starting" | "standby" | "up" | "down";
  /** Why it last went down. */
  failure?: DeliveryFailure;
}

/** What `supervise` keeps running. */
export interface Supervised {
  clock: Clock;
  /** Ends the supervision. */
  signal: AbortSignal;
  /** One run. Its signal aborts when it is over, for whatever reason. */
  run(signal: AbortSignal, up: () => void): Promise<void>;
  classify(error: unknown): DeliveryFailure;
  changed(health: LinkHealth): void;
}

/** The one reconnect loop: runs a link, one run at a time, again and again with backoff. */
export async function supervise(link: Supervised): Promise<void> {
  const { clock, signal } = link;
  let failures = 0;
  while (!signal.aborted) {
    const run = new AbortController();
    const end = (): void => run.abort();
    setMaxListeners(0, run.signal);
    signal.addEventListener("abort", end);
    let upSince: number | undefined;
    let error: unknown = new Error("The connection ended");
    try {
      await link.run(run.signal, () => {
        if (run.signal.aborted || upSince !== undefined) return;
        upSince = clock.now();
        link.changed({ status: "up" });
      });
    } catch (thrown) {
      error = thrown;
    }
    signal.removeEventListener("abort", end);
    end();
    if (signal.aborted) return;

    const failure = link.classify(error);
    link.changed({ status: "down", failure });
    if (failure.fatal) return;
    const wasStable = upSince !== undefined && clock.now() - upSince >= STABLE_AFTER_MS;
    failures = wasStable ? 1 : failures + 1;
    // One refusal may be a token that has just expired. Hammering with a bad one gets accounts banned.
    const isRefused = failures > 1 && (failure.kind === "auth" || failure.kind === "permission");
    const waitMs = isRefused ? REFUSED_RETRY_MS : backoffMs(failures);
    await sleep(clock, Math.max(waitMs, failure.retryAfterMs ?? 0), signal);
  }
}
