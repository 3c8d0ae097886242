/** What went wrong, on a failure notice. */
export type GatewayFailureCode =
  "agent_failed_before_reply" | "missing_api_key" | "model_login_expired";

/** A machine-readable tag that says who produced a message. The wire format is OpenClaw's. */
export type MessageOrigin =
  | {
      source: "openclaw";
      schemaVersion: 1;
      kind: "gateway_failure";
      code: GatewayFailureCode;
      echoPolicy: "drop_bot_room_echo";
    }
  | { source: "user" | "external_bot" | "platform" | "unknown" };

const FAILURE_CODES: readonly GatewayFailureCode[] = [
  "agent_failed_before_reply",
  "missing_api_key",
  "model_login_expired",
];

/** The tag for a failure notice: people see the notice, and other bots in the room ignore it. */
export function createGatewayFailureOrigin(code: GatewayFailureCode): MessageOrigin {
  return {
    source: "openclaw",
    schemaVersion: 1,
    kind: "gateway_failure",
    code,
    echoPolicy: "drop_bot_room_echo",
  };
}

/** Reads a failure tag that came back from a platform. Anything else gives `undefined`. */
export function parseMessageOrigin(value: unknown): MessageOrigin | undefined {
  const tag = (value ?? {}) as Record<string, unknown>;
  const code = FAILURE_CODES.find((known) => known === tag.code);
  const isFailureTag =
    tag.source === "openclaw" &&
    tag.kind === "gateway_failure" &&
    tag.echoPolicy === "drop_bot_room_echo";
  return isFailureTag && code ? createGatewayFailureOrigin(code) : undefined;
}
