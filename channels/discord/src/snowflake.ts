const EPOCH_MS = 1_420_070_400_000;
const TIME_SHIFT = 22n;

/** Whether this has the form of a Discord id. */
export function isSnowflake(id: string): boolean {
  return /^\d{17,20}$/.test(id);
}

/** The lowest id that Discord could make at this time. */
export function snowflakeAt(time: number): string {
  return String(BigInt(Math.max(0, Math.floor(time) - EPOCH_MS)) << TIME_SHIFT);
}

/** When Discord made this id. */
export function timeOf(id: string): number {
  return Number(BigInt(id) >> TIME_SHIFT) + EPOCH_MS;
}

/** How far our clock may be from Discord's. History is read from this much earlier. */
export const CLOCK_SKEW_MS = 5 * 60_000;
