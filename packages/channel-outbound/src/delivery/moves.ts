import type { EntryWrite, MessageTarget } from "@sendwell/core";
import { conversationKey, type EntryHost, EntrySpace } from "@sendwell/core/runtime";

/**
 * Conversations that have a new id, and aliases. One that moved keeps its first id's lane, and so its
 * order. An alias joins the lane of what it names, whose history and state are keyed by that lane.
 */
export class Moves {
  readonly #accountKey: string;
  readonly #stored: EntrySpace<string>;
  readonly #storedAliases: EntrySpace<string>;
  readonly #aliases = new Map<string, string>();
  readonly #newer = new Map<string, string>();
  readonly #older = new Map<string, string>();

  constructor(host: EntryHost, account: { key: string }) {
    this.#accountKey = account.key;
    this.#stored = new EntrySpace(host, `moves:${account.key}`, { announce: true });
    this.#storedAliases = new EntrySpace(host, `aliases:${account.key}`, { announce: true });
  }

  async load(): Promise<void> {
    for (const [from, to] of await this.#stored.list()) this.add(from, to);
    for (const [alias, id] of await this.#storedAliases.list()) this.#aliases.set(alias, id);
  }

  /** Takes effect at once, and returns the writes that make it last. */
  add(from: string, to: string, isAlias?: boolean): EntryWrite[] {
    if (isAlias) {
      this.#aliases.set(from, to);
      return [this.#storedAliases.put(from, to)];
    }
    // A move back to an earlier id would make a ring.
    if (follow(this.#newer, to) === from) return [];
    this.#newer.set(from, to);
    this.#older.set(to, from);
    return [this.#stored.put(from, to)];
  }

  /** Where the conversation is now. */
  current(target: MessageTarget): MessageTarget {
    const id = follow(this.#newer, this.#aliases.get(target.id) ?? target.id);
    return id === target.id ? target : { ...target, id };
  }

  laneOf(target: MessageTarget): string {
    const id = this.#aliases.get(target.id);
    return this.ownLaneOf(id === undefined ? target : { ...target, id });
  }

  /** Every lane that may hold the conversation's messages: its own, and those that its aliases had. */
  lanesOf(target: MessageTarget): string[] {
    const lane = this.laneOf(target);
    const aliases = [...this.#aliases.keys()]
      .map((id) => ({ ...target, id }))
      .filter((alias) => this.laneOf(alias) === lane);
    return [lane, ...aliases.map((alias) => this.ownLaneOf(alias))];
  }

  /** The lane that a target has until it is known to be an alias. */
  ownLaneOf(target: MessageTarget): string {
    const id = follow(this.#older, target.id);
    return conversationKey(this.#accountKey, { id, threadId: target.threadId });
  }
}

function follow(links: Map<string, string>, start: string): string {
  let id = start;
  for (let hops = 0; hops < links.size && links.has(id); hops++) id = links.get(id) as string;
  return id;
}
