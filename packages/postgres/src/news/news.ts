import type { StoreWrite } from "@sendwell/core";
import { laneName } from "../names.ts";

// NOTIFY takes fewer than 8,000 bytes.
const MAX_LIST_BYTES = 7000;

/** What one worker tells the others. It only saves time: a regular sweep finds whatever is missed. */
export interface News {
  from?: string;
  /** Everything should be looked at again. */
  everything: boolean;
  /** Lanes and roles that are worth a look. */
  lanes: string[];
  /** The ids of outbound rows whose senders may have an outcome to hear. */
  ended: string[];
}

/** Adds to the news whatever others may be waiting to learn of a stored write. */
export function noteWrite(news: News, write: StoreWrite): void {
  if (write.op === "add") {
    news.everything ||= write.row.dueAt !== null;
  } else if (write.op === "update") {
    const { queue, id, state, holding } = write;
    if (queue === "outbox" && (!state.queued || state.lane !== holding)) news.ended.push(id);
    // The lane's holder may be waiting on the very row that has changed.
    if (holding === undefined) news.lanes.push(laneName(queue, state.lane));
  } else if (write.op !== "check") {
    news.everything ||= write.announce === true;
  }
}

export function isEmpty({ everything, lanes, ended }: News): boolean {
  return !everything && lanes.length === 0 && ended.length === 0;
}

/** As few payloads as hold it. */
export function encodeNews({ from, everything, lanes, ended }: News): string[] {
  const isTooLong = (item: string): boolean => sizeOf(item) > MAX_LIST_BYTES;
  if (everything || lanes.some(isTooLong)) return [JSON.stringify({ from, everything: true })];
  return [
    ...chunks(new Set(lanes)).map((some) => JSON.stringify({ from, lanes: some })),
    ...chunks(ended).map((some) => JSON.stringify({ from, ended: some })),
  ];
}

/** Anyone may notify on the channel, and what cannot be read counts as a call to look at everything. */
export function decodeNews(payload: string | undefined): News {
  try {
    const { from, everything = false, lanes = [], ended = [] } = JSON.parse(payload ?? "");
    return { from, everything, lanes: lanes.map(String), ended: ended.map(String) };
  } catch {
    return { everything: true, lanes: [], ended: [] };
  }
}

function sizeOf(item: string): number {
  return Buffer.byteLength(JSON.stringify(item)) + 1;
}

function chunks(items: Iterable<string>): string[][] {
  const all: string[][] = [];
  let room = 0;
  for (const item of items) {
    const size = sizeOf(item);
    if (size > room) {
      all.push([]);
      room = MAX_LIST_BYTES;
    }
    all.at(-1)?.push(item);
    room -= size;
  }
  return all;
}
