import { type MessageTarget, SendwellError } from "sendwell/channel-outbound";

const THREAD_MARK = ";messageid=";
const CHANNEL = /^19:.+@thread\.(tacv2|skype)$/;

export function isGuid(text: string): boolean {
  return /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(text);
}

/** Whether an id names a person, with whom a conversation must first be opened. */
export function isUser(id: string): boolean {
  return id.startsWith("29:") || isGuid(id);
}

/** Teams names a thread by adding its first post to the channel's id. */
export function splitConversationId(conversationId: string): { id: string; threadId?: string } {
  const [id = "", threadId] = conversationId.split(THREAD_MARK);
  return { id, threadId };
}

export function conversationIdOf({ id, threadId }: MessageTarget): string {
  return threadId === undefined ? id : id + THREAD_MARK + threadId;
}

/** Reads `to` and `threadId`. A link copied from Teams has its id percent-encoded. */
export function resolveTarget(to: string, given: string | undefined): MessageTarget {
  const conversationId = to.startsWith("19%3") ? decodeURIComponent(to) : to;
  const { id, threadId: named } = splitConversationId(conversationId);
  const threadId = given ?? named;
  if (CHANNEL.test(id)) return { kind: threadId ? "thread" : "channel", id, threadId };
  if (threadId) throw invalid(`Only a channel has threads, and "${id}" is none.`);
  if (id.endsWith("@thread.v2")) return { kind: "group", id };
  if (/^(a|19):./.test(id) || isUser(id)) return { kind: "direct", id };
  throw invalid(
    `"${to}" is no Teams conversation. Give its id (a:… or 19:…), or a user's Microsoft Entra object id.`,
  );
}

function invalid(message: string): SendwellError {
  return new SendwellError("invalid_target", message);
}
