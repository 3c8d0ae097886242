import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";

const WARM_UP_MS = 500;
const ROUND_MS = 1000;
const ROUNDS = 3;

/** A system that is ready to be timed. */
export interface Subject {
  /** Carries one message in the given conversation to its end. */
  run(conversation: number, sequence: number): Promise<unknown>;
  /** Resolves when everything that `run` began is recorded as complete. It is timed too. */
  settle?(): Promise<unknown>;
  close(): Promise<unknown>;
}

/** What one round showed. Times are in milliseconds. */
export interface Figures {
  perSecond: number;
  p50: number;
  p99: number;
  loopDelayP99: number;
}

/** Opens a subject in a folder of its own. */
export type OpenSubject = (folder: string) => Promise<Subject>;

/** Runs `work` with a temporary folder, and removes the folder afterwards. */
export async function inScratch<Value>(work: (folder: string) => Promise<Value>): Promise<Value> {
  const folder = mkdtempSync(join(tmpdir(), "sendwell-bench-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/**
 * Times subjects side by side, each conversation keeping one message in flight. Their rounds
 * alternate, so that a noisy moment hits all alike, and each subject's median round is reported.
 */
export function compare<Name extends string>(
  conversations: number,
  openers: Record<Name, OpenSubject>,
  roundCount = ROUNDS,
): Promise<Record<Name, Figures>> {
  return inScratch(async (root) => {
    const entrants = [];
    try {
      for (const [name, open] of Object.entries<OpenSubject>(openers)) {
        const subject = await open(mkdtempSync(join(root, "subject-")));
        entrants.push({ name, subject, sequence: { next: 0 }, rounds: [] as Figures[] });
      }
      for (let round = 0; round <= roundCount; round++) {
        for (const { subject, sequence, rounds } of entrants) {
          const figures = await timeRound(
            subject,
            conversations,
            round ? ROUND_MS : WARM_UP_MS,
            sequence,
          );
          if (round > 0) rounds.push(figures);
        }
      }
    } finally {
      for (const { subject } of entrants) await subject.close();
    }
    const median = (rounds: Figures[]): Figures | undefined =>
      rounds.sort((a, b) => a.perSecond - b.perSecond)[roundCount >> 1];
    return Object.fromEntries(entrants.map(({ name, rounds }) => [name, median(rounds)])) as Record<
      Name,
      Figures
    >;
  });
}

async function timeRound(
  subject: Subject,
  conversations: number,
  durationMs: number,
  sequence: { next: number },
): Promise<Figures> {
  const latencies: number[] = [];
  const loopDelay = monitorEventLoopDelay({ resolution: 1 });
  loopDelay.enable();
  const start = performance.now();
  await Promise.all(
    Array.from({ length: conversations }, async (_, conversation) => {
      for (let before = start; before - start < durationMs; ) {
        await subject.run(conversation, sequence.next++);
        const after = performance.now();
        latencies.push(after - before);
        before = after;
      }
    }),
  );
  await subject.settle?.();
  const seconds = (performance.now() - start) / 1000;
  loopDelay.disable();
  const sorted = Float64Array.from(latencies).sort();
  const quantile = (share: number): number => sorted[Math.floor(sorted.length * share)] ?? 0;
  return {
    perSecond: latencies.length / seconds,
    p50: quantile(0.5),
    p99: quantile(0.99),
    loopDelayP99: loopDelay.percentile(99) / 1e6,
  };
}

/** Prints each subject's figures, and its throughput as a multiple of the baseline's. */
export function report<Name extends string>(
  title: string,
  all: Record<Name, Figures>,
  baseline: Name,
): void {
  console.log(`\n${title}`);
  for (const [name, { perSecond, p50, p99, loopDelayP99 }] of Object.entries<Figures>(all)) {
    const ratio = (perSecond / all[baseline].perSecond).toFixed(2);
    const rate = Math.round(perSecond).toLocaleString("en");
    console.log(
      `  ${name.padEnd(34)}${rate.padStart(8)}/s ${ratio.padStart(7)}x` +
        `   p50 ${p50.toFixed(2)} ms, p99 ${p99.toFixed(2)} ms, loop delay p99 ${loopDelayP99.toFixed(1)} ms`,
    );
  }
}

/** Milliseconds of one call of each task: the best of several rounds, taken in turns. */
export function bestTimes(tasks: (() => unknown)[], calls: number, rounds: number): number[] {
  const best = tasks.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    for (const [index, task] of tasks.entries()) {
      const start = performance.now();
      for (let call = 0; call < calls; call++) task();
      best[index] = Math.min(best[index] ?? Infinity, (performance.now() - start) / calls);
    }
  }
  return best;
}
