import { SendwellError } from "../../model/error.ts";
import type { AddWrite, CheckWrite, StoreWrite, UpdateWrite, WriteResult } from "../store.ts";
import { writeFile } from "./files.ts";
import { BODY_PART, type Prepare, perQueue } from "./statements.ts";
import { keepTotals } from "./tallies.ts";

// SQLite rewrites a whole row on each update, so a large body is kept out of it.
const MAX_INLINE_BODY = 2000;

const INSERT = perQueue(
  (table) => `INSERT INTO ${table}
    (id, key, lane, status, queued, revision, due_at, finished_at, progress, body, room)
    VALUES (?, ?, ?, ?, ?, 0, ?, ?, ?, ?, zeroblob(80)) ON CONFLICT DO NOTHING`,
);
const UPDATE = perQueue(
  (table) => `UPDATE ${table} SET lane = ?, status = ?, queued = ?, due_at = ?, finished_at = ?,
    progress = ?, room = NULL, revision = revision + 1 WHERE id = ? AND revision = ?`,
);
const TO_BACK = perQueue(
  (table) => `UPDATE ${table} SET position = (SELECT max(position) + 1 FROM ${table}) WHERE id = ?`,
);
const CHECK = perQueue((table) => `SELECT 1 FROM ${table} WHERE id = ? AND revision = ?`);
const ANY_QUEUED = perQueue((table) => `SELECT 1 FROM ${table} WHERE lane = ? AND queued = 1`);
const INSERT_BODY = `INSERT INTO blobs VALUES (?, ${BODY_PART}, 0, ?)`;

/** Applies one write inside the open transaction. Only the delivering process can be first in a lane. */
export function applyWrite(sql: Prepare, write: StoreWrite, delivering: boolean): WriteResult {
  switch (write.op) {
    case "add":
      return add(sql, write, delivering);
    case "update":
      update(sql, write);
      break;
    case "check":
      if (!sql(CHECK[write.queue]).get(write.id, write.revision)) throw conflict(write);
      break;
    case "put":
      sql("INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?)").run(
        write.space,
        write.key,
        write.value,
        write.expiresAt ?? null,
      );
      break;
    case "remove":
      sql("DELETE FROM entries WHERE space = ? AND key = ?").run(write.space, write.key);
      break;
  }
  return "done";
}

function add(sql: Prepare, write: AddWrite, delivering: boolean): WriteResult {
  const { queue, row, ifFirst } = write;
  const first = ifFirst && delivering && !sql(ANY_QUEUED[queue]).get(row.lane);
  const { status, progress } = first ? ifFirst : row;
  const inline = row.body.length <= MAX_INLINE_BODY;
  const { changes, lastInsertRowid } = sql(INSERT[queue]).run(
    row.id,
    row.key,
    row.lane,
    status,
    Number(row.queued),
    row.dueAt,
    row.finishedAt,
    progress,
    inline ? row.body : null,
  );
  if (changes === 0) return "duplicate";
  keepTotals(sql, queue, Number(lastInsertRowid));
  if (!inline) sql(INSERT_BODY).run(row.id, row.body);
  write.blobs?.forEach((data, part) => {
    writeFile(sql, row.id, part, data);
  });
  for (const entry of write.entries ?? []) applyWrite(sql, entry, delivering);
  return first ? "first" : "done";
}

function update(sql: Prepare, write: UpdateWrite): void {
  const { queue, id, state } = write;
  const { changes } = sql(UPDATE[queue]).run(
    state.lane,
    state.status,
    Number(state.queued),
    state.dueAt,
    state.finishedAt,
    state.progress,
    id,
    write.revision,
  );
  if (changes === 0) throw conflict(write);
  if (write.toBack) sql(TO_BACK[queue]).run(id);
  if (write.dropBlobs) sql("DELETE FROM blobs WHERE id = ? AND part >= 0").run(id);
}

function conflict(write: CheckWrite | UpdateWrite): SendwellError {
  return new SendwellError("store_conflict", `Row ${write.id} was changed by someone else.`);
}
