/** How far back a source may catch up. The inbox forgets events after seven days, and would take older ones for new. */
export const MAX_EVENT_AGE_MS: number = 6 * 24 * 3_600_000;
