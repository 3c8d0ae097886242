import { path } from "@sendwell/adapter-kit";
import { type MessageTarget, SendwellError } from "sendwell/channel-outbound";

// A group's openid looks like a person's, so its target says which it is.
const GROUP = "group:";

export function groupTarget(openid: string): MessageTarget {
  return { kind: "group", id: GROUP + openid };
}

/** Reads `to`. */
export function resolveTarget(to: string): MessageTarget {
  if (/^(group:)?[\w-]+$/.test(to) && !/^(group:)?\d{1,12}$/.test(to)) {
    return { kind: to.startsWith(GROUP) ? "group" : "direct", id: to };
  }
  throw new SendwellError(
    "invalid_target",
    `"${to}" is no QQ target. Give a person's openid or group:<openid>, and not a QQ number.`,
  );
}

/** The start of a conversation's API routes. */
export function routeOf({ id }: MessageTarget): string {
  return id.startsWith(GROUP) ? path`/v2/groups/${id.slice(GROUP.length)}` : path`/v2/users/${id}`;
}
