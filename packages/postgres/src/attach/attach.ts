import type { StoreView } from "@sendwell/core";
import { Database } from "../database.ts";
import type { Settings } from "../options.ts";
import { prune } from "../prune.ts";
import { createReads } from "../reads.ts";
import { checkCurrent } from "../schema/migrate.ts";
import { createSearches } from "./searches.ts";
import { visitorCommits } from "./visitor-commits.ts";

/** Opens a schema for an inspector, which is no worker: it has no lease, and takes no lane. */
export async function attach({ source, schema }: Settings): Promise<StoreView> {
  const database = new Database(source);
  let location: string;
  try {
    location = await database.use(async (connection) => {
      await checkCurrent(connection, schema);
      const { host, port, database: name } = connection.client;
      return `postgres://${host}:${port}/${name} (schema ${schema})`;
    });
  } catch (error) {
    await database.close();
    throw error;
  }
  const { get, getByKey, getEntry, listEntries } = createReads(database, schema);
  return {
    ...{ location, get, getByKey, getEntry, listEntries },
    ...createSearches(database, schema),
    commit: visitorCommits(database, schema),
    prune: (bounds) => prune(database, schema, bounds),
    async remove(queue, ids) {
      const gone = await database.query<{ lane: string }>(
        `WITH gone AS (
           DELETE FROM "${schema}".messages WHERE id = ANY ($1) AND queue = $2 RETURNING id, lane
         ), files AS (DELETE FROM "${schema}".blobs WHERE id IN (SELECT id FROM gone))
         SELECT DISTINCT lane FROM gone`,
        [ids, queue],
      );
      // A batch with no writes forgets those of these lanes that are now empty.
      const lanes = gone.map(({ lane }) => lane);
      const locks = Object.fromEntries(lanes.map((lane) => [lane, false]));
      await database.query(`SELECT "${schema}".apply_batch(NULL, $1, NULL)`, [
        JSON.stringify({ locks, unheld: lanes }),
      ]);
    },
    close: () => database.close(),
  };
}
