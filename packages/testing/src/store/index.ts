import type { Store } from "@sendwell/core";
import { entryChecks } from "./entries.ts";
import { laneChecks } from "./lanes.ts";
import { rowChecks } from "./rows.ts";
import { sharingChecks } from "./sharing.ts";
import { StoreTrial } from "./trial.ts";

/** One check of the store conformance suite. */
export interface StoreCheck {
  /** What holds if it passes. */
  claim: string;
  /** Throws if it fails. */
  run(): Promise<void>;
}

/**
 * The store conformance suite, for any test runner. `createStore` makes an empty store for each
 * check, which may open it several times at once, as several processes would.
 */
export function storeChecks(createStore: () => Store | Promise<Store>): StoreCheck[] {
  const all = { ...rowChecks, ...entryChecks, ...laneChecks, ...sharingChecks };
  return Object.entries(all).map(([claim, check]) => ({
    claim,
    async run(): Promise<void> {
      const trial = new StoreTrial(await createStore());
      try {
        await check(await trial.open(), trial);
      } finally {
        await trial.close();
      }
    },
  }));
}
