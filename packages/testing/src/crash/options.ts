import type { ChannelFixture } from "@sendwell/channel-outbound/proofs";
import type { Json } from "@sendwell/core";
import type { LivePreference } from "sendwell";
import type { Guarantee } from "./audit.ts";

/** What to crash, and how hard. Only `fixture` is required. */
export interface CrashTestOptions {
  /**
   * The module that exports the channel's fixture, or a function that makes it, as `default` or
   * under a name that ends in `Fixture`. The bot's process loads it too, so it must not import vitest.
   */
  fixture: URL | string;
  /** The name of that export, where the module has several. */
  exportName?: string;
  /** What the fixture's function is called with. Default: nothing. */
  setup?: Json;
  /** How often the bot is killed. Default: 4. `SENDWELL_CRASH_KILLS` overrides it, and prints the tally. */
  kills?: number;
  /** Decides the load, the faults and the kind of each kill. Default: 1. `SENDWELL_CRASH_SEED` overrides it. */
  seed?: number;
  /** The share of accepted calls whose response is lost, from 0 to 1. Default: 0.05. */
  lostResponses?: number;
  /** Streams half of the answers, in the channel's first live mode or in the one named. Default: no. */
  streaming?: boolean | LivePreference;
  /** How many conversations are busy at once, if the platform has that many. Default: 4. */
  conversations?: number;
  /**
   * The platform never repeats what the bot missed, so only recorded questions are owed an answer.
   * Default: only for a webhook that is not redelivered. Set elsewhere, it hides a broken catch-up.
   */
  losesInbound?: boolean;
  /** For a channel whose guarantee is set for each unit, in `prepare`. Default: what the adapter declares. */
  guarantee?: Guarantee;
  /** A module whose default export makes an empty store from `options`. Default: SQLite, in a temporary folder. */
  store?: { module: URL | string; options?: Json };
  /** How long the bot may make no progress before the run gives up. Default: 30 s. */
  patienceMs?: number;
}

/** Says where a fixture is, in a form that can cross to another process. */
export type FixtureSource = Pick<CrashTestOptions, "exportName" | "setup"> & { url: string };

export async function loadFixture(source: FixtureSource): Promise<ChannelFixture> {
  const { url, exportName, setup } = source;
  const exported: Record<string, unknown> = await import(url);
  const names = Object.keys(exported).filter((name) =>
    exportName ? name === exportName : /^default$|fixture$/i.test(name),
  );
  if (names.length !== 1) {
    const all = Object.keys(exported).join(", ");
    throw new Error(`Set exportName to the fixture among the exports of ${url}: ${all}.`);
  }
  const found = exported[names[0] as string];
  return (typeof found === "function" ? await found(setup) : found) as ChannelFixture;
}

export function wholeNumber(name: string, value: number | string, min: number): number {
  const number = Number(value);
  if (Number.isSafeInteger(number) && number >= min) return number;
  throw new Error(`${name} must be a whole number, ${min} or more, and is "${value}".`);
}
