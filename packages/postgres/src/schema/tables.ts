/** What a key is indexed by. An index entry holds at most about 2,700 bytes, and a key may be longer. */
export function indexedKey(key: string): string {
  return `(CASE WHEN octet_length(${key}) <= 1000 THEN ${key} ELSE left(${key}, 200) || md5(${key}) END)`;
}

/** The rows that are out of their lanes and did not end as most do. */
export const ASIDE = "NOT queued AND (finished_at IS NULL OR status IN ('failed', 'cancelled'))";

/** A lane's queue and account, such as `outbox/telegram/default`. */
export function ownerOf(lane: string): string {
  return [1, 2, 3].map((part) => `split_part(${lane}, '/', ${part})`).join(" || '/' || ");
}

// A queue's dead rows lie in front of its live ones, so they are cleared long before the default 20%.
const VACUUM_OFTEN =
  "autovacuum_vacuum_scale_factor = 0.02, autovacuum_analyze_scale_factor = 0.05";

export const TABLES = `
  CREATE TABLE store_version (version integer NOT NULL);
  INSERT INTO store_version VALUES (0);

  -- A commit takes one value, and numbers its rows upwards from there.
  CREATE SEQUENCE positions INCREMENT 1048576;

  -- Times are milliseconds since the epoch, on the workers' clocks.
  CREATE TABLE messages (
    position bigint NOT NULL,
    due_at double precision,
    finished_at double precision,
    revision integer NOT NULL,
    queued boolean NOT NULL,
    id text COLLATE "C" PRIMARY KEY,
    queue text COLLATE "C" NOT NULL,
    key text COLLATE "C",
    lane text COLLATE "C" NOT NULL,
    status text COLLATE "C" NOT NULL,
    progress text NOT NULL,
    body text NOT NULL
  ) WITH (${VACUUM_OFTEN});
  CREATE UNIQUE INDEX messages_key ON messages (${indexedKey("key")}, queue) WHERE key IS NOT NULL;
  CREATE INDEX messages_queued ON messages (lane, position) WHERE queued;
  CREATE INDEX messages_due ON messages (due_at, position) WHERE due_at IS NOT NULL;
  CREATE INDEX messages_aside ON messages (status, id) WHERE ${ASIDE};
  CREATE INDEX messages_history ON messages (lane, id) WHERE status = 'done';

  -- Changes to each account's number of rows. A commit only appends, so none waits for another.
  CREATE TABLE totals (owner text COLLATE "C" NOT NULL, count bigint NOT NULL) WITH (${VACUUM_OFTEN});

  CREATE TABLE blobs (
    id text COLLATE "C", part integer, data bytea NOT NULL, PRIMARY KEY (id, part)
  );
  -- Most files are compressed already.
  ALTER TABLE blobs ALTER data SET STORAGE EXTERNAL;

  CREATE TABLE entries (
    space text COLLATE "C", key text COLLATE "C", value text NOT NULL, expires_at double precision,
    PRIMARY KEY (space, key)
  ) WITH (${VACUUM_OFTEN});
  CREATE INDEX entries_expiry ON entries (expires_at) WHERE expires_at IS NOT NULL;

  -- One row for each lane that has queued messages or is held, and for each role that is held.
  -- Whoever adds to a lane locks its row first, so positions rise in the order of the commits.
  CREATE TABLE lanes (name text COLLATE "C" PRIMARY KEY, worker text COLLATE "C")
    WITH (fillfactor = 70, ${VACUUM_OFTEN});

  -- One lease covers all that a worker holds. Its last answer is kept, in case it was not heard.
  CREATE TABLE workers (
    id text COLLATE "C" PRIMARY KEY,
    expires_at timestamptz NOT NULL,
    evicted boolean NOT NULL DEFAULT false,
    batch bigint NOT NULL DEFAULT 0,
    answer jsonb
  ) WITH (fillfactor = 10);

  -- Messages in their callers' open transactions. No row outlives its transaction.
  CREATE TABLE staged (
    xact xid8 DEFAULT pg_current_xact_id(),
    n bigint GENERATED ALWAYS AS IDENTITY,
    batch jsonb NOT NULL,
    bytes bytea,
    key text COLLATE "C",
    PRIMARY KEY (xact, n)
  );
  -- Makes a second transaction with the same key wait for the first one's verdict.
  CREATE UNIQUE INDEX staged_key ON staged (${indexedKey("key")}) WHERE key IS NOT NULL;`;
