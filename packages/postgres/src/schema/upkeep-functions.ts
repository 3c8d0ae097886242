import { functionSettings } from "./function-settings.ts";
import { ownerOf } from "./tables.ts";
import { isEmpty } from "./write-functions.ts";

export function upkeepFunctions(schema: string): string {
  const settings = functionSettings(schema);
  return `
  CREATE FUNCTION lane_heads(names text[], size integer) RETURNS SETOF messages STABLE ${settings} AS $$
  BEGIN
    RETURN QUERY SELECT m.* FROM unnest(names) name,
      LATERAL (SELECT * FROM messages WHERE lane = name AND queued ORDER BY position LIMIT size) m;
  END $$;

  CREATE FUNCTION free_lanes(holders text[]) RETURNS void ${settings} AS $$
  DECLARE
    names text[] := ARRAY(SELECT name FROM lanes WHERE worker = ANY (holders) ORDER BY name FOR UPDATE);
  BEGIN
    DELETE FROM lanes l WHERE name = ANY (names) AND ${isEmpty("l.name")};
    UPDATE lanes SET worker = NULL WHERE name = ANY (names);
  END $$;

  -- A worker in the middle of a commit has its row locked, and is left alone. So is one that may
  -- only be waiting for the server to come back: it has a lease's time to say so.
  CREATE FUNCTION evict_silent_workers(lease interval) RETURNS integer ${settings} AS $$
  DECLARE
    silent text[] := ARRAY(
      SELECT id FROM workers WHERE NOT evicted AND expires_at < now()
        AND (pg_postmaster_start_time() < now() - lease OR expires_at < now() - 12 * lease)
      FOR UPDATE SKIP LOCKED);
  BEGIN
    IF cardinality(silent) > 0 THEN
      UPDATE workers SET evicted = true WHERE id = ANY (silent);
      PERFORM free_lanes(silent);
      DELETE FROM workers WHERE evicted AND expires_at < now() - interval '1 day' AND id <> ALL (silent);
    END IF;
    RETURN cardinality(silent);
  END $$;

  CREATE FUNCTION retire(me text) RETURNS void ${settings} AS $$
  BEGIN
    DELETE FROM workers WHERE id = me;
    PERFORM free_lanes(ARRAY[me]);
  END $$;

  CREATE FUNCTION uncount() RETURNS trigger ${settings} AS $$
  BEGIN
    INSERT INTO totals SELECT ${ownerOf("lane")}, -count(*) FROM gone GROUP BY 1;
    RETURN NULL;
  END $$;
  CREATE TRIGGER uncount AFTER DELETE ON messages REFERENCING OLD TABLE AS gone
  FOR EACH STATEMENT EXECUTE FUNCTION uncount();

  -- Ids are ordered by time, so the id index finds old rows and no other index is needed.
  CREATE FUNCTION prune(
    id_before text, finished_before double precision, at double precision, size integer
  ) RETURNS integer ${settings} AS $$
  DECLARE
    ids text[] := ARRAY(
      SELECT id FROM messages WHERE id < id_before AND finished_at < finished_before
      ORDER BY id LIMIT size FOR UPDATE SKIP LOCKED);
    expired integer;
  BEGIN
    DELETE FROM messages WHERE id = ANY (ids);
    DELETE FROM blobs WHERE id = ANY (ids);
    DELETE FROM entries WHERE ctid = ANY (ARRAY(
      SELECT ctid FROM entries WHERE expires_at <= at
      ORDER BY expires_at LIMIT size FOR UPDATE SKIP LOCKED));
    GET DIAGNOSTICS expired = ROW_COUNT;
    -- The last batch of a sweep sums up the totals, unless another worker is doing so.
    IF cardinality(ids) + expired = 0 AND pg_try_advisory_xact_lock('totals'::regclass::oid::bigint) THEN
      WITH changes AS (DELETE FROM totals RETURNING *)
      INSERT INTO totals SELECT owner, sum(count) FROM changes GROUP BY owner HAVING sum(count) <> 0;
    END IF;
    RETURN cardinality(ids) + expired;
  END $$;`;
}
