import type { Guarantee, Tally } from "./audit.ts";

const VIOLATIONS_SHOWN = 12;

/** What a crash test did, and what the platform held at its end. */
export interface CrashReport extends Tally {
  channel: string;
  guarantee: Guarantee;
  streaming: boolean;
  seed: number;
  kills: number;
  /** Calls that the platform accepted and never answered. */
  lostResponses: number;
  /** Questions that are owed an answer. */
  questions: number;
  /** Questions that a platform which loses events never brought. */
  missedQuestions: number;
  sends: number;
  /** From `start()` to the first call or turn for older work, over the starts that found some. */
  resumeMs: { median: number; max: number } | undefined;
  elapsedMs: number;
}

/** The guarantee did not hold. */
export class CrashTestError extends Error {
  override readonly name = "CrashTestError";
  readonly report: CrashReport;

  constructor(report: CrashReport, botOutput: string) {
    const output = botOutput.trim() && `\n\nThe last bot wrote:\n${botOutput.trim()}`;
    super(`The guarantee did not hold.\n${formatCrashReport(report)}${output}`);
    this.report = report;
  }
}

/** A report as a few lines of text. */
export function formatCrashReport(report: CrashReport): string {
  const { channel, guarantee, streaming, kills, seed, resumeMs, violations } = report;
  const missed = report.missedQuestions > 0 ? ` (${report.missedQuestions} more never came)` : "";
  const rows = {
    owed: `${report.questions} answers${missed}, ${report.sends} keyed sends`,
    "lost responses": report.lostResponses,
    delivered: report.delivered,
    lost: report.lost,
    "out of order": report.outOfOrder,
    duplicates: report.duplicates,
    "marked repeats": report.markedRepeats,
    "held, listed": report.held,
    ...(streaming && { "previews left": report.leftoverPreviews }),
    ...(resumeMs && { "resumed after": `${resumeMs.median} ms, at most ${resumeMs.max} ms` }),
  };
  const seconds = (report.elapsedMs / 1000).toFixed(1);
  const unshown = violations.length - VIOLATIONS_SHOWN;
  return [
    `${channel} (${guarantee}${streaming ? ", streaming" : ""}): ${kills} kills in ${seconds} s, seed ${seed}`,
    ...Object.entries(rows).map(([name, value]) => `  ${name.padEnd(16)}${value}`),
    ...violations.slice(0, VIOLATIONS_SHOWN).map((violation) => `  ! ${violation}`),
    ...(unshown > 0 ? [`  ! and ${unshown} more`] : []),
  ].join("\n");
}
