import type { Line } from "irc-framework";
import type { InboundMessageEvent, MessageOriginAdapter } from "sendwell/channel-outbound";
import { foldCase, isChannel, isNick } from "./names.ts";
import { withoutCodes } from "./render.ts";
import type { Session } from "./session.ts";

/** Starts the id that we give a message on a server that gives none. */
export const LOCAL_ID = "local-";
export const ORIGIN_TAG = "+sendwell/origin";

const CTCP = "\x01";
const ACTION = `${CTCP}ACTION `;
const NOT_IN_A_NICK = /[^\p{L}\p{N}_\-[\]\\`^{|}]+/u;

/** A message's origin, as a client tag. */
export const origin: MessageOriginAdapter = {
  encode: (tag) => JSON.stringify(tag),
  decode: (raw) => JSON.parse((raw as Line).tags[ORIGIN_TAG] ?? "null"),
};

/** The channel or the person that a line belongs with, if it is someone else's word to us. */
export function placeOf(session: Session, line: Line): string | undefined {
  const [target = ""] = line.params;
  if (!isNick(line.nick) || session.same(line.nick, session.nick)) return undefined;
  if (session.same(target, session.nick)) return foldCase(line.nick);
  return isChannel(target) ? foldCase(target) : undefined;
}

/** A `PRIVMSG` or a reaction as an event. A `NOTICE` is none: bots must never answer one. */
export function toEvent(
  session: Session,
  line: Line,
  now: number,
): InboundMessageEvent | undefined {
  const place = placeOf(session, line);
  if (place === undefined) return undefined;
  const { tags, nick, prefix, command, params } = line;
  const replyToId = tags["+reply"] || tags["+draft/reply"];
  const message = {
    id: tags.msgid || `${LOCAL_ID}${crypto.randomUUID()}`,
    target: { kind: isChannel(place) ? "group" : "direct", id: place } as const,
    sender: {
      // Anyone can take any free nick, so a nick alone must never pass `allowFrom`.
      id: tags.account || prefix,
      username: tags.account || undefined,
      name: nick,
      isBot: "bot" in tags || "draft/bot" in tags,
    },
    timestamp: Date.parse(tags.time ?? "") || now,
    raw: { tags, prefix, command, params },
  };

  const emoji = tags["+draft/react"] || tags["+draft/unreact"];
  if (command === "TAGMSG" && emoji && replyToId) {
    const reaction = { emoji, messageId: replyToId, removed: !tags["+draft/react"] };
    return { type: "message", message: { ...message, reaction } };
  }
  const said = params[1] ?? "";
  if (command !== "PRIVMSG" || (said.startsWith(CTCP) && !said.startsWith(ACTION)))
    return undefined;
  const text = withoutCodes(
    said.startsWith(ACTION) ? `* ${nick} ${said.slice(ACTION.length)}` : said,
  );
  const [call = "", called] = /^@?([^\s:,]+)[:,]\s*/.exec(text) ?? [];
  return {
    type: "message",
    addressed: text.split(NOT_IN_A_NICK).some((word) => session.same(word, session.nick)),
    message: {
      ...message,
      body: { text: session.same(called, session.nick) ? text.slice(call.length) : text },
      relation: replyToId ? { kind: "reply", replyToId } : undefined,
    },
  };
}
