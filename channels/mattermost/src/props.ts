import type { Json, MessageOriginAdapter, MessageSendContext } from "sendwell/channel-outbound";
import type { Post } from "./protocol.ts";

/** What travels unseen in a post's props, under the key `sendwell`. */
interface Marker {
  send_id?: unknown;
  origin?: Json;
}

export const origin: MessageOriginAdapter = {
  encode: (tag) => ({ ...tag }),
  decode: (raw) => markerOf(raw as Post)?.origin,
};

export function markerProps({ sendId, nativeOrigin }: MessageSendContext): { sendwell: Marker } {
  return { sendwell: { send_id: sendId, origin: nativeOrigin } };
}

/** Anyone can copy a marker, so it counts only on the bot's own post. */
export function sendIdOf(post: Post, botId: string): string | undefined {
  const sendId = post.user_id === botId && markerOf(post)?.send_id;
  return typeof sendId === "string" ? sendId : undefined;
}

function markerOf(post: Post): Marker | undefined {
  return post.props?.sendwell as Marker | undefined;
}
