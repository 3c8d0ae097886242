import { randomUUID } from "node:crypto";
import type { Store } from "sendwell";
import { compare, report } from "../measure.ts";
import type { Score } from "../scorecard.ts";
import { sends, turns } from "../sendwell-subjects.ts";
import { storeAt, withStores } from "../stores.ts";
import { installPeers } from "./install.ts";
import { graphileWorker, pgBoss } from "./queues.ts";

/** The PostgreSQL store beside the job queues, all on one server, as a multiple of the better queue. */
export async function benchPostgres(): Promise<Score[]> {
  const scores: Score[] = [];
  installPeers();
  await withStores("PostgreSQL", async (fresh) => {
    const { url } = fresh() as { url: string };
    const store = (): Store => storeAt(fresh());
    for (const conversations of [1, 64]) {
      const figures = await compare(conversations, {
        "graphile-worker": graphileWorker(url, conversations),
        "pg-boss": pgBoss(url, conversations),
        Sendwell: sends({ store }),
        "Sendwell, random keys": sends({ store, key: () => randomUUID() }),
        "Sendwell, inbound to reply": turns({ store }),
      });
      const isBossFaster = figures["pg-boss"].perSecond > figures["graphile-worker"].perSecond;
      const better = isBossFaster ? "pg-boss" : "graphile-worker";
      const title = `Sends on PostgreSQL, ${conversations} in flight`;
      report(title, figures, better);
      const ratio = figures.Sendwell.perSecond / figures[better].perSecond;
      scores.push({
        measure: `${title}: ${better}`,
        ratio,
        goal: conversations > 1 ? 4 : undefined,
      });
    }
  });
  return scores;
}
