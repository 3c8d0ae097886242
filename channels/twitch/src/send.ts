import { DeliveryError, type MessageSendAdapter } from "sendwell/channel-outbound";
import { type DropReason, dropped } from "./errors.ts";
import type { Helix } from "./helix.ts";
import type { Login } from "./login.ts";
import { isLogin } from "./options.ts";

const DELETE_SCOPE = "moderator:manage:chat_messages";
const NO_REASON: DropReason = { code: "none", message: "It gave no reason" };

interface SendAnswer {
  message_id: string;
  is_sent: boolean;
  drop_reason?: DropReason | null;
}

/** Sends and deletes through Helix. `prepare` makes a `#login` an alias of its broadcaster's id. */
export function createSend(helix: Helix, login: Login): MessageSendAdapter {
  return {
    needsPrepare: (_unit, { target }) => isLogin(target.id),
    async prepare(ctx) {
      const { id } = ctx.message.target;
      if (!isLogin(id)) return undefined;
      const movedTo = await helix.broadcasterId(ctx, id);
      throw new DeliveryError(`${id} is ${movedTo}`, { kind: "not_found", movedTo, isAlias: true });
    },

    async send(ctx, { payload }) {
      const json = {
        broadcaster_id: ctx.message.target.id,
        sender_id: (await login.whoAmI(ctx)).user_id,
        message: payload.text,
        reply_parent_message_id: payload.replyToId,
      };
      const [answer] = await helix.call<SendAnswer>(ctx, "/chat/messages", { json });
      if (answer?.is_sent === false) throw dropped(answer.drop_reason ?? NO_REASON);
      if (!answer?.is_sent) throw new Error("Twitch did not say whether it sent the message");
      return { platformMessageId: answer.message_id };
    },

    async delete(ctx, { subject }) {
      const me = await login.whoAmI(ctx);
      // Twitch would answer 401, which pauses the whole account.
      if (!me.scopes?.includes(DELETE_SCOPE)) {
        throw new DeliveryError(`Deleting needs the scope ${DELETE_SCOPE}`, { kind: "permission" });
      }
      // Without an id, Twitch clears the whole chat.
      if (!subject.platformMessageId.trim()) {
        throw new DeliveryError("The receipt has no message id", { kind: "invalid_payload" });
      }
      const query = {
        broadcaster_id: await helix.broadcasterId(ctx, ctx.message.target.id),
        moderator_id: me.user_id,
        message_id: subject.platformMessageId,
      };
      await helix.call(ctx, "/moderation/chat", { method: "DELETE", query });
    },
  };
}
