import { setTimeout as delay } from "node:timers/promises";
import { qaPlatform } from "@sendwell/qa";
import type pg from "pg";
import { audit } from "../../../testing/src/crash/audit.ts";
import { seededDice } from "../../../testing/src/crash/dice.ts";
import type { PostgresServer } from "../../src/testing.ts";
import { Crew, type Member } from "./crew.ts";
import { CHATS, startTraffic } from "./traffic.ts";

const WORKERS = 3;
const PATIENCE_MS = 90_000;
const CALL_DEADLINE_MS = 2000;
const MAX_LATENCY_MS = 30;
const MAX_CALM_MS = 1000;

export const FAULTS = ["kill", "freeze", "cut", "restart", "lost answer"] as const;

export interface FaultRunOptions {
  server: PostgresServer;
  pool: pg.Pool;
  /** A round has one fault of each kind, in a random order, and one graceful stop. */
  rounds: number;
  seed: number;
  leaseMs?: number;
  onRound?(round: number, waiting: object[]): void;
}

/** Three workers under steady traffic and faults, on a channel with a native key. */
export async function runFaults(options: FaultRunOptions) {
  const { server, pool, rounds, seed, leaseMs, onRound } = options;
  const dice = seededDice(seed, "faults");
  const qa = qaPlatform({ deadlineMs: CALL_DEADLINE_MS });
  // Calls take time, so that a fault finds some in flight.
  qa.intercept = async (_call, accept) => {
    const answer = await accept();
    await delay(Math.random() * MAX_LATENCY_MS);
    return answer;
  };
  const platform = await qa.serve();
  const crew = new Crew(pool, { url: server.url, schema: "faults", leaseMs });
  const handOverMs = { kill: [], freeze: [], stop: [] };

  async function timeHandOver(kind: keyof typeof handOverMs, victim: Member, begun: unknown) {
    const start = performance.now();
    await begun;
    await until(`the lanes moved after a ${kind}`, () => crew.isOut(victim));
    handOverMs[kind].push(performance.now() - start);
  }

  const inflict = {
    async kill(victim: Member) {
      await timeHandOver("kill", victim, crew.dismiss(victim));
      await crew.hire(platform);
    },
    async freeze(victim: Member) {
      const wake = victim.bot.freeze();
      await timeHandOver("freeze", victim, undefined);
      await delay(dice(MAX_CALM_MS));
      wake();
      await until("the woken worker was back", async () => !(await crew.isOut(victim)));
    },
    cut: (victim: Member) => victim.wire.cut(),
    restart: () => server.restart(),
    async "lost answer"(victim: Member) {
      let isLost = false;
      void victim.wire.loseAnswer().then(() => (isLost = true));
      await until("an answer was lost", () => isLost);
    },
    async stop(victim: Member) {
      crew.members.delete(victim);
      await timeHandOver("stop", victim, victim.bot.ask("stop", 10_000));
      await crew.dismiss(victim);
      await crew.hire(platform);
    },
  };

  async function busiest(): Promise<Member> {
    const members = [...crew.members];
    const [top] = await crew
      .query(
        "SELECT worker FROM $.lanes WHERE worker IS NOT NULL GROUP BY 1 ORDER BY count(*) DESC",
      )
      .catch(() => []);
    return members.find(({ id }) => id === top?.worker) ?? members[dice(members.length)];
  }

  const waiting = () =>
    crew.query(`SELECT lane, count(*), min(id) AS oldest,
      (SELECT worker FROM $.lanes WHERE name = lane) FROM $.messages WHERE queued GROUP BY lane`);

  let traffic: ReturnType<typeof startTraffic> | undefined;
  try {
    for (let n = 0; n < WORKERS; n++) await crew.hire(platform);
    traffic = startTraffic(qa, crew, seededDice(seed, "traffic"));
    for (let round = 0; round < rounds; round++) {
      onRound?.(round + 1, await waiting().catch(() => []));
      for (const left = [...FAULTS, "stop"]; left.length > 0; ) {
        await delay(dice(MAX_CALM_MS));
        await inflict[left.splice(dice(left.length), 1)[0]](await busiest());
      }
    }
    await traffic.end();
    const isDone = async () => qa.unacknowledged() === 0 && (await waiting()).length === 0;
    await until("all was done", isDone).catch(async (error) => {
      const cause = { unacknowledged: qa.unacknowledged(), waiting: await waiting() };
      throw new Error(`${error.message} ${JSON.stringify(cause)}`);
    });
    return { ...(await judge(qa, crew, traffic.errands)), handOverMs };
  } finally {
    await traffic?.end({ abandon: true });
    await crew.dismiss();
    await qa.stop();
  }
}

async function judge(qa, crew: Crew, errands) {
  const [{ bot }] = crew.members;
  const tally = audit({
    guarantee: "native_key",
    errands,
    shown: CHATS.map((chat) => qa.messages(chat)),
    testimony: await bot.ask("testify"),
    previewed: new Set(),
    orphanReports: [],
  });
  // A turn that was committed twice would have stored a second reply, or been reported twice.
  const [{ stored }] = await crew.query(
    "SELECT count(*)::integer AS stored FROM $.messages WHERE queue = 'outbox'",
  );
  const reportedTwice = crew.endedTurns.length - new Set(crew.endedTurns).size;
  const repeatedTurns = Math.max(stored - errands.length, reportedTwice);
  const repeatedCalls = qa.callsOf("send").length - qa.messages().length;
  return { ...tally, owed: errands.length, repeatedTurns, repeatedCalls };
}

// A look that fails, as while the server restarts, counts as "not yet".
async function until(what: string, isSo: () => unknown) {
  const deadline = performance.now() + PATIENCE_MS;
  while (!(await Promise.resolve(isSo()).catch(() => false))) {
    if (performance.now() > deadline) throw new Error(`It never happened that ${what}.`);
    await delay(20);
  }
}
