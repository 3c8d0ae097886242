import type { FaultKind } from "@sendwell/testing";
import { type QaCall, QaError, type QaMethod } from "../protocol.ts";

/** Stands between a call and the platform. `accept` does the call and gives its answer. */
export type QaInterceptor = (call: QaCall, accept: () => Promise<unknown>) => unknown;

/**
 * What becomes of one call. `hang` and `reset` accept nothing, a number is a refusal with that HTTP
 * status, and an error is thrown as it is.
 */
export type QaStep =
  | "ok"
  | "hang"
  | "reset"
  | FaultKind
  | number
  | Error
  | { retryAfterMs: number }
  | { acceptThenThrow: Error }
  | QaInterceptor;

/** A call that is kept waiting, before the platform has acted on it. */
export interface QaHold {
  /** Resolves when the call arrives. */
  reached: Promise<QaCall>;
  /** Lets it go on, as this step. Default: `ok`. */
  release(step?: QaStep): void;
}

const DEFAULT_RETRY_AFTER_MS = 1000;

export function networkError(code: "ECONNREFUSED" | "ECONNRESET"): Error {
  return Object.assign(new Error(code), { code });
}

export function rateLimitError(retryAfterMs: number): QaError {
  return new QaError(429, "Too many requests", { retryAfterMs });
}

/** The steps that wait for each method's next calls. */
export class Script {
  readonly #steps = new Map<QaMethod, QaStep[]>();

  add(method: QaMethod, steps: QaStep[]): void {
    this.#steps.set(method, [...(this.#steps.get(method) ?? []), ...steps]);
  }

  hold(method: QaMethod): QaHold {
    const reached = Promise.withResolvers<QaCall>();
    const released = Promise.withResolvers<QaStep>();
    const wait: QaInterceptor = async (call, accept) => {
      reached.resolve(call);
      return play(await released.promise, call, accept);
    };
    this.add(method, [wait]);
    return { reached: reached.promise, release: (step = "ok") => released.resolve(step) };
  }

  clear(): void {
    this.#steps.clear();
  }

  run(call: QaCall, accept: () => Promise<unknown>): Promise<unknown> {
    return play(this.#steps.get(call.method)?.shift() ?? "ok", call, accept);
  }
}

async function play(step: QaStep, call: QaCall, accept: () => Promise<unknown>): Promise<unknown> {
  if (step === "ok") return accept();
  if (typeof step === "function") return step(call, accept);
  if (typeof step === "number") throw new QaError(step);
  if (step instanceof Error) throw step;
  if (typeof step === "object") {
    if ("retryAfterMs" in step) throw rateLimitError(step.retryAfterMs);
    await accept();
    throw step.acceptThenThrow;
  }
  if (step === "refuse") throw networkError("ECONNREFUSED");
  if (step === "rate_limit") throw rateLimitError(DEFAULT_RETRY_AFTER_MS);
  if (step === "server_error") throw new QaError(500);
  if (step.startsWith("accept_then")) await accept();
  if (step.endsWith("hang")) return new Promise(() => {});
  throw networkError("ECONNRESET");
}
