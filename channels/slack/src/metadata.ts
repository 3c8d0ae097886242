import type { MessageMetadata } from "@slack/web-api";
import type {
  MessageOrigin,
  MessageOriginAdapter,
  MessageSendContext,
} from "sendwell/channel-outbound";
import type { SlackMessage } from "./protocol.ts";

// With a dot in these names, Slack would post the message and drop its metadata.
const EVENT_TYPE = "sendwell_message";
const FAILURE_TYPE = `${EVENT_TYPE}_failure_`;
const FAILURE_TAG = {
  source: "openclaw",
  kind: "gateway_failure",
  echoPolicy: "drop_bot_room_echo",
};

/**
 * The origin's fields stand beside the send id, because metadata takes no nested objects. An event
 * may bring only the metadata's type, so a failure notice's type names its code too.
 */
export const origin: MessageOriginAdapter = {
  encode: (tag) => ({ ...tag }),
  decode(raw: unknown): unknown {
    const { event_type: type, event_payload: payload } = (raw as SlackMessage)?.metadata ?? {};
    if (!type?.startsWith(FAILURE_TYPE)) return payload;
    return { ...FAILURE_TAG, code: type.slice(FAILURE_TYPE.length) };
  },
};

export function metadataOf({ sendId, nativeOrigin }: MessageSendContext): MessageMetadata {
  const tag = nativeOrigin as MessageOrigin | undefined;
  return {
    event_type: tag?.source === "openclaw" ? FAILURE_TYPE + tag.code : EVENT_TYPE,
    event_payload: { ...tag, send_id: sendId },
  };
}

export function sendIdOf({ metadata }: SlackMessage): string | undefined {
  const sendId = metadata?.event_type?.startsWith(EVENT_TYPE) && metadata.event_payload?.send_id;
  return typeof sendId === "string" ? sendId : undefined;
}
