import { type FakePlatform, type HeldMessage, RateLimiter } from "@sendwell/testing";
import { demand, readContent, refusal } from "./content.ts";

const MASK = /^(text|cards_?[vV]2|accessory(_w|W)idgets)$/;

/** The `spaces.messages` resource. */
export class Messages {
  /** Whether request ids are remembered. Google publishes no window for them. */
  remembersRequests = true;
  readonly #platform: FakePlatform;
  readonly #writes: RateLimiter;
  readonly #byRequestId = new Map<string, HeldMessage>();
  readonly #threadKeys = new Map<string, string>();
  #serial = 0;

  constructor(platform: FakePlatform) {
    this.#platform = platform;
    this.#writes = new RateLimiter(platform.clock, { count: 1, perMs: 1000 });
  }

  newName(space: string, collection: "messages" | "threads"): string {
    return `${space}/${collection}/n${++this.#serial}`;
  }

  /** By Google's id, or by the app's own. */
  find(space: string, id: string): HeldMessage | undefined {
    const { ledger } = this.#platform;
    if (!id.startsWith("client-")) return ledger.find(`${space}/messages/${id}`);
    return ledger.visible(space).find(({ hidden }) => hidden === id);
  }

  get(space: string, id: string): Response {
    return Response.json(resourceOf(this.#need(space, id)));
  }

  create(space: string, query: URLSearchParams, body): Promise<Response> {
    const { requestId, messageId, messageReplyOption, ...rest } = Object.fromEntries(query);
    const notification = rest["createMessageNotificationOptions.notificationType"];
    return this.#write("send", space, () => {
      const earlier = this.remembersRequests && this.#byRequestId.get(requestId);
      if (earlier) return { ...body, name: earlier.id, thread: resourceOf(earlier).thread };
      demand(!messageId || /^client-[a-z0-9-]{1,56}$/.test(messageId), "Invalid message id");
      if (messageId && this.find(space, messageId))
        throw refusal("ALREADY_EXISTS", "The id is in use");
      const joined = messageReplyOption && this.#threadOf(space, body.thread);
      const held = this.#platform.ledger.add({
        ...readContent(body),
        id: this.newName(space, "messages"),
        conversationId: space,
        threadId: joined || undefined,
        replyToId: this.#quoted(space, body.quotedMessageMetadata),
        silent: notification === "NOTIFICATION_TYPE_SILENT",
        hidden: messageId,
        raw: body,
      });
      if (requestId) this.#byRequestId.set(requestId, held);
      return resourceOf(held);
    });
  }

  patch(space: string, id: string, query: URLSearchParams, body): Promise<Response> {
    const fields = query.get("updateMask")?.split(",") ?? [""];
    demand(
      fields.every((field) => MASK.test(field)),
      "Invalid update mask",
    );
    return this.#write("edit", space, () => {
      const held = this.#need(space, id);
      const raw = { ...(held.raw as object) };
      for (const field of fields) raw[field] = body[field];
      return resourceOf(this.#platform.ledger.edit(held, { ...readContent(raw), raw }));
    });
  }

  delete(space: string, id: string): Promise<Response> {
    return this.#write("delete", space, () => {
      this.#platform.ledger.delete(this.#need(space, id));
      return {};
    });
  }

  #write(operation: "send" | "edit" | "delete", space: string, change: () => object) {
    if (this.#writes.take(space) > 0) throw refusal("RESOURCE_EXHAUSTED", "Quota exceeded");
    return this.#platform.visible({ operation, conversationId: space }, () =>
      Response.json(change()),
    );
  }

  #need(space: string, id: string): HeldMessage {
    const held = this.find(space, id);
    if (!held) throw refusal("NOT_FOUND", "Message not found");
    return held;
  }

  #threadOf(space: string, { name, threadKey }): string {
    if (name) return name;
    const key = `${space}/${threadKey}`;
    if (!this.#threadKeys.has(key)) this.#threadKeys.set(key, this.newName(space, "threads"));
    return this.#threadKeys.get(key) as string;
  }

  #quoted(space: string, quote): string | undefined {
    if (!quote) return undefined;
    const held = this.#platform.ledger.find(quote.name, space);
    const { createTime, lastUpdateTime = createTime } = held ? resourceOf(held) : {};
    demand(held && quote.lastUpdateTime === lastUpdateTime, "The quoted message has changed");
    return held.id;
  }
}

export function resourceOf({ id, text, threadId, at, hidden, earlierTexts }: HeldMessage) {
  const edits = earlierTexts.length;
  return {
    name: id,
    text,
    thread: { name: threadId ?? id.replace("/messages/", "/threads/") },
    createTime: new Date(at).toISOString(),
    lastUpdateTime: edits > 0 ? new Date(at + edits).toISOString() : undefined,
    clientAssignedMessageId: hidden,
  };
}
