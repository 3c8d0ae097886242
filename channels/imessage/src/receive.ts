import { MAX_EVENT_AGE_MS } from "@sendwell/adapter-kit";
import type { SourceContext } from "sendwell/channel-outbound";
import { type Row, toEvent } from "./events.ts";
import { startImsg } from "./imsg.ts";
import { handleOf } from "./names.ts";
import type { Settings } from "./options.ts";
import { FROM_THE_BEGINNING, isInPlace, rowBefore } from "./resume.ts";

const COPY_SKEW_MS = 1000;

/** The cursor. */
interface Position {
  /** What was said before the first start is never answered, even if iCloud adds it later. */
  firstStart: number;
  last?: Pick<Row, "id" | "guid">;
  /** The account's own numbers and addresses, as far as rows have shown them. */
  ownHandles: string[];
  /** The account's latest message, whose copy may follow. */
  lastOwn?: Pick<Row, "chat_identifier" | "created_at">;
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
    const { chat_identifier, created_at } = row;
    if (row.is_from_me) position.lastOwn = { chat_identifier, created_at };
    const event = toEvent(row, mayBeOurs(row, position), settings.mention);
    // If the write fails, the core starts this again from the stored cursor.
    ctx.accept(event ? [event] : [], JSON.stringify(position)).catch(() => {});
  }

  const oldest = (): string =>
    new Date(Math.max(position.firstStart, clock.now() - MAX_EVENT_AGE_MS)).toISOString();

  function subscribe(sinceRow: number): Promise<unknown> {
    return link.call(signal, "watch.subscribe", {
      since_rowid: sinceRow,
      start: oldest(),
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
  const { last } = position;
  const canResume = last && (await isInPlace(link, signal, last));
  await subscribe(canResume ? last.id : await rowBefore(link, signal, oldest()));
  ctx.ready();
  throw await link.ended;
}

/** Anyone else may say just what the bot said, so only these rows are compared with its sends. */
function mayBeOurs(row: Row, { ownHandles, lastOwn }: Position): boolean {
  if (ownHandles.length === 0 || ownHandles.includes(handleOf(row.sender ?? ""))) return true;
  // A copy may not name the handle that it came to, but it has the time of its original.
  return (
    !row.destination_caller_id &&
    row.chat_identifier === lastOwn?.chat_identifier &&
    Math.abs(Date.parse(row.created_at) - Date.parse(lastOwn.created_at)) <= COPY_SKEW_MS
  );
}
