import {
  createGatewayFailureOrigin,
  type GatewayFailureCode,
  type MessageOriginAdapter,
  type MessageSendContext,
} from "sendwell/channel-outbound";
import type { ChatMessage } from "./client.ts";

// An id has 63 characters, of which `client-` and a UUID leave 19 for the tag and its dash.
const TAGS: Readonly<Record<GatewayFailureCode, string>> = {
  agent_failed_before_reply: "openclaw1-failed",
  missing_api_key: "openclaw1-key",
  model_login_expired: "openclaw1-login",
};

/** The name that we give a message. It is unique in a space, so a second copy cannot be made. */
export function clientId({ nativeOrigin, idempotencyKey }: MessageSendContext): string {
  return ["client", nativeOrigin, idempotencyKey].filter(Boolean).join("-");
}

/** A failure notice's origin travels in that name, which people do not see. */
export const origin: MessageOriginAdapter = {
  encode: (tag) => (tag.source === "openclaw" ? TAGS[tag.code] : null),
  decode(raw: unknown): unknown {
    const id = (raw as Partial<ChatMessage> | undefined)?.clientAssignedMessageId;
    const [code] = Object.entries(TAGS).find(([, tag]) => id?.startsWith(`client-${tag}-`)) ?? [];
    return code && createGatewayFailureOrigin(code as GatewayFailureCode);
  },
};
