import type { RpcLink } from "@sendwell/adapter-kit";
import type { SourceContext } from "sendwell/channel-outbound";
import { type Row, toEvent } from "./events.ts";
import { callIfKnown, startImsg } from "./imsg.ts";
import { handleOf } from "./names.ts";
import type { Settings } from "./options.ts";

// The inbox forgets events after seven days, and would take older ones for new.
const LONGEST_GAP_MS = 6 * 24 * 3_600_000;
const FROM_THE_BEGINNING = -1;

/** The cursor. */
interface Position {
  /** What was said before the first start is never answered, even if iCloud adds it later. */
  firstStart: number;
  last?: Pick<Row, "id" | "guid">;
  /** The account's own numbers and addresses, as far as rows have shown them. */
  ownHandles: string[];
}

interface Notification {
  message: Row;
  resume_after_rowid: number;
  error?: { message: string };
}

/** Watches the database from the last recorded row, in a child of its own that no stuck send can end. */
export async function watch(ctx: SourceContext, settings: Settings): Promise<void> {
  const { signal, clock, cursor } = ctx;
  const position: Position = cursor
    ? JSON.parse(cursor)
    : { firstStart: clock.now(), ownHandles: [] };

  function record(row: Row): void {
    const own = row.destination_caller_id && handleOf(row.destination_caller_id);
    if (own && !position.ownHandles.includes(own)) position.ownHandles.push(own);
    position.last = { id: row.id, guid: row.guid };
    const event = toEvent(row, position.ownHandles, settings.mention);
    // If the write fails, the core starts this again from the stored cursor.
    ctx.accept(event ? [event] : [], JSON.stringify(position)).catch(() => {});
  }

  function subscribe(sinceRow: number | undefined): Promise<unknown> {
    const since = Math.max(position.firstStart, clock.now() - LONGEST_GAP_MS);
    return link.call(signal, "watch.subscribe", {
      since_rowid: sinceRow,
      start: new Date(since).toISOString(),
      attachments: true,
      include_reactions: true,
    });
  }

  const link = await startImsg(signal, settings, (method, params) => {
    const { message, resume_after_rowid: resumeAfter, error } = params as Notification;
    if (method === "message") record(message);
    else if (method === "error") throw new Error(`imsg stopped watching: ${error?.message}`);
    else if (method === "watch.overflow") {
      // A long catch-up fills imsg's buffer, which ends the subscription without losing a row.
      subscribe(resumeAfter || FROM_THE_BEGINNING).catch((failure) => link.end(failure));
    }
  });
  if (!cursor) await ctx.accept([], JSON.stringify(position));
  await subscribe(cursor ? await resumePoint(link, signal, position) : undefined);
  ctx.ready();
  throw await link.ended;
}

/** Row numbers mean nothing once the database is replaced. Then it is read again, by time. */
async function resumePoint(
  link: RpcLink,
  signal: AbortSignal,
  { last }: Position,
): Promise<number> {
  if (!last) return FROM_THE_BEGINNING;
  const page = await callIfKnown<{ messages: Row[] }>(link, signal, "messages.after", {
    since_rowid: last.id - 1,
    limit: 1,
    include_reactions: true,
  });
  return !page || page.messages[0]?.guid === last.guid ? last.id : FROM_THE_BEGINNING;
}
