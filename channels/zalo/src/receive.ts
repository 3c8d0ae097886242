import { randomUUID } from "node:crypto";
import { commandOf } from "@sendwell/adapter-kit";
import { safeEqual } from "sendwell/channel-inbound";
import type {
  AdapterContext,
  InboundMessageEvent,
  MessageAttachment,
  MessageReceiveAdapter,
  PollPage,
} from "sendwell/channel-outbound";
import type { Call } from "./client.ts";
import { codeOf } from "./errors.ts";
import { type CutMention, mentionCutter } from "./mention.ts";

interface ZaloMessage {
  message_id: string;
  date: number;
  from: { id: string; display_name?: string; name?: string; is_bot?: boolean };
  chat: { id: string; chat_type: "PRIVATE" | "GROUP" };
  text?: string;
  caption?: string;
  photo_url?: string;
  photo?: string;
  voice_url?: string;
}

interface Update {
  event_name?: string;
  message?: ZaloMessage;
}

/** The webhook, whose body is the update, bare or in an envelope. */
export function byWebhook(call: Call, secret: string): MessageReceiveAdapter {
  const cutMention = mentionCutter(call);
  return {
    webhook: {
      verify: ({ headers }) => safeEqual(headers.get("x-bot-api-secret-token"), secret),
      parse({ text }, ctx) {
        const body = JSON.parse(text);
        return eventsOf(ctx, body.result ?? body, cutMention);
      },
    },
  };
}

/** Zalo forgets an update as it hands it out, so it is kept here until the cursor has passed it. */
export function byPolling(call: Call): MessageReceiveAdapter {
  const cutMention = mentionCutter(call);
  let handedOut: PollPage | undefined;
  return {
    async poll(ctx, cursor) {
      if (handedOut && handedOut.cursor !== cursor) return handedOut;
      handedOut = undefined;
      const update = await call<Update>(ctx, "getUpdates", { timeout: "30" }).catch((error) => {
        // This is how an empty poll ends.
        if (codeOf(error) !== 408) throw error;
      });
      const [event] = await eventsOf(ctx, update ?? {}, cutMention);
      if (!event) return { events: [], cursor };
      const next = randomUUID();
      handedOut = { events: [{ ...event, cursor: next }], cursor: next };
      return handedOut;
    },
  };
}

async function eventsOf(
  ctx: AdapterContext,
  update: Update,
  cutMention: CutMention,
): Promise<InboundMessageEvent[]> {
  const { event_name: name, message } = update;
  if (!message?.chat) return [];
  const { message_id: id, date: timestamp, from, chat } = message;
  const isGroup = chat.chat_type === "GROUP";
  const written = message.text ?? message.caption ?? "";
  const text = isGroup ? await cutMention(ctx, written) : written;
  const event: InboundMessageEvent = {
    type: "message",
    // From a group, Zalo passes on only mentions of the bot and replies to it.
    addressed: true,
    unreadable: name === "message.unsupported.received",
    message: {
      id,
      target: { kind: isGroup ? "group" : "direct", id: chat.id },
      sender: { id: from.id, name: from.display_name ?? from.name, isBot: from.is_bot },
      body: { text },
      command: commandOf(text),
      attachments: attachmentsOf(message),
      timestamp,
      raw: update,
    },
  };
  return [event];
}

function attachmentsOf(message: ZaloMessage): MessageAttachment[] | undefined {
  const photo = message.photo_url ?? message.photo;
  if (photo) return [{ kind: "image", id: photo }];
  return message.voice_url ? [{ kind: "voice", id: message.voice_url }] : undefined;
}
