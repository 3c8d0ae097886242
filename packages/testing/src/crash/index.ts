export type { Guarantee, Tally } from "./audit.ts";
export { crashTest } from "./crash-test.ts";
export type { CrashTestOptions } from "./options.ts";
export { type CrashReport, CrashTestError, formatCrashReport } from "./report.ts";
