import { path } from "@sendwell/adapter-kit";
import type {
  AdapterContext,
  MessageSendContext,
  PlatformMessage,
} from "sendwell/channel-outbound";
import type { Client } from "./client.ts";
import { sendIdOf } from "./props.ts";
import type { Post, PostList } from "./protocol.ts";

const PAGE_SIZE = 200;
const CLOCK_SKEW_MS = 300_000;

/** Looks for a post in doubt by the send id in its props. */
export async function findSent(
  client: Client,
  ctx: MessageSendContext,
): Promise<PlatformMessage | undefined> {
  const me = await client.me(ctx);
  const since = (ctx.inDoubtSince ?? 0) - CLOCK_SKEW_MS;
  const posts = await postsSince(client, ctx, ctx.message.target.id, since);
  const found = posts.find((post) => sendIdOf(post, me.id) === ctx.sendId);
  return found && receiptOf(found);
}

export function receiptOf({ id, root_id: rootId }: Post): PlatformMessage {
  return { platformMessageId: id, threadId: rootId || undefined };
}

/**
 * A channel's posts and replies, oldest first. It pages backwards, because the API's own `since`
 * stops at 1,000 posts and may leave holes.
 */
export async function postsSince(
  client: Client,
  ctx: AdapterContext,
  channelId: string,
  since: number,
): Promise<Post[]> {
  const found = new Map<string, Post>();
  let before: string | undefined;
  do {
    const query = { per_page: PAGE_SIZE, before, skipFetchThreads: true };
    const list = await client.call<PostList>(ctx, path`/channels/${channelId}/posts`, { query });
    const page = list.order.flatMap((id) => list.posts[id] ?? []);
    for (const post of page) if (post.create_at >= since) found.set(post.id, post);
    before = nextAnchor(page, since)?.id;
  } while (before);
  return [...found.values()].reverse();
}

/** `before` compares times, so a page's last millisecond is read again, in case it holds more. */
function nextAnchor(page: Post[], since: number): Post | undefined {
  const oldest = page.at(-1);
  if (!oldest || page.length < PAGE_SIZE || oldest.create_at < since) return undefined;
  return page.findLast((post) => post.create_at > oldest.create_at) ?? oldest;
}
