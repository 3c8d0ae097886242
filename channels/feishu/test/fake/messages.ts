import { type FakePlatform, type HeldMessage, KeyWindow, RateLimiter } from "@sendwell/testing";
import type { Cards } from "./cards.ts";
import { readContent, type Uploads } from "./content.ts";
import { listed } from "./people.ts";
import { APP, type Call, demand, ok, page, type Routes } from "./protocol.ts";

const UUID_WINDOW_MS = 3_600_000;
const MAX_TEXT_EDITS = 20;
const MESSAGE_TYPES = { opus: "audio", mp4: "media", stream: "file" };

/** The messaging routes. A direct chat is held under its person's id. */
export function messageRoutes(platform: FakePlatform, cards: Cards, isLimited: boolean): Routes {
  const { ledger, clock } = platform;
  const uploads: Uploads = new Map();
  const uuids = new KeyWindow<HeldMessage>(clock, UUID_WINDOW_MS);
  // One above the published five, since requests that leave evenly do not arrive so.
  const perChat = new RateLimiter(clock, { count: 6, perMs: 1000 });

  function find(id: string): HeldMessage {
    const message = ledger.find(id);
    demand(message, 230011, "The message was withdrawn.");
    return message;
  }

  function create({ body }: Call, place: Pick<HeldMessage, "conversationId">): Promise<Response> {
    const { uuid, msg_type: type, content } = body;
    const { conversationId } = place;
    demand(String(uuid).length <= 50, 99992402, "field validation failed");
    return platform.visible({ operation: "send", conversationId }, () => {
      demand(!isLimited || perChat.take(conversationId) === 0, 230020, "frequency limit");
      const made = uuids.once(uuid, () => {
        const add = (shown) => ledger.add({ ...shown, ...place, raw: { type } });
        const entityId = type === "interactive" && JSON.parse(content).data?.card_id;
        return entityId ? cards.send(entityId, add) : add(readContent(type, content, uploads));
      });
      return ok({ message_id: made.id });
    });
  }

  function change(id: string, operation: "edit" | "delete" | "react", apply): Promise<Response> {
    const message = find(id);
    const { conversationId } = message;
    return platform.visible({ operation, conversationId }, () => apply(message) ?? ok());
  }

  async function upload(file: File, type: string, name: string): Promise<Response> {
    const key = `${name}_${uploads.size}`;
    uploads.set(key, { type, filename: file.name, bytes: await file.bytes() });
    return ok({ [name]: key });
  }

  return {
    "POST /im/v1/messages"(call) {
      const { receive_id: id } = call.body;
      const prefix = { open_id: "ou_", chat_id: "oc_" }[call.query.get("receive_id_type")];
      demand(String(id).startsWith(prefix), 230034, "The receive_id is invalid.");
      return create(call, { conversationId: id });
    },
    "POST /im/v1/messages/*/reply"(call) {
      const { id, conversationId, threadId } = find(call.ids[0]);
      const topic = threadId ?? (call.body.reply_in_thread ? id : undefined);
      return create(call, { conversationId, replyToId: id, threadId: topic });
    },
    "PUT /im/v1/messages/*": ({ ids, body }) =>
      change(ids[0], "edit", (message) => {
        demand(/^(text|post)$/.test(message.raw.type), 230054, "not supported for this type");
        demand(message.earlierTexts.length < MAX_TEXT_EDITS, 230072, "too many edits");
        ledger.edit(message, readContent(body.msg_type, body.content, uploads));
      }),
    "PATCH /im/v1/messages/*": ({ ids, body }) =>
      change(ids[0], "edit", (message) => {
        demand(message.raw.type === "interactive", 230001, "This message is NOT a card.");
        ledger.edit(message, readContent("interactive", body.content, uploads));
      }),
    "DELETE /im/v1/messages/*": ({ ids }) => change(ids[0], "delete", (one) => ledger.delete(one)),
    "POST /im/v1/messages/*/reactions": ({ ids, body }) =>
      change(ids[0], "react", (message) => {
        demand(/^\w+$/.test(body.reaction_type.emoji_type), 231001, "reaction type is invalid");
        ledger.react(message, body.reaction_type.emoji_type);
      }),
    "GET /im/v1/messages/*/reactions"({ ids, query }) {
      const operator = { operator_id: APP.appId, operator_type: "app" };
      const names = find(ids[0]).reactions.filter((name) => name === query.get("reaction_type"));
      return page(
        names.map((name) => ({ reaction_id: name, operator })),
        query,
      );
    },
    "DELETE /im/v1/messages/*/reactions/*": ({ ids }) =>
      change(ids[0], "react", (message) => ledger.react(message, ids[1], true)),
    "GET /im/v1/messages/*": ({ ids }) => ok({ items: [listed(find(ids[0]))] }),
    "GET /im/v1/messages"({ query }) {
      const since = Number(query.get("start_time")) * 1000;
      const all = ledger.history().filter(({ at }) => at >= since);
      const inChat = all.map(listed).filter((one) => one.chat_id === query.get("container_id"));
      return page(inChat, query);
    },
    "GET /im/v1/chats/*": ({ ids }) => ok({ chat_mode: ids[0].includes("ou_") ? "p2p" : "group" }),
    "GET /im/v1/messages/*/resources/*": ({ ids }) => new Response(find(ids[0]).media[0].bytes),
    async "POST /im/v1/images"({ form }) {
      const image = form.get("image") as File;
      demand((await image.text()).includes("PNG"), 234011, "Can't recognize the image format.");
      return upload(image, "image", "image_key");
    },
    async "POST /im/v1/files"({ form }) {
      const [file, type] = [form.get("file") as File, MESSAGE_TYPES[String(form.get("file_type"))]];
      const isPlayable = type !== "audio" || (await file.text()).startsWith("OggS");
      demand(type && isPlayable && form.get("file_name"), 234001, "Invalid request param.");
      return upload(file, type, "file_key");
    },
  };
}
