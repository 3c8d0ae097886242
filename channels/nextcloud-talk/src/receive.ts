import { setTimeout as sleep } from "node:timers/promises";
import { followHistory, type History } from "@sendwell/adapter-kit";
import { safeEqual } from "sendwell/channel-inbound";
import type {
  AdapterContext,
  InboundEvent,
  MessageReceiveAdapter,
  SourceContext,
} from "sendwell/channel-outbound";
import { hasStatus } from "./errors.ts";
import { fromActivity, fromRow } from "./events.ts";
import type { NextcloudTalkOptions } from "./options.ts";
import { type Activity, sign } from "./protocol.ts";
import type { Reader } from "./reader.ts";

// Talk gives up after 5 s.
const ACK_DEADLINE_MS = 4000;
const CATCH_UP_WAIT_MS = 3000;
const ENABLED_IN = "room/";

/** The webhook and, with a reader, a look at history after each start. */
export function createReceive(
  { secret, botName }: NextcloudTalkOptions,
  reader: Reader | undefined,
): MessageReceiveAdapter {
  const caughtUp = Promise.withResolvers<void>();
  let olderFirst: Promise<void> | undefined;
  return {
    ackDeadlineMs: ACK_DEADLINE_MS,
    webhook: {
      verify: ({ headers, body }) =>
        safeEqual(
          headers.get("x-nextcloud-talk-signature")?.toLowerCase(),
          sign(secret, headers.get("x-nextcloud-talk-random") ?? "", body),
        ),
      async parse({ text }, ctx) {
        const activity: Activity = JSON.parse(text);
        if (reader) {
          await noteRoom(ctx, activity);
          // What was missed goes first. The wait ends once for all, as another worker may be reading.
          olderFirst ??= Promise.race([
            caughtUp.promise,
            sleep(CATCH_UP_WAIT_MS, undefined, { ref: false }),
          ]);
          await olderFirst;
        }
        return fromActivity(activity, botName);
      },
    },
    start:
      reader &&
      ((ctx) =>
        followHistory(ctx, historyOf(ctx, reader, botName), () => {
          caughtUp.resolve();
          ctx.ready();
        })),
  };
}

/** The user may be in rooms that the bot must not hear. Only a webhook shows that it may. */
async function noteRoom({ state }: AdapterContext, activity: Activity): Promise<void> {
  const key = ENABLED_IN + (activity.target ?? activity.object).id;
  if (activity.type === "Leave") await state.delete(key);
  else if (!(await state.get(key))) await state.set(key, true);
}

function historyOf(ctx: SourceContext, reader: Reader, botName: string): History {
  return {
    async places(call: AdapterContext, since: number): Promise<string[]> {
      const enabled = await call.state.list(ENABLED_IN);
      return (await reader.rooms(call))
        .filter((room) => enabled.has(ENABLED_IN + room.token) && isSince(room.lastActivity, since))
        .map(({ token }) => token);
    },
    async read(call: AdapterContext, token: string, since: number): Promise<InboundEvent[]> {
      const events: InboundEvent[] = [];
      try {
        for await (const row of reader.history(call, token, since)) {
          if (isSince(row.timestamp, since)) events.push(...fromRow(row, token, botName));
        }
      } catch (error) {
        // A lobby in one room must not hide the others.
        if (!hasStatus(error, 403, 404, 412)) throw error;
        ctx.report(new Error(`nextcloud-talk: cannot read room ${token}`, { cause: error }));
      }
      return events.reverse();
    },
    isRateLimit: (error) => hasStatus(error, 429),
  };
}

function isSince(seconds: number, since: number): boolean {
  return seconds >= Math.floor(since / 1000);
}
