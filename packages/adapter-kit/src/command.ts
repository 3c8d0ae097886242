import type { MessageContent } from "sendwell/channel-outbound";

/** Reads `/name args`, for a platform whose commands are only text. A path is no command. */
export function commandOf(text: string | undefined): MessageContent["command"] {
  const [, name, args = ""] = /^\/([\p{L}\p{N}_]+)(?:\s+(.*))?$/su.exec(text?.trim() ?? "") ?? [];
  return name ? { name, args } : undefined;
}
