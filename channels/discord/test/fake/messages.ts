import { type HeldMessage, KeyWindow, RateLimiter } from "@sendwell/testing";
import { readContent } from "./content.ts";
import { invalidForm, Refusal, tooManyRequests } from "./protocol.ts";
import type { Channel, World } from "./world.ts";

// The shortest reading of "a few minutes".
const NONCE_WINDOW_MS = 2 * 60_000;

export const noContent = () => new Response(null, { status: 204 });

/** The calls under /channels/{id}/messages. */
export class Messages {
  readonly #world: World;
  readonly #announce: (message: HeldMessage) => void;
  readonly #nonces: KeyWindow<HeldMessage>;
  readonly #limiter: RateLimiter | undefined;

  constructor(world: World, announce: (message: HeldMessage) => void, hasRateLimits: boolean) {
    const { clock } = world.platform;
    this.#world = world;
    this.#announce = announce;
    this.#nonces = new KeyWindow(clock, NONCE_WINDOW_MS);
    this.#limiter = hasRateLimits ? new RateLimiter(clock, { count: 5, perMs: 5000 }) : undefined;
  }

  create(channel: Channel, { body, media }) {
    const world = this.#world;
    return this.#visible("send", channel, () => {
      if (channel.denied.includes("SEND_MESSAGES")) {
        throw new Refusal(403, 50013, "Missing Permissions");
      }
      const content = readContent(body, media);
      const replyToId = this.#quoted(channel, body.message_reference);
      const message = this.#nonces.once(body.enforce_nonce ? body.nonce : undefined, () => {
        const made = world.platform.ledger.add({ ...world.place(channel), ...content, replyToId });
        this.#announce(made);
        return made;
      });
      if (message.deleted) throw new Refusal(404, 10008, "Unknown Message");
      return Response.json({ ...world.messageJson(message), nonce: body.nonce });
    });
  }

  edit(channel: Channel, id: string, { body }) {
    return this.#visible("edit", channel, () => {
      const message = this.#world.message(channel, id);
      if (message.from !== "self") throw new Refusal(403, 50005, "Cannot edit another's message");
      const merged = { ...(message.raw as object), allowed_mentions: undefined, ...body };
      this.#world.platform.ledger.edit(message, readContent(merged, message.media));
      return Response.json(this.#world.messageJson(message));
    });
  }

  delete(channel: Channel, id: string) {
    return this.#visible("delete", channel, () => {
      this.#world.platform.ledger.delete(this.#world.message(channel, id));
      return noContent();
    });
  }

  react(channel: Channel, id: string, emoji: string, remove: boolean) {
    return this.#visible("react", channel, () => {
      if (!/^\w+:\d+$|\p{Emoji}/u.test(emoji) || emoji.includes("<")) {
        throw new Refusal(400, 10014, "Unknown Emoji");
      }
      this.#world.platform.ledger.react(this.#world.message(channel, id), emoji, remove);
      return noContent();
    });
  }

  /** Newest first. With `after`, those nearest to it. */
  list(channel: Channel, query: URLSearchParams) {
    const limit = Number(query.get("limit") ?? 50);
    if (limit > 100) throw invalidForm("limit", "int value should be less than or equal to 100.");
    const waitMs = this.#limiter?.take(`list ${channel.id}`);
    if (waitMs) return tooManyRequests(waitMs);
    if (channel.denied.includes("READ_MESSAGE_HISTORY")) return Response.json([]);
    const after = query.get("after");
    const all = this.#world.messages(channel).filter(({ deleted }) => !deleted);
    const page = after
      ? all.filter(({ id }) => BigInt(id) > BigInt(after)).slice(0, limit)
      : all.slice(-limit);
    return Response.json(page.reverse().map((message) => this.#world.messageJson(message)));
  }

  #quoted(channel: Channel, reference) {
    if (!reference) return undefined;
    if (channel.denied.includes("READ_MESSAGE_HISTORY")) {
      throw new Refusal(403, 160002, "Cannot reply without permission to read message history");
    }
    const { message_id: id, fail_if_not_exists: mustExist = true } = reference;
    if (!/^\d+$/.test(id)) throw invalidForm("message_reference", "Value is not snowflake.");
    if (this.#world.messages(channel).some((one) => one.id === id && !one.deleted)) return id;
    if (mustExist) throw invalidForm("message_reference", "Unknown message");
    return undefined;
  }

  #visible(operation, channel: Channel, accept: () => Response) {
    const { conversationId } = this.#world.place(channel);
    return this.#world.platform.visible({ operation, conversationId }, () => {
      const waitMs = this.#limiter?.take(`${operation} ${channel.id}`);
      return waitMs ? tooManyRequests(waitMs) : accept();
    });
  }
}
