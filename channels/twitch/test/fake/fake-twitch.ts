import { FakePlatform, type HeldMessage, RateLimiter } from "@sendwell/testing";
import type { Clock } from "sendwell/channel-outbound";
import { FakeEventSub } from "./eventsub.ts";
import { BOT, CLIENT, FakeOAuth, refuse } from "./oauth.ts";

const CHATS = ["101", "102", "103", "104"];
const SPEAKERS = { self: BOT, person: { id: "7", login: "ada" }, bot: { id: "8", login: "robot" } };
const loginOf = (chat: string) => `streamer${chat}`;

/** A `channel.chat.message` event. */
export function chatEvent({ id, conversationId: chat, from, text }, { addressed = false } = {}) {
  const user = SPEAKERS[from];
  const mention = { user_id: BOT.id, user_login: BOT.login, user_name: "Helper" };
  const fragments = [
    ...(addressed ? [{ type: "mention", text: `@${BOT.login}`, mention }] : []),
    { type: "text", text: addressed ? ` ${text}` : text, mention: null },
  ];
  return {
    ...{ broadcaster_user_id: chat, broadcaster_user_login: loginOf(chat) },
    ...{ chatter_user_id: user.id, chatter_user_login: user.login, chatter_user_name: user.login },
    message_id: id,
    message: { text: fragments.map((fragment) => fragment.text).join(""), fragments },
    badges: from === "bot" ? [{ set_id: "bot-badge", id: "1", info: "" }] : [],
    ...{ message_type: "text", reply: null, source_message_id: null },
  };
}

/** Helix, OAuth and EventSub. The bot is an ordinary user, unless it is a `moderator` everywhere. */
export async function startFakeTwitch({ clock, moderator }: { clock: Clock; moderator: boolean }) {
  const platform = new FakePlatform({
    clock,
    messageId: () => crypto.randomUUID(),
    rateLimited: (waitMs) =>
      refuse(429, "Too Many Requests", {
        "ratelimit-remaining": "0",
        "ratelimit-reset": String(Math.ceil((clock.now() + waitMs) / 1000)),
      }),
  });
  const { ledger } = platform;
  const oauth = new FakeOAuth(clock);
  const eventSub = new FakeEventSub(clock);
  const perAccount = new RateLimiter(clock, { count: moderator ? 100 : 20, perMs: 30_000 });
  const perChat = new RateLimiter(clock, { count: moderator ? 100 : 1, perMs: 1000 });
  /** Reasons for which the next messages are dropped. `too_fast` is the chat's limit. */
  const drops: ({ code: string; message: string } | "too_fast")[] = [];

  const drop = (reason) =>
    Response.json({ data: [{ message_id: "", is_sent: false, drop_reason: reason }] });

  function sendMessage({ broadcaster_id: chat, message, reply_parent_message_id: replyToId }) {
    if (!CHATS.includes(chat)) return refuse(400, "The ID in broadcaster_id is not valid");
    if (!message || /[\r\n]/.test(message)) return refuse(400, "The message field is not valid");
    if ([...message].length > 500) return refuse(422, "The message is too large");
    if (replyToId && !ledger.find(replyToId, chat)) {
      return refuse(400, "The ID in the reply_parent_message_id field is not valid");
    }
    const reason = drops.shift();
    if (typeof reason === "object") return drop(reason);
    if (reason || perChat.take(chat) > 0 || perAccount.take() > 0) {
      return refuse(429, "You are sending messages too quickly", { "ratelimit-remaining": "799" });
    }
    // A leading command is cut off.
    const text = message.trim().replace(/^[./]\S*\s*/, "");
    if (text === "") return drop({ code: "msg_rejected", message: "It is being checked by mods" });
    const last = ledger.visible(chat).at(-1);
    if (!moderator && last?.text === text && clock.now() - last.at < 30_000) {
      return drop({ code: "msg_duplicate", message: "It is identical to the previous one" });
    }
    const held = ledger.add({ conversationId: chat, text, replyToId });
    eventSub.notify(chatEvent(held));
    return Response.json({ data: [{ message_id: held.id, is_sent: true, drop_reason: null }] });
  }

  function deleteMessage({ broadcaster_id: chat, moderator_id: actor, message_id: id }) {
    if (!moderator || actor !== BOT.id) return refuse(403, "The user is not a moderator");
    const doomed = ledger.visible(chat).filter((message) => !id || message.id === id);
    if (id && doomed.length === 0) return refuse(404, "The ID in message_id was not found");
    for (const message of doomed) ledger.delete(message);
    return new Response(null, { status: 204 });
  }

  async function route(request: Request): Promise<Response> {
    const url = new URL(request.url);
    const query = Object.fromEntries(url.searchParams);
    switch (`${request.method} ${url.pathname}`) {
      case "GET /oauth2/validate":
        return oauth.validate(request);
      case "POST /oauth2/token":
        return oauth.token(request);
      case "GET /helix/users": {
        const data = CHATS.map((id) => ({ id, login: loginOf(id) }));
        const found = data.filter(({ login }) => login === query.login);
        return oauth.check(request) ?? Response.json({ data: found });
      }
      case "POST /helix/eventsub/subscriptions":
        return oauth.check(request, "user:read:chat") ?? eventSub.subscribe(await request.json());
      case "POST /helix/chat/messages": {
        const body = await request.json();
        if (body.sender_id !== BOT.id) return refuse(401, "sender_id must match the token's user");
        const operation = { operation: "send", conversationId: body.broadcaster_id } as const;
        const refusal = oauth.check(request, "user:write:chat");
        return refusal ?? platform.visible(operation, () => sendMessage(body));
      }
      case "DELETE /helix/moderation/chat": {
        const operation = { operation: "delete", conversationId: query.broadcaster_id } as const;
        const refusal = oauth.check(request, "moderator:manage:chat_messages");
        return refusal ?? platform.visible(operation, () => deleteMessage(query));
      }
      default:
        return refuse(404, "Not Found");
    }
  }

  const { url } = await platform.serve(route, { upgrade: eventSub.upgrade });
  let groups = 0;
  const probe = platform.probe({
    conversation: (kind) => (kind === "group" ? { id: CHATS[groups++ % CHATS.length] } : undefined),
    deliver: (message: HeldMessage, how) => eventSub.notify(chatEvent(message, how)),
  });
  const options = {
    ...CLIENT,
    refreshToken: "refresh-token-0",
    channels: CHATS,
    ...{ apiRoot: `${url}/helix`, authRoot: `${url}/oauth2` },
    eventSubUrl: `${url.replace("http", "ws")}/ws`,
  };
  return { probe, options, stop: platform.stop, oauth, eventSub, drops };
}
