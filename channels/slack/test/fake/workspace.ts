import type { FakePlatform, HeldMessage } from "@sendwell/testing";
import { BOT, demand, OTHER_BOT, PERSON, page, TEAM } from "./protocol.ts";

const AUTHORS = { self: BOT, bot: OTHER_BOT, person: { user: PERSON } };

/** The conversations that the bot is in, and their messages as the API gives them. */
export class Workspace {
  readonly channels = new Set<string>();
  /** Apps that are sold outside the Marketplace get 15. */
  pageSize = 999;
  readonly #platform: FakePlatform;

  constructor(platform: FakePlatform) {
    this.#platform = platform;
  }

  channel(id = "") {
    demand(this.channels.has(id), "channel_not_found");
    return id;
  }

  message(channel = "", ts = "") {
    const held = this.#platform.ledger.find(ts, this.channel(channel));
    demand(held, "message_not_found");
    return held;
  }

  /** A reply to a reply joins its thread, and a reply to nothing goes to the channel. */
  threadOf(channel: string, ts = "") {
    const parent = this.#platform.ledger.find(ts, channel);
    return parent?.threadId ?? parent?.id;
  }

  /** A message keeps what was written in `raw`, beside what people see. */
  toJson(held: HeldMessage, withMetadata = true) {
    const { id: ts, threadId, from, senderId, hidden, raw } = held;
    const replies = this.#all(held.conversationId).filter((other) => other.threadId === ts);
    return {
      type: "message",
      ts,
      team: TEAM,
      ...AUTHORS[from],
      ...(senderId && { user: senderId }),
      ...(raw as object),
      thread_ts: replies.length > 0 ? ts : threadId,
      reply_count: replies.length || undefined,
      reply_users: [...new Set(replies.map((one) => one.senderId ?? AUTHORS[one.from].user))],
      latest_reply: replies.at(-1)?.id,
      metadata: withMetadata ? hidden : hidden && { event_type: hidden.event_type },
    };
  }

  history(params) {
    const top = this.#all(this.channel(params.channel)).filter(({ threadId }) => !threadId);
    return this.#page(after(top, params.oldest).reverse(), params);
  }

  replies(params) {
    const all = this.#all(this.channel(params.channel));
    const parent = all.find(({ id }) => id === params.ts);
    demand(parent, "thread_not_found");
    const replies = all.filter(({ threadId }) => threadId === parent.id);
    return this.#page([parent, ...after(replies, params.oldest)], params);
  }

  #all(channel: string) {
    return this.#platform.ledger.history(channel).filter(({ deleted }) => !deleted);
  }

  #page(held: HeldMessage[], params) {
    const { items, ...paging } = page(held, params, this.pageSize);
    const withMetadata = params.include_all_metadata === "true";
    return { ...paging, messages: items.map((one) => this.toJson(one, withMetadata)) };
  }
}

function after(messages: HeldMessage[], oldest = "0") {
  return messages.filter(({ id }) => Number(id) > Number(oldest));
}
