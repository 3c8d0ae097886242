import { eventBuffer } from "@sendwell/adapter-kit";
import type { MessageReceiveAdapter } from "sendwell/channel-outbound";
import { openDaemon } from "./daemon.ts";
import { type Envelope, toEvent } from "./events.ts";
import type { Settings } from "./options.ts";

const WRONG_MODE =
  "signal: the daemon receives without being asked, and so can lose what comes while the bot is " +
  "down. Start it with --receive-mode=manual.";

interface Notification {
  /** Absent from what the daemon pushes unasked. */
  subscription?: number;
  result?: Received;
}

interface Received {
  envelope: Envelope;
  exception?: { message: string };
}

/** Subscribes on a connection of its own. When that closes, Signal keeps messages for the next one. */
export function createReceive(settings: Settings): MessageReceiveAdapter {
  const { account } = settings;
  const heard = eventBuffer();
  return {
    async start(ctx) {
      let hasWarned = false;
      heard.drainInto(ctx);

      function hear(method: string, params: unknown): void {
        if (method !== "receive") return;
        const { result, subscription } = params as Notification;
        if (subscription === undefined && !hasWarned) {
          hasWarned = true;
          ctx.report(new Error(WRONG_MODE));
        }
        // What is pushed unasked can precede the subscription. The copy that follows is a repeat.
        const pushed = params as Received & { account?: string };
        const received = result ?? (pushed.account === account ? pushed : undefined);
        if (result?.exception) {
          ctx.report(new Error(`signal: a message is unreadable: ${result.exception.message}`));
        }
        const event = received && toEvent(received.envelope, account);
        if (event) heard.push(event);
      }

      const link = await openDaemon(ctx.signal, settings, hear);
      await link.call(ctx.signal, "subscribeReceive", { account });
      ctx.ready();
      throw await link.ended;
    },
  };
}
