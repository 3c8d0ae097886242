import framework from "irc-framework";
import {
  DeliveryError,
  type MessageSendAdapter,
  type MessageSendContext,
  type PlatformMessage,
  type RenderedUnit,
  type SubjectUnit,
} from "sendwell/channel-outbound";
import { TOO_LONG } from "./errors.ts";
import { LOCAL_ID, ORIGIN_TAG } from "./events.ts";
import { isChannel, isNick } from "./names.ts";
import { withoutCodes } from "./render.ts";
import type { Session } from "./session.ts";

const LINE_BYTES = 512;
const LONGEST_USER = 20;
const LONGEST_HOST = 64;

type Tags = Record<string, string | undefined>;

/** Sends, deletes and reacts on the present connection. */
export function createSend(current: () => Session): MessageSendAdapter {
  return {
    send: async (ctx, unit) => send(current(), ctx, unit),
    delete: async (ctx, unit) => redact(current(), ctx, unit),
    react: async (ctx, unit) => react(current(), ctx, unit),
    recordSentIds: true,
  };
}

async function send(
  session: Session,
  ctx: MessageSendContext,
  { payload: { text, replyToId } }: RenderedUnit,
): Promise<PlatformMessage> {
  const target = await enter(session, ctx);
  const line = `PRIVMSG ${target} :${text}`;
  if (relayedBytes(session, line) > LINE_BYTES) {
    throw new DeliveryError(`${TOO_LONG} for this nick and target`, { kind: "invalid_payload" });
  }
  const origin = ctx.nativeOrigin as string | undefined;
  const tags = tagsFor(session, { ...replyTags(replyToId), [ORIGIN_TAG]: origin });
  const answer = await session.command(ctx.signal, target, tags + line);
  // A server may strip styles and trailing spaces on the way.
  const isOurText = (said = ""): boolean => withoutCodes(said).trim() === withoutCodes(text).trim();
  const echo = answer.findLast(
    ({ command, nick, params: [to, said] }) =>
      command === "PRIVMSG" &&
      session.same(nick, session.nick) &&
      session.same(to, target) &&
      isOurText(said),
  );
  return { platformMessageId: echo?.tags.msgid };
}

async function redact(session: Session, ctx: MessageSendContext, unit: SubjectUnit): Promise<void> {
  if (!session.client.network.cap.isEnabled("draft/message-redaction")) throw lacks("deleting");
  const target = await enter(session, ctx);
  await session.command(ctx.signal, target, `REDACT ${target} :${unit.subject.platformMessageId}`);
}

async function react(session: Session, ctx: MessageSendContext, unit: SubjectUnit): Promise<void> {
  const { emoji, remove } = unit.payload.reaction ?? {};
  const name = remove ? "+draft/unreact" : "+draft/react";
  const reply = replyTags(unit.subject.platformMessageId);
  if (!session.relaysTag(name) || !tagsFor(session, reply)) throw lacks("reactions");
  const target = await enter(session, ctx);
  const tags = tagsFor(session, { ...reply, [name]: emoji });
  await session.command(ctx.signal, target, `${tags}TAGMSG ${target}`);
}

/** The target's name, once the bot may speak there. A ready-made target has had no check yet. */
async function enter(session: Session, { message, signal }: MessageSendContext): Promise<string> {
  const { id } = message.target;
  if (isChannel(id)) await session.join(signal, id);
  else if (!isNick(id)) throw new DeliveryError(`"${id}" is no IRC target`, { kind: "not_found" });
  return id;
}

/**
 * The line's size once the server has put the bot's mask before it, and cuts what is over. A cloak
 * can change the mask at any moment, so this counts the longest that the server allows.
 */
function relayedBytes({ client, nick }: Session, line: string): number {
  const user = Number(client.network.supports("USERLEN")) || LONGEST_USER;
  const host = Number(client.network.supports("HOSTLEN")) || LONGEST_HOST;
  return Buffer.byteLength(`:${nick}!~@ ${line}\r\n`) + user + host;
}

function replyTags(id: string | undefined): Tags {
  return id === undefined || id.startsWith(LOCAL_ID) ? {} : { "+reply": id, "+draft/reply": id };
}

/** The start of a line, with those of the tags that this server passes on. */
function tagsFor(session: Session, tags: Tags): string {
  const allowed = Object.entries(tags).flatMap(([name, value]) =>
    value !== undefined && session.relaysTag(name) ? [[name, value]] : [],
  );
  return allowed.length > 0 ? `@${framework.MessageTags.encode(Object.fromEntries(allowed))} ` : "";
}

function lacks(feature: string): DeliveryError {
  return new DeliveryError(`This IRC server does not support ${feature}`, { kind: "permission" });
}
