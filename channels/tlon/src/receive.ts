import { followHistory, HttpError, MAX_EVENT_AGE_MS } from "@sendwell/adapter-kit";
import type { InboundEvent, SourceContext } from "sendwell/channel-outbound";
import { Airlock } from "./airlock.ts";
import { toEvent } from "./events.ts";
import { isChannel, postKey, writKey } from "./names.ts";
import { type App, authorOf, HOST_CLOCK_SKEW_MS, type Post, postIn, postsSince } from "./posts.ts";
import type { Ship } from "./ship.ts";

const APPS: App[] = ["channels", "chat"];

/** Hears channels and DMs. The ship is acknowledged only for what is recorded; history fills any gap. */
export async function listen(ctx: SourceContext, ship: Ship): Promise<void> {
  const firstStart = (await ctx.state.get<number>("firstStart")) ?? ctx.clock.now();
  if (ctx.cursor === undefined) await ctx.state.set("firstStart", firstStart);

  async function eventsOf(post: Post): Promise<InboundEvent[]> {
    if (authorOf(post.essay) !== ship.name) return [toEvent(post, ship.name) ?? []].flat();
    // The echo of our own post settles any doubt about it.
    const { place, id, threadId, essay } = post;
    const key = isChannel(place) ? postKey(place, threadId, essay.sent) : writKey(id);
    const sendId = await ctx.state.get<string>(key);
    return sendId ? [{ type: "status", sendId, platformMessageId: id }] : [];
  }

  const caughtUp = Promise.withResolvers<void>();
  let previous: Promise<unknown> = caughtUp.promise;

  async function onFact(fact: unknown): Promise<void> {
    const post = postIn(fact);
    // A ship that joins a channel is given its old posts.
    const oldest = Math.max(firstStart - HOST_CLOCK_SKEW_MS, ctx.clock.now() - MAX_EVENT_AGE_MS);
    if (!post || post.arrivedAt < oldest) return;
    // Facts are handed over in order, and none waits for the record of the one before.
    const handedOver = previous.then(async () => ({ recorded: ctx.accept(await eventsOf(post)) }));
    previous = handedOver;
    await (await handedOver).recorded;
  }

  const airlock = new Airlock(ctx, ship, { apps: APPS, onFact, ackEvery: 1 });
  await airlock.open();
  const following = followHistory(
    ctx,
    {
      places: async () => APPS,
      async read(call, app, since) {
        const posts = await postsSince(call, ship, app as App, since);
        return (await Promise.all(posts.map(eventsOf))).flat();
      },
      isRateLimit: (error) => error instanceof HttpError && error.status === 429,
    },
    () => {
      caughtUp.resolve();
      ctx.ready();
    },
  );
  throw await Promise.race([airlock.ended, following.then(() => airlock.ended)]);
}
