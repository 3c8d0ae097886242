import { mediaUrl, type PublishMedia } from "@sendwell/adapter-kit";
import {
  DeliveryError,
  type MessageSendAdapter,
  type MessageSendContext,
  type MessageTarget,
  type PlatformMessage,
  type UnitPayload,
} from "sendwell/channel-outbound";
import { isChannel, postKey, writId, writKey } from "./names.ts";
import * as pokes from "./pokes.ts";
import { authorOf, type Essay, HOST_CLOCK_SKEW_MS, type Post, postsSince } from "./posts.ts";
import type { Sender } from "./sender.ts";
import type { Ship } from "./ship.ts";
import type { Story } from "./story.ts";

const DAY_MS = 24 * 3_600_000;
// A ship never forgets a DM's id.
const DM_KEY_WINDOW_MS = 365 * DAY_MS;
const ECHO_AWAITED_MS = 7 * DAY_MS;

/** What every attempt at a unit must keep the same. */
interface Frozen {
  sent: number;
  url: string | undefined;
}

/** DMs carry an id of our choosing, so a repeat is dropped. A channel's host adds every repeat. */
export function createSend(
  ship: Ship,
  current: () => Sender,
  publishMedia: PublishMedia | undefined,
): MessageSendAdapter<Story, Frozen> {
  let lastSent = 0;
  const poke = (ctx: MessageSendContext, command: pokes.Poke): Promise<void> =>
    current().airlock.poke(ctx, command);

  /** What an earlier attempt made. A miss proves nothing: a post may be on its way to the host. */
  async function findEarlier(ctx: MessageSendContext, { sent }: Essay): Promise<Post | undefined> {
    if (ctx.inDoubtSince === undefined) return undefined;
    const { id, threadId } = ctx.message.target;
    const posts = await postsSince(ctx, ship, "channels", sent - HOST_CLOCK_SKEW_MS);
    return posts.find(
      (post) =>
        post.place === id &&
        post.threadId === threadId &&
        post.essay.sent === sent &&
        authorOf(post.essay) === ship.name,
    );
  }

  return {
    // People answer our posts by citing them or starting a thread, which name only the id.
    recordSentIds: true,
    async prepare(ctx, { payload }) {
      const { id, threadId } = ctx.message.target;
      const [media] = payload.media ?? [];
      const url = media && (await mediaUrl(ctx, media, publishMedia));
      // Tlon's apps tell an author's messages apart by this time.
      lastSent = Math.max(ctx.clock.now(), lastSent + 1);
      const data = { sent: lastSent, url };
      // A DM's echo is awaited too: a ship stores a repeat once, but notifies its owner again.
      const key = isChannel(id)
        ? postKey(id, threadId, data.sent)
        : writKey(writId(ship.name, data.sent, ctx.idempotencyKey));
      await ctx.state.set(key, ctx.sendId, { ttlMs: ECHO_AWAITED_MS });
      return isChannel(id) ? { data } : { data, nativeKeyWindowMs: DM_KEY_WINDOW_MS };
    },
    async send(ctx, { payload }): Promise<PlatformMessage> {
      const { target } = ctx.message;
      const { sent, url } = ctx.prepared as Frozen;
      const essay = { content: contentOf(target, payload, url), author: ship.name, sent };
      if (isChannel(target.id)) {
        const earlier = await findEarlier(ctx, essay);
        const key = postKey(target.id, target.threadId, sent);
        const id = earlier?.id ?? (await current().post(ctx, key, pokes.add(target, "", essay)));
        return { platformMessageId: id, editToken: String(sent) };
      }
      const id = writId(ship.name, sent, ctx.idempotencyKey);
      await poke(ctx, pokes.add(target, id, essay));
      return { platformMessageId: id };
    },
    async edit(ctx, { payload, subject }) {
      const { target } = ctx.message;
      if (!isChannel(target.id)) {
        throw new DeliveryError("Tlon cannot edit direct messages", { kind: "permission" });
      }
      const content = contentOf(target, { ...payload, replyToId: subject.replyToId }, undefined);
      const essay = {
        content,
        author: ship.name,
        sent: Number(subject.editToken ?? ctx.clock.now()),
      };
      await poke(ctx, pokes.edit(target, subject.platformMessageId, essay));
    },
    delete: (ctx, { subject }) =>
      poke(ctx, pokes.remove(ctx.message.target, subject.platformMessageId)),
    react(ctx, { payload: { reaction }, subject }) {
      const emoji = reaction?.remove ? undefined : reaction?.emoji;
      return poke(
        ctx,
        pokes.react(ctx.message.target, subject.platformMessageId, ship.name, emoji),
      );
    },
  };
}

function contentOf(
  { id: nest, threadId }: MessageTarget,
  { markup = [], media = [], replyToId }: UnitPayload<Story>,
  url: string | undefined,
): Story {
  const story = [...markup];
  const [file] = media;
  if (url && file?.kind === "image") {
    story.push({ block: { image: { src: url, width: 0, height: 0, alt: file.alt ?? "" } } });
  } else if (url && file) {
    story.push({ inline: [{ link: { href: url, content: file.filename } }] });
  }
  if (replyToId && isChannel(nest)) {
    const ids = new Set([threadId ?? replyToId, replyToId].map((id) => id.replaceAll(".", "")));
    story.unshift({ block: { cite: { chan: { nest, where: `/msg/${[...ids].join("/")}` } } } });
  }
  return story;
}
