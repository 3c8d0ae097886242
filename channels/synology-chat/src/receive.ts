import { randomUUID } from "node:crypto";
import { commandOf } from "@sendwell/adapter-kit";
import { safeEqual } from "sendwell/channel-inbound";
import type { InboundMessageEvent, MessageReceiveAdapter } from "sendwell/channel-outbound";
import { CHANNEL, type Settings } from "./options.ts";

type Fields = Record<string, string | undefined>;

interface Click {
  token: string;
  post_id: string | number;
  user: { user_id: number; username: string };
  actions: { value: string }[];
}

/** The bot's outgoing URL and the channels' outgoing webhooks. The token tells which one calls. */
export function createReceive({ bot, outgoingTokens }: Settings): MessageReceiveAdapter {
  const isBots = (token: unknown): boolean =>
    typeof token === "string" && safeEqual(token, bot?.token ?? "");
  return {
    webhook: {
      verify({ text }) {
        const { token, payload } = fieldsOf(text);
        if (payload !== undefined) return isBots(tokenIn(payload));
        return isBots(token) || outgoingTokens.some((known) => safeEqual(token, known));
      },
      parse({ text }) {
        const { token, payload, ...fields } = fieldsOf(text);
        if (payload !== undefined) return [fromClick(JSON.parse(payload))];
        return [fromPost(fields, isBots(token))];
      },
      // Chat would post the text of a body.
      respond: () => new Response(null, { status: 204 }),
    },
  };
}

function fieldsOf(body: string): Fields {
  return Object.fromEntries(new URLSearchParams(body));
}

function tokenIn(payload: string): unknown {
  try {
    return JSON.parse(payload).token;
  } catch {
    return undefined;
  }
}

function fromPost(fields: Fields, isDirect: boolean): InboundMessageEvent {
  const { post_id: id, user_id: userId, channel_id: channelId, username } = fields;
  if (!id || !userId || !(isDirect || channelId)) {
    throw new Error("The post lacks post_id, user_id or channel_id");
  }
  const { text: written = "", trigger_word: trigger = "" } = fields;
  const text = (written.startsWith(trigger) ? written.slice(trigger.length) : written).trim();
  return {
    type: "message",
    addressed: trigger !== "",
    message: {
      id,
      target: isDirect
        ? { kind: "direct", id: userId }
        : { kind: "group", id: CHANNEL + channelId, label: fields.channel_name },
      // People can change the name, so it is no handle for `allowFrom`.
      sender: { id: userId, name: username },
      body: { text },
      command: commandOf(written) ?? commandOf(text),
      timestamp: Number(fields.timestamp) || undefined,
      raw: fields,
    },
  };
}

function fromClick({ token: _secret, ...click }: Click): InboundMessageEvent {
  const userId = String(click.user.user_id);
  return {
    type: "message",
    click: { token: click.actions[0]?.value ?? "", messageId: String(click.post_id) },
    message: {
      // Two clicks on one button look the same, and Chat repeats neither.
      id: randomUUID(),
      target: { kind: "direct", id: userId },
      sender: { id: userId, name: click.user.username },
      raw: click,
    },
  };
}
