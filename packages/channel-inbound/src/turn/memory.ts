import type { EntryWrite, Json } from "@sendwell/core";
import { EntrySpace, numberOption, type Runtime, tooLarge } from "@sendwell/core/runtime";
import { parseEvent } from "../event.ts";
import type { HistoryEntry } from "./handler.ts";

const MAX_STATE_BYTES = 64 * 1024;
const DEFAULT_HISTORY_TURNS = 20;
const MAX_HISTORY_TURNS = 1000;

type Pairs = [key: string, value: Json][];

/** One attempt's view of a conversation's state. It writes nothing itself. */
export class StateDraft {
  readonly #space: EntrySpace<Pairs>;
  readonly #lane: string;
  /** As JSON, so that a value is checked and copied when it is set. */
  readonly #changes = new Map<string, string | undefined>();
  #stored: Promise<Map<string, Json>> | undefined;

  constructor(runtime: Runtime, lane: string) {
    this.#space = new EntrySpace(runtime, "conversation-state");
    this.#lane = lane;
  }

  async get(key: string): Promise<Json | undefined> {
    if (!this.#changes.has(key)) return structuredClone((await this.#load()).get(key));
    const json = this.#changes.get(key);
    return json === undefined ? undefined : JSON.parse(json);
  }

  set(key: string, value: Json | undefined): void {
    this.#changes.set(key, JSON.stringify(value));
  }

  async writes(): Promise<EntryWrite[]> {
    if (this.#changes.size === 0) return [];
    const state = new Map(await this.#load());
    for (const [key, json] of this.#changes) {
      if (json === undefined) state.delete(key);
      else state.set(key, JSON.parse(json));
    }
    if (state.size === 0) return [this.#space.remove(this.#lane)];
    const pairs = [...state];
    if (Buffer.byteLength(JSON.stringify(pairs)) > MAX_STATE_BYTES) {
      throw tooLarge("The conversation's state", MAX_STATE_BYTES);
    }
    return [this.#space.put(this.#lane, pairs)];
  }

  #load(): Promise<Map<string, Json>> {
    this.#stored ??= this.#space.get(this.#lane).then((pairs) => new Map(pairs));
    return this.#stored;
  }
}

/** History is read from the finished inbox rows, so it costs no write of its own. */
export async function readHistory(
  runtime: Runtime,
  lane: string,
  turns?: number,
): Promise<HistoryEntry[]> {
  const limit = Math.min(
    MAX_HISTORY_TURNS,
    Math.floor(numberOption("turns", turns, DEFAULT_HISTORY_TURNS)),
  );
  const rows = await runtime.session.list("inbox", { lane, status: "done", limit });
  return rows.reverse().flatMap((row) => {
    const { body, progress } = parseEvent(row);
    const { sender, action, reaction, body: said } = body.message;
    const content = said?.text || action?.value || action?.id || reaction?.emoji || "";
    const entries: HistoryEntry[] = [
      { role: "user", content, sender, timestamp: body.receivedAt },
      { role: "assistant", content: progress.reply?.text ?? "", timestamp: row.finishedAt ?? 0 },
    ];
    // Models refuse empty messages.
    return entries.filter((entry) => entry.content !== "");
  });
}
