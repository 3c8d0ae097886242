import { setTimeout as delay } from "node:timers/promises";
import type { Event } from "nostr-tools/pure";
import { type AdapterContext, DeliveryError } from "sendwell/channel-outbound";
import { KIND, latestOf, type Scheme } from "./envelope.ts";
import { isFinal, mostHopeful } from "./errors.ts";
import type { Settings } from "./options.ts";
import type { Pool } from "./pool.ts";

const INBOX_KEPT_MS = 600_000;
const MAX_INBOX_RELAYS = 5;
// Once one relay has answered, a slow one is waited for only this long.
const STRAGGLER_MS = 3000;
const MAX_LEAD_SECONDS = 60;
const LAST_SENT_KEPT_MS = 3_600_000;

/** A person's latest message to the bot. It is stored with that message. */
export type LastHeard = { scheme: Scheme; createdAt: number };

export const lastHeardKey = (pubkey: string): string => `heard:${pubkey}`;

/** How and where to write to a person. */
export interface Route {
  scheme: Scheme;
  relays: readonly string[];
}

/** Answers in the scheme that the person last used, unless one is given. */
export async function routeTo(
  ctx: AdapterContext,
  { pool, settings }: { pool: Pool; settings: Settings },
  pubkey: string,
  given?: Scheme,
): Promise<Route> {
  const heard = await ctx.state.get<LastHeard>(lastHeardKey(pubkey));
  const scheme = given ?? heard?.scheme ?? "nip17";
  if (scheme === "nip04") return { scheme, relays: settings.relays };

  let listed = await ctx.state.get<string[]>(`inbox:${pubkey}`);
  if (!listed) {
    const { inbox, isSure } = await findInbox(pool, settings.relays, pubkey);
    listed = relaysIn(inbox);
    if (!inbox && !isSure && !heard) {
      throw new DeliveryError("A relay that may know this person is down", { kind: "transient" });
    }
    if (inbox || heard) await ctx.state.set(`inbox:${pubkey}`, listed, { ttlMs: INBOX_KEPT_MS });
  }
  const isUsable = (url: string): boolean =>
    url.startsWith("wss:") || settings.allowPrivateUrls || settings.relays.includes(url);
  const relays = listed.filter(isUsable).slice(0, MAX_INBOX_RELAYS);
  if (relays.length > 0) return { scheme, relays };
  // Someone who wrote to these relays is the most likely to read them.
  if (heard && listed.length === 0) return { scheme, relays: settings.relays };
  throw new DeliveryError("This person lists no wss:// relay for direct messages (kind 10050)", {
    kind: "not_found",
  });
}

/** The addresses in a kind 10050 event, in the form that the options have. */
export function relaysIn(inbox: Event | undefined): string[] {
  const urls = (inbox?.tags ?? []).flatMap(([name, value = ""]) => {
    const url = name === "relay" ? URL.parse(value) : null;
    return url && /^wss?:$/.test(url.protocol) ? url.href.replace(/\/+$/, "") : [];
  });
  return [...new Set(urls)];
}

/** Looks on the bot's own relays. `isSure` says that all of them answered. */
async function findInbox(
  pool: Pool,
  urls: readonly string[],
  pubkey: string,
): Promise<{ inbox: Event | undefined; isSure: boolean }> {
  const answers: Event[][] = [];
  const queries = urls.map(async (url) => {
    try {
      const relay = await pool.relay(url);
      answers.push(await relay.query({ kinds: [KIND.inbox], authors: [pubkey] }));
    } catch (error) {
      if (!isFinal(error)) throw error;
      answers.push([]);
    }
  });
  await Promise.any(queries).catch(({ errors }: AggregateError) => {
    throw mostHopeful(errors);
  });
  await Promise.race([Promise.allSettled(queries), delay(STRAGGLER_MS, undefined, { ref: false })]);
  const inbox = latestOf(answers.flat(), pubkey, KIND.inbox);
  return { inbox, isSure: answers.length === urls.length };
}

/** Apps sort by whole seconds, so each message gets a later one than whatever it follows. */
export async function nextSecond(
  { state, clock }: AdapterContext,
  pubkey: string,
): Promise<number> {
  const now = Math.floor(clock.now() / 1000);
  const heard = (await state.get<LastHeard>(lastHeardKey(pubkey)))?.createdAt ?? 0;
  const sent = (await state.get<number>(`sent:${pubkey}`)) ?? 0;
  const next = Math.max(now, sent + 1, Math.min(Math.floor(heard) + 1, now + MAX_LEAD_SECONDS));
  await state.set(`sent:${pubkey}`, next, { ttlMs: LAST_SENT_KEPT_MS });
  return next;
}
