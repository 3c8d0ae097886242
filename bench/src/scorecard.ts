import { writeFileSync } from "node:fs";
import { resolve } from "node:path";

const CHART = resolve(import.meta.dirname, "../../docs/images/performance.svg");
const [WIDTH, ROW, LABELS, BARS] = [820, 30, 400, 360];
const [LEAST, MOST] = [0.5, 300];

/** Sendwell's speed on one measure, as a multiple of an alternative's in the same run. */
export interface Score {
  measure: string;
  ratio: number;
  /** The multiple that the project has set itself. */
  goal?: number;
}

export function printScores(scores: readonly Score[]): void {
  console.log("\nIn all");
  for (const { measure, ratio, goal } of scores) {
    const verdict = goal ? `   ${ratio >= goal ? "meets" : "MISSES"} ${goal}x` : "";
    console.log(`  ${measure.padEnd(62)}${ratio.toFixed(1).padStart(7)}x${verdict}`);
  }
}

/** Draws the manual's chart. */
export function writeChart(scores: readonly Score[]): void {
  const x = (ratio: number): number =>
    LABELS + Math.round((BARS * Math.log(Math.max(ratio, LEAST) / LEAST)) / Math.log(MOST / LEAST));
  const bottom = (scores.length + 1.4) * ROW;
  const grid = [1, 2, 5, 10, 100].map(
    (ratio) => `<path d="M${x(ratio)} ${ROW * 1.3}V${bottom}" stroke="#d0d7de"/>
<text x="${x(ratio)}" y="${bottom + 16}" text-anchor="middle">${ratio}x</text>`,
  );
  const rows = scores.map(({ measure, ratio, goal }, index) => {
    const y = (index + 1.5) * ROW;
    const [left, right] = [x(Math.min(1, ratio)), x(Math.max(1, ratio))];
    const colour = ratio >= (goal ?? 1) ? "#1a7f5a" : "#c9731b";
    const mark = goal ? `<path d="M${x(goal)} ${y - 3}v24" stroke="#000" stroke-width="2"/>` : "";
    return `<text x="${LABELS}" y="${y + 14}" text-anchor="end">${measure}</text>
<rect x="${left}" y="${y}" width="${right - left}" height="18" fill="${colour}"/>${mark}
<text x="${Math.max(right, x(goal ?? 1)) + 6}" y="${y + 14}" font-weight="bold">${ratio.toFixed(1)}x</text>`;
  });
  const title = "Sendwell's speed as a multiple of each alternative's. A black mark is the goal.";
  writeFileSync(
    CHART,
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + ROW}" font-family="sans-serif" font-size="13">
<title>${title}</title>
<rect width="100%" height="100%" fill="#fff"/>
<text x="${WIDTH / 2}" y="22" text-anchor="middle" font-weight="bold">${title}</text>
${[...grid, ...rows].join("\n")}
</svg>\n`,
  );
}
