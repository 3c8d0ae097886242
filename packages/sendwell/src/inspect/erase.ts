import { parseIntent, previewRecords, unitsOf } from "@sendwell/channel-outbound/runtime";
import { type EntryWrite, SendwellError } from "@sendwell/core";
import { chatKey, EntrySpace, namesOf } from "@sendwell/core/runtime";
import { inBatches, type ProgressOptions } from "./batches.ts";
import { accountsOf, type ConversationName, movesOf } from "./filter.ts";
import type { Host } from "./host.ts";
import { readAll } from "./list.ts";
import { QUEUES } from "./states.ts";

// The spaces of entries that say something about a conversation, by what their keys start with.
const BY_CONVERSATION = [
  "conversation-state",
  "typed-choices",
  "bot-turns",
  "joined-threads",
  "echoes",
];
const BY_ROOM = ["sent-ids", "tagging"];
const BY_MESSAGE = ["buttons", "clicked"];

/** How an erasure is confirmed and followed. */
export interface EraseOptions extends ProgressOptions {
  /** Asked once, with the number of messages, before anything is deleted. */
  confirm?(plan: { count: number }): boolean | Promise<boolean>;
}

export async function erase(
  host: Host,
  name: ConversationName,
  options: EraseOptions,
): Promise<number> {
  const chat = String(name?.chat ?? "").trim();
  if (!name?.channel || !chat) {
    throw new SendwellError("invalid_option", "Name the channel and the chat to erase.");
  }
  const under: string[] = [];
  let entries: EntryWrite[] = [];
  for (const key of await accountsOf(host, name)) {
    const moves = await movesOf(host, key);
    const target = { kind: "direct", id: chat } as const;
    const ids = new Set([chat, moves.current(target).id]);
    const lanes = new Set([
      ...moves.lanesOf(target),
      ...ids.values().map((id) => chatKey(key, id)),
    ]);
    const rooms = [...ids].map((id) => chatKey(namesOf(key).channel, id));
    under.push(...lanes);
    entries = entries.concat(
      await removals(host, BY_CONVERSATION, lanes),
      await removals(host, BY_ROOM, rooms),
    );
  }
  const previews = previewRecords(host);
  const rows: { queue: (typeof QUEUES)[number]; id: string }[] = [];
  for (const queue of QUEUES) {
    for await (const row of readAll(host, { queue, under })) {
      rows.push({ queue, id: row.id });
      if (queue === "inbox" && row.finishedAt === null) entries.push(previews.remove(row.id));
      if (queue === "outbox" && unitsOf(parseIntent(row)).some(({ payload }) => payload.buttons)) {
        entries.push(...(await removals(host, BY_MESSAGE, [row.id], "_")));
      }
    }
  }
  if (options.confirm && !(await options.confirm({ count: rows.length }))) return 0;

  // Entries first, because the rows are how a second try would find some of them.
  await inBatches(entries, {}, (batch) => host.session.commit(batch));
  return inBatches(rows, options, async (batch) => {
    for (const queue of QUEUES) {
      const ids = batch.flatMap((row) => (row.queue === queue ? row.id : []));
      if (ids.length > 0) await host.session.remove(queue, ids);
    }
  });
}

async function removals(
  host: Host,
  spaces: string[],
  keys: Iterable<string>,
  separator = "/",
): Promise<EntryWrite[]> {
  const writes: EntryWrite[] = [];
  for (const space of spaces.map((name) => new EntrySpace(host, name))) {
    for (const key of keys) {
      for (const found of (await space.list(key)).keys()) {
        if (found === key || found.startsWith(key + separator)) writes.push(space.remove(found));
      }
    }
  }
  return writes;
}
