import { rejects } from "node:assert/strict";
import { setTimeout as delay } from "node:timers/promises";
import type {
  AddWrite,
  QueueName,
  RowState,
  Store,
  StoredRow,
  StoreListener,
  StoreSession,
  UpdateWrite,
} from "@sendwell/core";

const PATIENCE_MS = 20_000;
const LOOK_MS = 10;

/** Checks by what they claim. Each is handed an open session of an empty store. */
export type Checks = Record<string, (session: StoreSession, trial: StoreTrial) => Promise<void>>;

/** The sessions of one check. */
export class StoreTrial {
  readonly #store: Store;
  readonly #sessions = new Set<StoreSession>();

  constructor(store: Store) {
    this.#store = store;
  }

  async open(changed: StoreListener["changed"] = () => {}): Promise<StoreSession> {
    const session = await this.#store.open({ changed });
    this.#sessions.add(session);
    return session;
  }

  async close(only?: StoreSession): Promise<void> {
    for (const session of only ? [only] : [...this.#sessions]) {
      this.#sessions.delete(session);
      await session.close();
    }
  }
}

export const LANE = "chat/default/1";
export const FIRST = { status: "sending", progress: '{"attempt":1}' };
export const FINISHED: Partial<RowState> = { status: "sent", queued: false, finishedAt: 100 };

const WAITING: RowState = {
  lane: LANE,
  status: "pending",
  queued: true,
  dueAt: null,
  finishedAt: null,
  progress: "{}",
};

export function add(
  id: string,
  row: Partial<StoredRow> = {},
  queue: QueueName = "outbox",
): AddWrite {
  return { op: "add", queue, row: { ...WAITING, id, key: null, revision: 0, body: "{}", ...row } };
}

export function update(id: string, revision: number, state: Partial<RowState> = {}): UpdateWrite {
  return { op: "update", queue: "outbox", id, revision, state: { ...WAITING, ...state } };
}

export async function idsOf(rows: Promise<StoredRow[]>): Promise<string[]> {
  return (await rows).map(({ id }) => id);
}

export function conflicts(commit: Promise<unknown>): Promise<void> {
  return rejects(commit, { code: "store_conflict" });
}

export async function eventually(what: string, isSo: () => unknown): Promise<void> {
  const deadline = performance.now() + PATIENCE_MS;
  while (!(await isSo())) {
    if (performance.now() > deadline) throw new Error(`It never happened that ${what}.`);
    await delay(LOOK_MS);
  }
}
