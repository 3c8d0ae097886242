import { createHmac } from "node:crypto";
import { type InboundEvent, type MessageReceiveAdapter, safeEqual } from "sendwell/channel-inbound";

/** The body of the platform's webhook. */
interface PlatformEvent {
  type: string;
  id: string;
  room: { id: string; direct: boolean };
  user: { id: string; bot: boolean };
  text: string;
  mentions: string[];
  /** The bot to which the event is sent. */
  botId: string;
}

/**
 * Sendwell records each event before it answers the webhook, and drops repeats.
 * For long polling write `poll` in place of `webhook`, and for a socket `start`.
 */
export function createReceive(secret: string): MessageReceiveAdapter {
  return {
    webhook: {
      verify({ headers, body }) {
        const expected = createHmac("sha256", secret).update(body).digest("hex");
        return safeEqual(headers.get("x-signature") ?? "", expected);
      },
      parse: ({ text }) => eventsOf(JSON.parse(text)),
    },
  };
}

function eventsOf({ type, id, room, user, text, mentions, botId }: PlatformEvent): InboundEvent[] {
  if (type !== "message") return [];
  return [
    {
      type: "message",
      message: {
        // It must be the same on every redelivery.
        id,
        target: { kind: room.direct ? "direct" : "group", id: room.id },
        // Sendwell ignores the bot's own messages, and by default those of other bots.
        sender: { id: user.id, isBot: user.bot, isSelf: user.id === botId },
        body: { text },
      },
      // In a group, only a message that is addressed to the bot starts a turn.
      addressed: mentions.includes(botId),
    },
  ];
}
