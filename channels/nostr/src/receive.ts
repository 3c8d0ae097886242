import { MAX_EVENT_AGE_MS } from "@sendwell/adapter-kit";
import type { Filter } from "nostr-tools/filter";
import { type Event, finalizeEvent } from "nostr-tools/pure";
import type { SourceContext, SourceLink } from "sendwell/channel-outbound";
import { KIND, latestOf } from "./envelope.ts";
import type { Settings } from "./options.ts";
import { relaysIn } from "./peers.ts";
import { readEvents } from "./reader.ts";
import { Relay } from "./relay.ts";

// A gift wrap is dated up to two days back, and the hour is for clocks that differ.
const BACKDATING_MS = 49 * 3_600_000;
const PAGE_SIZE = 500;

/** The source's cursor. Its times are our own, because a sender can claim any. */
interface Position {
  /** What was written before the first start is never answered. */
  firstStart: number;
  /** When each relay was last heard in full. */
  heardAt: Record<string, number>;
}

/** Listens on every relay. Any one of them is enough. */
export async function listen(ctx: SourceContext, settings: Settings): Promise<void> {
  const fresh: Position = { firstStart: ctx.clock.now(), heardAt: {} };
  const position: Position = ctx.cursor === undefined ? fresh : JSON.parse(ctx.cursor);
  if (ctx.cursor === undefined) await ctx.accept([], JSON.stringify(position));
  await ctx.keepLinks(settings.relays.map((url) => linkTo(url, ctx, settings, position)));
}

function linkTo(
  url: string,
  ctx: SourceContext,
  settings: Settings,
  position: Position,
): SourceLink {
  const { keys } = settings;
  return async (link) => {
    const relay = await Relay.open(link, url, { keys, publicOnly: false });
    await announceInbox(ctx, relay, settings).catch((cause) => {
      if (link.signal.aborted) return;
      ctx.report(new Error(`nostr: ${url} does not hold the bot's list of relays`, { cause }));
    });
    // Some relays do not refuse a stranger, and only leave out the private events.
    await relay.authenticate();

    async function record(events: Iterable<Event>, since: number): Promise<void> {
      const heardAt = ctx.clock.now();
      const messages = await readEvents(ctx, { relay, keys, since }, events);
      if (link.signal.aborted) return;
      position.heardAt[url] = heardAt;
      // This can take a whole turn, so it is not awaited. If it fails, the core restarts the source.
      ctx.accept(messages, JSON.stringify(position)).catch(() => {});
    }

    const { firstStart, heardAt } = position;
    const from =
      Math.max(heardAt[url] ?? firstStart, ctx.clock.now() - MAX_EVENT_AGE_MS) - BACKDATING_MS;
    const kinds = [KIND.giftWrap, KIND.legacyMessage];
    const filter = { kinds, "#p": [keys.pubkey], since: Math.floor(from / 1000), limit: PAGE_SIZE };
    const stored = new Map<string, Event>();
    let onEvent = (event: Event): unknown => stored.set(event.id, event);
    await relay.subscribe(filter, (event) => onEvent(event));

    // Live events follow the stored ones, in the order in which they came.
    const failed = Promise.withResolvers<never>();
    let previous = readOlder(relay, filter, stored).then(() => record(stored.values(), firstStart));
    previous.then(link.ready, failed.reject).finally(() => stored.clear());
    onEvent = (event) => {
      previous = previous.then(() => record([event], 0));
      previous.catch(failed.reject);
    };
    await Promise.race([relay.closed, failed.promise]);
  };
}

/** A relay sends only its newest matches, and does not say whether there are more. */
async function readOlder(relay: Relay, filter: Filter, stored: Map<string, Event>): Promise<void> {
  let until = Number.POSITIVE_INFINITY;
  let page = [...stored.values()];
  while (page.length > 0) {
    const oldest = Math.min(...page.map((event) => event.created_at));
    if (oldest > until || oldest < (filter.since ?? 0)) return;
    // A page can end inside a second, so that second is asked for once more.
    until = oldest < until ? oldest : until - 1;
    page = await relay.query({ ...filter, until });
    for (const event of page) stored.set(event.id, event);
  }
}

/** Apps send only to the relays that a person's kind 10050 event lists. */
async function announceInbox(ctx: SourceContext, relay: Relay, settings: Settings): Promise<void> {
  const { keys, relays } = settings;
  const found = await relay.query({ kinds: [KIND.inbox], authors: [keys.pubkey] });
  const current = latestOf(found, keys.pubkey, KIND.inbox);
  if (relaysIn(current).join() === relays.join()) return;
  const created_at = Math.max(Math.floor(ctx.clock.now() / 1000), (current?.created_at ?? 0) + 1);
  const tags = relays.map((url) => ["relay", url]);
  await relay.publish(
    finalizeEvent({ kind: KIND.inbox, content: "", tags, created_at }, keys.secret),
  );
}
