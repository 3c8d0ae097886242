import { functionSettings } from "./function-settings.ts";
import { ownerOf } from "./tables.ts";

// A batch is described in ../writes/batch.ts. Locks are taken in one order (the worker, lanes,
// messages, entries) and sorted within each, so that commits do not deadlock.

const STATE = `n integer, job integer, id text, queue text, lane text, status text, queued boolean,
  due double precision, finished double precision, progress text`;
const COLUMNS =
  "position, id, queue, lane, queued, due_at, finished_at, status, progress, revision, key, body";

const LOCK_LANES = `
  IF batch ? 'locks' THEN
    -- The update's condition decides who holds the lane. The row is locked either way.
    INSERT INTO lanes AS l
    SELECT key, CASE WHEN value = 'true' THEN me END FROM jsonb_each(batch->'locks')
    ORDER BY key COLLATE "C"
    ON CONFLICT (name) DO UPDATE SET worker = excluded.worker
    WHERE l.worker IS NULL AND excluded.worker IS NOT NULL;
  END IF;
  IF batch ? 'takes' THEN
    UPDATE lanes SET worker = me WHERE name = ANY (ARRAY(
      SELECT name FROM lanes WHERE name = ANY (strings(batch->'takes')) AND worker IS NULL
      FOR UPDATE SKIP LOCKED));
  END IF;
  IF batch ? 'needs' THEN
    lost := ARRAY(SELECT wanted FROM jsonb_array_elements_text(batch->'needs') wanted
      WHERE (SELECT worker FROM lanes WHERE name = wanted) IS DISTINCT FROM me);
  END IF;`;

const FIND_CONFLICTS = `
  IF batch ? 'checks' THEN
    conflicts := ARRAY(
      SELECT c.job FROM (
        SELECT * FROM jsonb_to_recordset(batch->'checks')
          AS (job integer, id text, queue text, revision integer, holding text)
        ORDER BY id COLLATE "C") c
      LEFT JOIN LATERAL (SELECT queue, revision FROM messages WHERE id = c.id FOR UPDATE) m ON true
      WHERE m.revision IS DISTINCT FROM c.revision OR m.queue <> c.queue OR c.holding = ANY (lost));
  END IF;`;

// The rows exist and are locked. An upsert finds each by its key, which a join would not promise.
const UPDATE_ROWS = `
  IF batch ? 'updates' THEN
    INSERT INTO messages AS m (${COLUMNS})
    SELECT CASE WHEN back THEN base + n ELSE 0 END,
      id, queue, lane, queued, due, finished, status, progress, 0, NULL, ''
    FROM jsonb_to_recordset(batch->'updates') AS (${STATE}, back boolean)
    WHERE job <> ALL (conflicts)
    ON CONFLICT (id) DO UPDATE SET
      position = greatest(m.position, excluded.position), revision = m.revision + 1,
      lane = excluded.lane, status = excluded.status, queued = excluded.queued,
      due_at = excluded.due_at, finished_at = excluded.finished_at, progress = excluded.progress;
  END IF;
  IF batch ? 'drops' THEN
    DELETE FROM blobs WHERE id = ANY (ARRAY(
      SELECT id FROM jsonb_to_recordset(batch->'drops') AS (job integer, id text)
      WHERE job <> ALL (conflicts)));
  END IF;`;

const ADD_ROWS = `
  IF batch ? 'adds' THEN
    WITH given AS MATERIALIZED (
      SELECT a.*, "firstStatus" IS NOT NULL AND a.lane <> ALL (lost) AND is_empty.yes AS leads
      FROM jsonb_to_recordset(batch->'adds')
        AS a(${STATE}, key text, body text, "firstStatus" text, "firstProgress" text),
      LATERAL (SELECT ${isEmpty("a.lane")} AS yes) is_empty
      WHERE job <> ALL (conflicts)
    ), added AS (
      INSERT INTO messages (${COLUMNS})
      SELECT base + n, id, queue, lane, queued, due, finished,
        CASE WHEN leads THEN "firstStatus" ELSE status END,
        CASE WHEN leads THEN "firstProgress" ELSE progress END, 0, key, body
      FROM given ON CONFLICT DO NOTHING RETURNING position, lane
    ), counted AS (
      INSERT INTO totals SELECT ${ownerOf("lane")}, count(*) FROM added GROUP BY 1
    )
    SELECT ARRAY(SELECT n FROM given WHERE base + n NOT IN (SELECT position FROM added)),
      ARRAY(SELECT n FROM given WHERE leads)
    INTO duplicates, firsts;
  END IF;
  IF batch ? 'blobs' THEN
    INSERT INTO blobs SELECT id, part, substring(bytes FROM start + 1 FOR size)
    FROM jsonb_to_recordset(batch->'blobs')
      AS (n integer, job integer, id text, part integer, start integer, size integer)
    WHERE job <> ALL (conflicts) AND n <> ALL (duplicates);
  END IF;`;

