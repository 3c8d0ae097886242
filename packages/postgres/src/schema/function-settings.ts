/**
 * Every function runs with these. A function keeps its plans, and a queue can grow from nothing to
 * millions between two statistics runs, so each plan must be an index lookup whatever they say.
 */
export function functionSettings(schema: string): string {
  return `LANGUAGE plpgsql
    SET search_path = "${schema}", pg_temp SET lock_timeout = '5s'
    SET plan_cache_mode = force_generic_plan SET jit = off
    SET enable_seqscan = off SET enable_bitmapscan = off
    SET enable_hashjoin = off SET enable_mergejoin = off`;
}
