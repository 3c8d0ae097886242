import type { Clock, StoreView } from "@sendwell/core";

/** What every part of the inspector works on. */
export interface Host {
  session: StoreView;
  clock: Clock;
}