// The last write to a key wins.
const WRITE_ENTRIES = `
  IF batch ? 'entries' THEN
    FOR entry IN
      SELECT DISTINCT ON (space, key) space, key, value, expires
      FROM ROWS FROM (jsonb_to_recordset(batch->'entries')
        AS (n integer, job integer, space text, key text, value text, expires double precision))
        WITH ORDINALITY
      WHERE job <> ALL (conflicts) AND n <> ALL (duplicates) ORDER BY space, key, ordinality DESC
    LOOP
      IF entry.value IS NULL THEN
        DELETE FROM entries WHERE space = entry.space AND key = entry.key;
      ELSE
        INSERT INTO entries VALUES (entry.space, entry.key, entry.value, entry.expires)
        ON CONFLICT (space, key) DO UPDATE SET value = excluded.value, expires_at = excluded.expires_at;
      END IF;
    END LOOP;
  END IF;`;

// Under the lane's lock, so a row that came in as its holder let go is never left unnoticed.
const SETTLE_LANES = `
  IF batch ? 'releases' THEN
    UPDATE lanes SET worker = NULL WHERE name = ANY (strings(batch->'releases')) AND worker = me;
  END IF;
  IF batch ? 'unheld' THEN
    DELETE FROM lanes l
    WHERE name = ANY (strings(batch->'unheld')) AND worker IS NULL AND ${isEmpty("l.name")};
  END IF;
  IF batch ? 'unheld' OR cardinality(lost) > 0 THEN
    free := ARRAY(SELECT name FROM lanes
      WHERE name = ANY (strings(batch->'unheld') || lost) AND worker IS NULL);
  END IF;`;

/** SQL for whether a lane has no queued row. The order makes the lane's own index the only choice. */
export function isEmpty(lane: string): string {
  return `(SELECT position FROM messages WHERE lane = ${lane} AND queued ORDER BY position LIMIT 1) IS NULL`;
}

export function writeFunctions(schema: string): string {
  const settings = functionSettings(schema);
  return `
  CREATE FUNCTION strings(list jsonb) RETURNS text[] IMMUTABLE LANGUAGE sql
  AS 'SELECT ARRAY(SELECT jsonb_array_elements_text(list))';

  CREATE FUNCTION apply_batch(me text, batch jsonb, bytes bytea) RETURNS jsonb ${settings} AS $$
  DECLARE
    lost text[] := '{}';
    free text[] := '{}';
    conflicts integer[] := '{}';
    duplicates integer[] := '{}';
    firsts integer[] := '{}';
    base bigint;
    entry record;
  BEGIN
    ${LOCK_LANES}
    base := nextval('positions');
    ${FIND_CONFLICTS} ${UPDATE_ROWS} ${ADD_ROWS} ${WRITE_ENTRIES} ${SETTLE_LANES}
    RETURN jsonb_build_object(
      'lost', lost, 'free', free, 'conflicts', conflicts, 'duplicates', duplicates, 'firsts', firsts);
  END $$;

  -- Renews the lease and applies a batch, once however often it is sent.
  CREATE FUNCTION commit_batch(
    me text, number bigint, last_heard bigint, lease interval, batch jsonb, bytes bytea
  ) RETURNS jsonb ${settings} AS $$
  DECLARE
    known workers;
    lapsed boolean;
    result jsonb;
  BEGIN
    IF current_setting('synchronous_commit') = 'off' THEN
      SET LOCAL synchronous_commit = on;
    END IF;
    SELECT * INTO known FROM workers WHERE id = me FOR UPDATE;
    IF NOT FOUND THEN
      INSERT INTO workers VALUES (me, clock_timestamp())
      ON CONFLICT (id) DO UPDATE SET id = me RETURNING * INTO known;
    END IF;
    IF known.batch >= number THEN
      RETURN known.answer;
    END IF;
    -- A worker that missed an answer, or whose server lost a commit, cannot know what it holds.
    lapsed := known.evicted OR known.batch <> last_heard;
    IF lapsed THEN
      PERFORM free_lanes(ARRAY[me]);
    END IF;
    result := apply_batch(me, batch, bytes) || jsonb_build_object('lapsed', lapsed);
    UPDATE workers SET expires_at = clock_timestamp() + lease, evicted = false, batch = number,
      answer = result WHERE id = me;
    RETURN result;
  END $$;

  -- Runs as the caller's transaction commits, so that no lane is locked while it stays open.
  CREATE FUNCTION apply_staged() RETURNS trigger ${settings} AS $$
  DECLARE
    one staged;
  BEGIN
    IF NOT EXISTS (SELECT FROM staged WHERE xact = NEW.xact AND n = NEW.n) THEN
      RETURN NULL;
    END IF;
    PERFORM apply_batch(NULL, jsonb_build_object('locks', jsonb_object_agg(name, false)), NULL)
    FROM staged, jsonb_object_keys(batch->'locks') name WHERE xact = NEW.xact HAVING count(*) > 0;
    FOR one IN SELECT * FROM staged WHERE xact = NEW.xact ORDER BY n LOOP
      PERFORM apply_batch(NULL, one.batch, one.bytes);
      PERFORM pg_notify('${schema}', one.batch->>'news');
    END LOOP;
    DELETE FROM staged WHERE xact = NEW.xact;
    RETURN NULL;
  END $$;
  CREATE CONSTRAINT TRIGGER at_commit AFTER INSERT ON staged DEFERRABLE INITIALLY DEFERRED
  FOR EACH ROW EXECUTE FUNCTION apply_staged();`;
}
