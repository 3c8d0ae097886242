const WORK_IN_HAND = /^(Immediate|FSReq|CloseReq)/;
const QUIET_TURNS = 2;
// Two callers that wait at once each see the other as work in hand.
const MAX_TURNS = 500;

/** Resolves once promises, store commits and file reads have run out. It does not wait for sockets. */
export async function settle(): Promise<void> {
  for (let turns = 0, quiet = 0; quiet < QUIET_TURNS && turns < MAX_TURNS; turns++) {
    await new Promise(setImmediate);
    const isBusy = process.getActiveResourcesInfo().some((name) => WORK_IN_HAND.test(name));
    quiet = isBusy ? 0 : quiet + 1;
  }
}
