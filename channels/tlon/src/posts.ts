import { da, render } from "@urbit/aura";
import type { AdapterContext } from "sendwell/channel-outbound";
import { dotted, timeOf } from "./names.ts";
import type { Ship } from "./ship.ts";
import type { Story } from "./story.ts";

/** What an author wrote. A bot's author is a profile, and a person's is only the ship. */
export interface Essay {
  content: Story;
  author: string | { ship: string; nickname: string | null };
  sent: number;
  /** `/chat`, or `/chat/notice` for what a ship writes by itself. A reply has none. */
  kind?: string;
  blob?: string | null;
}

/** One message, whether it came from a channel or a DM, live or from history. */
export interface Post {
  place: string;
  id: string;
  threadId: string | undefined;
  essay: Essay;
  /** When the channel's host, or our ship, took it. The author chooses `essay.sent`. */
  arrivedAt: number;
}

/** A post or a reply as a ship keeps it. A deleted one has neither seal nor essay. */
interface Stored {
  seal?: { id: string; time?: string; replies?: Record<string, Stored> };
  revision?: string;
  essay?: Essay;
  "reply-essay"?: Essay;
}

interface Added extends Pick<Stored, "essay" | "reply-essay"> {
  time: string;
}

interface Fact {
  nest?: string;
  whom?: string;
  id?: string;
  response?: {
    post?: { id: string; "r-post": { set?: Stored; reply?: { "r-reply": { set?: Stored } } } };
    add?: Added;
    reply?: { id: string; delta: { add?: Added } };
  };
}

/** How far behind ours the clock of another ship may be. */
export const HOST_CLOCK_SKEW_MS = 180_000;
const CHANGES = { channels: "/channels/v6/changes", chat: "/chat/v4/changes" };

/** The agent that holds a group's channels, or the one that holds DMs. */
export type App = keyof typeof CHANGES;

export function authorOf({ author }: Essay): string {
  return typeof author === "string" ? author : author.ship;
}

/** The new message that a subscription's fact announces, if it announces one. */
export function postIn(fact: unknown): Post | undefined {
  const { nest, whom, id, response = {} } = fact as Fact;
  if (nest && response.post) {
    const { set, reply } = response.post["r-post"];
    const stored = set ?? reply?.["r-reply"].set;
    const isEdit = (stored?.revision ?? "0") !== "0";
    return stored && !isEdit ? toPost(nest, stored, reply && response.post.id) : undefined;
  }
  const { add, reply } = response;
  const added = add ?? reply?.delta.add;
  if (!whom || !id || !added) return undefined;
  return toPost(whom, { ...added, seal: { id: reply?.id ?? id, time: added.time } }, reply && id);
}

/** The messages that have arrived since then, oldest first. */
export async function postsSince(
  ctx: AdapterContext,
  ship: Ship,
  app: App,
  since: number,
): Promise<Post[]> {
  const path = `${CHANGES[app]}/${render("da", da.fromUnix(since))}`;
  const changes = await ship.scry<Record<string, Record<string, Stored> | null>>(ctx, path);
  const posts = Object.entries(changes).flatMap(([place, changed]) =>
    Object.values(changed ?? {}).flatMap((top) => [
      toPost(place, top, undefined),
      ...Object.values(top.seal?.replies ?? {}).map((one) => toPost(place, one, top.seal?.id)),
    ]),
  );
  // An old post counts as changed when someone reacts or replies to it.
  return posts
    .filter((post): post is Post => post !== undefined && post.arrivedAt >= since)
    .sort((a, b) => a.arrivedAt - b.arrivedAt || a.essay.sent - b.essay.sent);
}

function toPost(place: string, stored: Stored, parentId: string | undefined): Post | undefined {
  const { seal, essay = stored["reply-essay"] } = stored;
  if (!seal || !essay) return undefined;
  const threadId = parentId && dotted(parentId);
  return { place, id: dotted(seal.id), threadId, essay, arrivedAt: timeOf(seal.time ?? seal.id) };
}
