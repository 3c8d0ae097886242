import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import type { Score } from "../scorecard.ts";
import { PEERS } from "./install.ts";

const RUNS = 9;
const BENCH = resolve(import.meta.dirname, "../..");

function importMs(names: string[], cwd: string): number {
  const imports = names.map((name) => `await import("${name}");`).join("");
  const script = `const start = performance.now(); ${imports} console.log(performance.now() - start)`;
  return Number(
    execFileSync(process.execPath, ["--input-type=module", "-e", script], {
      cwd,
      encoding: "utf8",
    }),
  );
}

/** The median time to import, each time in a new process. */
export function coldImport(): Score {
  const subjects: [names: string[], cwd: string][] = [
    [["chat"], PEERS],
    [["sendwell"], BENCH],
    [["sendwell", "@sendwell/markdown"], BENCH],
  ];
  const rounds = Array.from({ length: RUNS }, () =>
    subjects.map(([names, cwd]) => importMs(names, cwd)),
  );
  const medians = subjects.map(
    (_, index) => rounds.map((round) => round[index] ?? 0).sort((a, b) => a - b)[RUNS >> 1] ?? 0,
  );
  console.log("\nCold import, as a share of Chat SDK's time");
  for (const [index, ms] of medians.entries()) {
    const name = subjects[index]?.[0].join(" + ") ?? "";
    console.log(
      `  ${name.padEnd(34)}${ms.toFixed(0).padStart(7)} ms ${(ms / (medians[0] ?? 1)).toFixed(2).padStart(7)}x`,
    );
  }
  const [theirs = 0, ours = 0] = medians;
  return { measure: "Cold import: Chat SDK", ratio: theirs / ours, goal: 2 };
}
