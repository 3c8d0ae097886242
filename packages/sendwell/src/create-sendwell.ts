import type { DeadLetter, InboxOptions } from "@sendwell/channel-inbound";
import {
  INBOX_OPTIONS,
  Inbox,
  listDeadLetters,
  plainResponse,
  serveStatuses,
  settleDeadLetter,
} from "@sendwell/channel-inbound/runtime";
import type { MessageOutbox, OutboxOptions } from "@sendwell/channel-outbound";
import { Lifecycle, OUTBOX_OPTIONS, outboxFacade } from "@sendwell/channel-outbound/runtime";
import type { RuntimeOptions } from "@sendwell/core";
import { checkKeys } from "@sendwell/core/runtime";
import { type Invocation, serveInvocation } from "./invocation.ts";
import { warnIfNeverStarted } from "./unstarted.ts";

const OPTIONS = new Set([...OUTBOX_OPTIONS, ...INBOX_OPTIONS]);

/** Everything that a bot can be told. Only `channels` is required. */
export interface SendwellOptions extends RuntimeOptions, OutboxOptions, InboxOptions {}

/** A bot. Its functions can be passed around on their own. */
export interface Sendwell extends MessageOutbox {
  /**
   * Serves every channel's webhook, at `/<channel>/<account>` under any prefix. With a `waitUntil`
   * it needs no `start()`: it records the event, answers, and hands the rest over.
   */
  fetch(request: Request, invocation?: Invocation): Promise<Response>;
  /** The received messages that could not be answered, newest first. `before` pages by id. */
  deadLetters(options?: { limit?: number; before?: string }): Promise<DeadLetter[]>;
  /** Runs a dead letter's turn again. */
  replayDeadLetter(eventId: string): Promise<void>;
  /** Gives up on a dead letter. */
  discardDeadLetter(eventId: string): Promise<void>;
}

/** Makes a bot. It checks the options, and touches nothing until `start()`. */
export function createSendwell(options: SendwellOptions): Sendwell {
  checkKeys("invalid_option", "createSendwell", options, OPTIONS);
  const receives = options?.onMessage !== undefined;
  const life = new Lifecycle(
    options,
    receives ? (outbox) => new Inbox(outbox, options) : undefined,
  );
  if (receives) warnIfNeverStarted(life);
  const serve = (request: Request): Promise<Response> =>
    life.use(async (outbox) => {
      if (life.inbound) return life.inbound.fetch(request);
      if (life.isRunning) return serveStatuses(outbox, request);
      return plainResponse(503, "The bot is not running.");
    });
  const inbound: Omit<Sendwell, keyof MessageOutbox> = {
    fetch: (request, invocation) =>
      typeof invocation?.waitUntil === "function"
        ? serveInvocation(life, () => serve(request), invocation)
        : serve(request),
    deadLetters: (page) => life.use(({ runtime }) => listDeadLetters(runtime, page)),
    replayDeadLetter: (eventId) =>
      life.use(async ({ runtime }) => {
        const { lane } = await settleDeadLetter(runtime, eventId, "replay");
        life.inbound?.wake(lane);
      }),
    discardDeadLetter: (eventId) =>
      life.use(async ({ runtime }) => void (await settleDeadLetter(runtime, eventId, "discard"))),
  };
  return Object.assign(outboxFacade(life), inbound);
}
