// Three workers, the default lease, and 100 faults. It takes a quarter of an hour.
import { parseArgs } from "node:util";
import pg from "pg";
import { wholeNumber } from "../../../testing/src/crash/options.ts";
import { startPostgres } from "../../src/testing.ts";
import { FAULTS, runFaults } from "./run.ts";

const MAX_HAND_OVER_MS = 15_000;

const { values } = parseArgs({
  options: { faults: { type: "string", default: "100" }, seed: { type: "string", default: "1" } },
});
const rounds = Math.ceil(wholeNumber("--faults", values.faults, 1) / FAULTS.length);
const seed = wholeNumber("--seed", values.seed, 0);
const server = await startPostgres();
const pool = new pg.Pool({ connectionString: server.url }).on("error", () => {});
try {
  const onRound = (round, waiting) => {
    const count = waiting.reduce((sum, lane) => sum + Number(lane.count), 0);
    console.log(`Round ${round} of ${rounds}, with ${count} waiting`);
  };
  const report = await runFaults({ server, pool, rounds, seed, onRound });
  const { handOverMs, violations, ...counts } = report;
  console.log(`${rounds} each of: ${FAULTS.join(", ")}, graceful stop. Seed ${seed}.`, counts);
  for (const [kind, times] of Object.entries(handOverMs)) {
    const sorted = times.map(Math.round).sort((a, b) => a - b);
    const [median, slowest] = [sorted[sorted.length >> 1], sorted.at(-1)];
    console.log(`Lanes were free ${median} ms after a ${kind} began, and at most ${slowest} ms.`);
    if (slowest > MAX_HAND_OVER_MS) violations.push(`a hand-over after a ${kind} was too slow`);
  }
  if (counts.repeatedTurns > 0) violations.push("a turn was committed twice");
  for (const violation of violations) console.error(`! ${violation}`);
  process.exitCode = violations.length > 0 ? 1 : 0;
} finally {
  await pool.end();
  await server.stop();
}
