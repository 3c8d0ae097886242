import { type EventBuffer, eventBuffer, type RpcListener } from "@sendwell/adapter-kit";
import type { MessageReceiveAdapter, SourceContext } from "sendwell/channel-outbound";
import { openDaemon } from "./daemon.ts";
import { type Envelope, toEvent } from "./events.ts";
import type { Settings } from "./options.ts";
import { setAside, takeUp } from "./unrecorded.ts";

const GOODBYE_MS = 3000;
const SECOND_LOOK_MS = 10_000;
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

/** The source, and a way to wait until its last run has handed in all that it heard. */
export interface Receiver extends MessageReceiveAdapter {
  ended(): Promise<void>;
}

/** Subscribes on a connection of its own. When that closes, Signal keeps messages for the next one. */
export function createReceive(settings: Settings): Receiver {
  const heard = eventBuffer();
  let lastRun = Promise.resolve();

  async function run(ctx: SourceContext): Promise<void> {
    await takeUp(ctx);
    heard.drainInto(ctx);
    // The worker that had this role before may still be setting messages aside.
    const cancel = ctx.clock.after(SECOND_LOOK_MS, () => void takeUp(ctx).catch(ctx.report));
    try {
      await subscribe(ctx, settings, listener(ctx, settings.account, heard));
    } finally {
      cancel();
      const left = heard.waiting().filter((event) => event.type === "message");
      await setAside(ctx, left).catch(ctx.report);
    }
  }

  return {
    start(ctx) {
      const running = lastRun.then(() => run(ctx));
      lastRun = running.catch(() => {});
      return running;
    },
    ended: () => lastRun,
  };
}

/** Outlasts `ctx.signal`: the answer to `unsubscribeReceive` follows the last message on its way. */
async function subscribe(ctx: SourceContext, settings: Settings, hear: RpcListener): Promise<void> {
  const { account } = settings;
  const connection = new AbortController();
  const { signal } = connection;
  const stopping = Promise.withResolvers<undefined>();
  const stop = (): void => {
    stopping.resolve(undefined);
    // Real time, like the socket that it closes.
    setTimeout(() => connection.abort(), GOODBYE_MS).unref();
  };
  ctx.signal.throwIfAborted();
  ctx.signal.addEventListener("abort", stop, { signal });
  try {
    const link = await openDaemon(signal, settings, hear);
    const subscription = await link.call<number>(signal, "subscribeReceive", { account });
    if (!ctx.signal.aborted) ctx.ready();
    const loss = await Promise.race([link.ended, stopping.promise]);
    if (loss) throw loss;
    await link.call(signal, "unsubscribeReceive", { account, subscription });
  } finally {
    connection.abort();
  }
}

function listener(ctx: SourceContext, account: string, heard: EventBuffer): RpcListener {
  let hasWarned = false;
  return (method, params) => {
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
  };
}
