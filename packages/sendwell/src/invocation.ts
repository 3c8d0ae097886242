import { plainResponse } from "@sendwell/channel-inbound/runtime";
import type { Lifecycle } from "@sendwell/channel-outbound/runtime";
import { isStoreDown } from "@sendwell/core/runtime";

/** What a serverless host offers one request. */
export interface Invocation {
  /** Keeps the function alive, after its response, until the work has ended. */
  waitUntil?(work: Promise<unknown>): void;
  /** How long the whole invocation may take. Keep it below the host's limit. Default: 25 s. */
  drainMs?: number;
}

/** Serves one webhook in a process that lives only as long as its requests. */
export async function serveInvocation(
  life: Lifecycle,
  serve: () => Promise<Response>,
  invocation: Invocation,
): Promise<Response> {
  const { report } = life.outbox.runtime.events;
  try {
    const leave = await life.visits.enter(invocation);
    const response = serve();
    const rest = response.then(leave, leave).catch(report);
    invocation.waitUntil?.(rest);
    return await response;
  } catch (error) {
    if (!isStoreDown(error)) throw error;
    report(error);
    return plainResponse(503, "Try again later.");
  }
}
