import { setImmediate as nextTick } from "node:timers/promises";
import { MAX_EVENT_AGE_MS } from "@sendwell/adapter-kit";
import type { Event } from "nostr-tools/pure";
import type { InboundMessageEvent, SourceContext } from "sendwell/channel-outbound";
import { KIND, type Letter, latestOf, open } from "./envelope.ts";
import { type Profile, readProfile, toEvent } from "./events.ts";
import type { Keys } from "./options.ts";
import type { Relay } from "./relay.ts";

const SEEN_KEPT_MS = 3 * 24 * 3_600_000;
const PROFILE_KEPT_MS = 3_600_000;

/** Turns a relay's events into messages, oldest first, without those written before `since`. */
export async function readEvents(
  ctx: SourceContext,
  { relay, keys, since }: { relay: Relay; keys: Keys; since: number },
  events: Iterable<Event>,
): Promise<InboundMessageEvent[]> {
  const earliest = Math.floor(Math.max(since, ctx.clock.now() - MAX_EVENT_AGE_MS) / 1000);
  const opened: { letter: Letter; seenKey: string }[] = [];
  for (const event of events) {
    // Each connection brings two days of events again, and opening one takes milliseconds.
    const seenKey = `seen:${event.id}`;
    if (await ctx.state.get(seenKey)) continue;
    await nextTick();
    const letter = open(keys, event);
    if (letter && letter.pubkey !== keys.pubkey && letter.created_at >= earliest) {
      opened.push({ letter, seenKey });
    }
  }
  opened.sort((one, other) => one.letter.created_at - other.letter.created_at);

  const messages: InboundMessageEvent[] = [];
  for (const { letter, seenKey } of opened) {
    const message = toEvent(letter, await profileOf(ctx, relay, letter.pubkey));
    message?.state?.push({ key: seenKey, value: true, ttlMs: SEEN_KEPT_MS });
    if (message) messages.push(message);
  }
  return messages;
}

async function profileOf({ state }: SourceContext, relay: Relay, pubkey: string): Promise<Profile> {
  const known = await state.get<Profile>(`profile:${pubkey}`);
  if (known) return known;
  // An inbox relay may serve nothing but messages, and no message must be stuck behind that.
  const found = await relay.query({ kinds: [KIND.profile], authors: [pubkey] }).catch(() => []);
  const profile = readProfile(latestOf(found, pubkey, KIND.profile)?.content);
  await state.set(`profile:${pubkey}`, profile, { ttlMs: PROFILE_KEPT_MS });
  return profile;
}
