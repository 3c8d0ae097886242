import type { MessageOrigin } from "@sendwell/core";

/** Whether a message is another bot's failure notice in a shared room. It goes by the tag, never the text. */
export function shouldDropOpenClawEcho(params: {
  origin?: MessageOrigin;
  isBotAuthor: boolean;
  isRoomish: boolean;
}): boolean {
  const { origin, isBotAuthor, isRoomish } = params;
  if (!isBotAuthor || !isRoomish || origin?.source !== "openclaw") return false;
  return origin.kind === "gateway_failure" && origin.echoPolicy === "drop_bot_room_echo";
}
