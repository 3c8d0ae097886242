import * as nip04 from "nostr-tools/nip04";
import { createRumor, createSeal, createWrap, unwrapEvent } from "nostr-tools/nip59";
import {
  type Event,
  type EventTemplate,
  finalizeEvent,
  getEventHash,
  verifyEvent,
} from "nostr-tools/pure";
import type { Keys } from "./options.ts";

export const KIND = {
  profile: 0,
  legacyMessage: 4,
  deletion: 5,
  reaction: 7,
  message: 14,
  file: 15,
  giftWrap: 1059,
  inbox: 10050,
} as const;

/** How a conversation is encrypted. */
export type Scheme = "nip17" | "nip04";

/** What an event says once it is opened, with its author proved. */
export type Letter = Omit<Event, "sig">;

/** A message, signed and ready. Signing again would make another message, so a repeat sends this. */
export interface Envelope {
  /** The id that the person's app knows it by. */
  id: string;
  event: Event;
  /** The same for the bot itself, so that an app with its key shows both sides. */
  copy?: Event;
}

/** Seals and gift-wraps, as NIP-17 asks. */
export function wrap(keys: Keys, to: string, template: EventTemplate): Envelope {
  const rumor = createRumor(template, keys.secret);
  const wrapFor = (reader: string): Event =>
    createWrap(createSeal(rumor, keys.secret, reader), reader);
  return { id: rumor.id, event: wrapFor(to), copy: wrapFor(keys.pubkey) };
}

/** Signs in the open, with any content encrypted as NIP-04 asks. */
export function signLegacy(keys: Keys, to: string, template: EventTemplate): Envelope {
  const content = template.content && nip04.encrypt(keys.secret, to, template.content);
  const event = finalizeEvent({ ...template, content }, keys.secret);
  return { id: event.id, event };
}

/** Opens a gift wrap or a NIP-04 message. Anyone can send anything, so what is not sound gives nothing. */
export function open(keys: Keys, event: Event): Letter | undefined {
  try {
    if (!verifyEvent(event)) return undefined;
    if (event.kind === KIND.legacyMessage) {
      // The key is the same both ways, so only the tag says that it was meant for the bot.
      if (tagOf(event, "p") !== keys.pubkey) return undefined;
      const { id, pubkey, created_at, kind, tags, content } = event;
      return {
        id,
        pubkey,
        created_at,
        kind,
        tags,
        content: nip04.decrypt(keys.secret, pubkey, content),
      };
    }
    // The library checks the seal and its author, but takes the rumor's id on trust.
    const { pubkey, created_at, kind, tags, content } = unwrapEvent(event, keys.secret);
    const rumor = { pubkey, created_at, kind, tags, content };
    return kind === KIND.legacyMessage ? undefined : { ...rumor, id: getEventHash(rumor) };
  } catch {
    return undefined;
  }
}

/** The value of an event's first tag of that name. */
export function tagOf({ tags }: Pick<Event, "tags">, name: string): string | undefined {
  return tags.find(([own]) => own === name)?.[1];
}

/** The author's latest sound event of that kind. A relay may answer with anything. */
export function latestOf(events: Event[], author: string, kind: number): Event | undefined {
  return events
    .filter((event) => event.pubkey === author && event.kind === kind)
    .sort((one, other) => other.created_at - one.created_at)
    .find((event) => verifyEvent(event));
}
