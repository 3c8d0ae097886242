import { type AdapterContext, DeliveryError } from "sendwell/channel-outbound";
import { Airlock } from "./airlock.ts";
import { postKey } from "./names.ts";
import type { Poke } from "./pokes.ts";
import { authorOf, postIn } from "./posts.ts";
import type { Ship } from "./ship.ts";

const HOST_PATIENCE_MS = 20_000;

/** The connection for sending. It hears channels only to learn the ids that their hosts give our posts. */
export class Sender {
  readonly airlock: Airlock;
  readonly #awaited = new Map<string, (id: string) => void>();

  constructor(ctx: AdapterContext, ship: Ship) {
    const onFact = (fact: unknown): void => {
      const post = postIn(fact);
      if (!post || authorOf(post.essay) !== ship.name) return;
      this.#awaited.get(postKey(post.place, post.threadId, post.essay.sent))?.(post.id);
    };
    this.airlock = new Airlock(ctx, ship, { apps: ["channels"], onFact, ackEvery: 20 });
  }

  /** Posts to a channel, and resolves with the post's id once the host has taken it. */
  async post(ctx: AdapterContext, key: string, poke: Poke): Promise<string> {
    const echo = Promise.withResolvers<string | undefined>();
    this.#awaited.set(key, echo.resolve);
    const cancel = ctx.clock.after(HOST_PATIENCE_MS, () => echo.resolve(undefined));
    try {
      await this.airlock.poke(ctx, poke);
      const id = await this.airlock.unlessEnded(echo.promise, ctx.signal);
      if (id !== undefined) return id;
      // Our ship keeps trying a host that is away, which would then get every repeat too.
      throw new DeliveryError("The channel's host is away, or does not let this ship write", {
        kind: "permission",
        certainty: "maybe_sent",
      });
    } finally {
      cancel();
      this.#awaited.delete(key);
    }
  }
}
