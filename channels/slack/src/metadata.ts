import type { MessageMetadata } from "@slack/web-api";
import type { MessageOriginAdapter, MessageSendContext } from "sendwell/channel-outbound";
import type { SlackMessage } from "./protocol.ts";

// With a dot in this name, Slack would post the message and drop its metadata.
const EVENT_TYPE = "sendwell_message";

/** The origin's fields stand beside the send id, because metadata takes no nested objects. */
export const origin: MessageOriginAdapter = {
  encode: (tag) => ({ ...tag }),
  decode: (raw) => (raw as SlackMessage | undefined)?.metadata?.event_payload,
};

export function metadataOf({ sendId, nativeOrigin }: MessageSendContext): MessageMetadata {
  return {
    event_type: EVENT_TYPE,
    event_payload: { ...(nativeOrigin as object), send_id: sendId },
  };
}

export function sendIdOf({ metadata }: SlackMessage): string | undefined {
  const sendId = metadata?.event_type === EVENT_TYPE && metadata.event_payload?.send_id;
  return typeof sendId === "string" ? sendId : undefined;
}
