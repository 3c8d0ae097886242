import type { EntryWrite, MessageTarget } from "@sendwell/core";
import { conversationKey, type EntryHost, EntrySpace } from "@sendwell/core/runtime";

/** Conversations that have a new id. Each keeps its first id's lane, and so its order. */
export class Moves {
  readonly #accountKey: string;
  readonly #stored: EntrySpace<string>;
  readonly #newer = new Map<string, string>();
  readonly #older = new Map<string, string>();

  constructor(host: EntryHost, account: { key: string }) {
    this.#accountKey = account.key;
    this.#stored = new EntrySpace(host, `moves:${account.key}`, { announce: true });
  }

  async load(): Promise<void> {
    for (const [from, to] of await this.#stored.list()) this.add(from, to);
  }

  /** Takes effect at once, and returns the writes that make it last. */
  add(from: string, to: string): EntryWrite[] {
    // A move back to an earlier id would make a ring.
    if (follow(this.#newer, to) === from) return [];
    this.#newer.set(from, to);
    this.#older.set(to, from);
    return [this.#stored.put(from, to)];
  }

  /** Where the conversation is now. */
  current(target: MessageTarget): MessageTarget {
    return this.#newer.has(target.id) ? { ...target, id: follow(this.#newer, target.id) } : target;
  }

  laneOf(target: MessageTarget): string {
    const id = follow(this.#older, target.id);
    return conversationKey(this.#accountKey, { id, threadId: target.threadId });
  }
}

function follow(links: Map<string, string>, start: string): string {
  let id = start;
  for (let hops = 0; hops < links.size && links.has(id); hops++) id = links.get(id) as string;
  return id;
}
