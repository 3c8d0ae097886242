import type { RpcLink } from "@sendwell/adapter-kit";
import type { Row } from "./events.ts";
import { callIfKnown } from "./imsg.ts";

/** imsg takes row 0 to mean "from now". */
export const FROM_THE_BEGINNING = -1;
const MOST_CHATS = 1000;
const MOST_ROWS = 10_000;

/** Whether a row still has its number. Numbers mean nothing once the database is replaced. */
export async function isInPlace(
  link: RpcLink,
  signal: AbortSignal,
  { id, guid }: Pick<Row, "id" | "guid">,
): Promise<boolean> {
  const page = await callIfKnown<{ messages: Row[] }>(link, signal, "messages.after", {
    since_rowid: id - 1,
    limit: 1,
    include_reactions: true,
  });
  return !page || page.messages[0]?.guid === guid;
}

/**
 * A row just before everything written since then. A watch from the first row would do, but it may
 * read only 100 rows in 5 s, and so hears nothing for hours on a Mac with years of messages.
 */
export async function rowBefore(
  link: RpcLink,
  signal: AbortSignal,
  since: string,
): Promise<number> {
  const { chats } = await link.call<{ chats: { id: number; last_message_at: string }[] }>(
    signal,
    "chats.list",
    { limit: MOST_CHATS },
  );
  const idsOf = async (params: object): Promise<number[]> => {
    const { messages } = await link.call<{ messages: Row[] }>(signal, "messages.history", params);
    return messages.map(({ id }) => id);
  };

  let first = Number.POSITIVE_INFINITY;
  for (const { id, last_message_at: lastAt } of chats) {
    if (Date.parse(lastAt) < Date.parse(since)) continue;
    first = Math.min(first, ...(await idsOf({ chat_id: id, start: since, limit: MOST_ROWS })));
  }
  if (Number.isFinite(first)) return first - 1 || FROM_THE_BEGINNING;
  // Not "from now", which would skip what is written before the watch begins.
  const [last] = chats[0] ? await idsOf({ chat_id: chats[0].id, end: since, limit: 1 }) : [];
  return last ?? FROM_THE_BEGINNING;
}
