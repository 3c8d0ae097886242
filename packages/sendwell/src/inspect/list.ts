import type { FoundRow } from "@sendwell/core";
import { numberOption } from "@sendwell/core/runtime";
import { type MessageFilter, type Search, searchesOf } from "./filter.ts";
import type { Host } from "./host.ts";
import { isEcho, type MessageSummary, summarize } from "./summary.ts";

const DEFAULT_PAGE_SIZE = 50;
const MAX_ROWS_PER_READ = 500;

/** Which page to read. */
export interface PageOptions {
  /** Default: 50. */
  limit?: number;
  /** The `next` of the page before. */
  cursor?: string;
}

/** Some messages, newest first. */
export interface Page {
  messages: MessageSummary[];
  /** Set when there may be more. */
  next?: string;
}

export async function listPage(
  host: Host,
  filter: MessageFilter,
  options: PageOptions,
): Promise<Page> {
  const limit = Math.floor(numberOption("limit", options.limit, DEFAULT_PAGE_SIZE, 1));
  const messages: MessageSummary[] = [];
  const how = { before: options.cursor, rowsPerRead: filter.reason ? undefined : limit + 1 };
  const hidesEchoes = filter.state === undefined && !filter.reason;
  for await (const message of walk(host, filter, how)) {
    if (hidesEchoes && isEcho(message)) continue;
    if (messages.length === limit) return { messages, next: messages.at(-1)?.id };
    messages.push(message);
  }
  return { messages };
}

/** Every message that matches, in the order of their ids, holding only a few at a time. */
export async function* walk(
  host: Host,
  filter: MessageFilter,
  how: { oldestFirst?: boolean; before?: string; rowsPerRead?: number },
): AsyncGenerator<MessageSummary> {
  const { oldestFirst = false } = how;
  const limit = Math.min(how.rowsPerRead ?? MAX_ROWS_PER_READ, MAX_ROWS_PER_READ);
  const streams = await Promise.all(
    (await searchesOf(host, filter)).map(async (search) => {
      const before = [search.before, how.before].filter(Boolean).sort()[0];
      const rows = readAll(host, { ...search, before, oldestFirst }, limit);
      return { rows, head: (await rows.next()).value };
    }),
  );
  for (;;) {
    let first: (typeof streams)[number] | undefined;
    for (const stream of streams) {
      if (!stream.head) continue;
      if (!first?.head || stream.head.id < first.head.id === oldestFirst) first = stream;
    }
    if (!first?.head) return;
    const message = summarize(first.head.queue, first.head);
    if (hasReason(message, filter.reason)) yield message;
    first.head = (await first.rows.next()).value;
  }
}

export function hasReason({ reason = "" }: MessageSummary, wanted = ""): boolean {
  return reason.toLowerCase().includes(wanted.trim().toLowerCase());
}

export async function* readAll(
  host: Host,
  search: Search,
  limit = MAX_ROWS_PER_READ,
): AsyncGenerator<FoundRow, undefined> {
  const rest = { ...search, limit };
  for (;;) {
    const rows = await host.session.search(rest);
    yield* rows;
    if (rows.length < limit) return;
    rest[search.oldestFirst ? "after" : "before"] = rows.at(-1)?.id;
    // SQLite answers at once, and a bot in this process needs its turn.
    await new Promise(setImmediate);
  }
}
