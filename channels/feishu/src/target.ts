import { type MessageTarget, SendwellError } from "sendwell/channel-outbound";

/** A document whose comments are a conversation. */
export interface Document {
  type: string;
  token: string;
}

const RECEIVER_TYPES = [
  [/^oc_[\w-]+$/, "chat_id"],
  [/^ou_[\w-]+$/, "open_id"],
  [/^on_[\w-]+$/, "union_id"],
  [/^[^\s@]+@[^\s@]+$/, "email"],
] as const;

/** What Feishu calls this kind of id. */
export function receiverType(id: string): string | undefined {
  return RECEIVER_TYPES.find(([pattern]) => pattern.test(id))?.[1];
}

export function documentOf({ id }: Pick<MessageTarget, "id">): Document | undefined {
  const [, type, token] = /^doc:([a-z]+):(\w+)$/.exec(id) ?? [];
  return type && token ? { type, token } : undefined;
}

export function commentTarget({ type, token }: Document, commentId?: string): MessageTarget {
  return { kind: "group", id: `doc:${type}:${token}`, threadId: commentId };
}

/** A direct chat goes by its person's id, so that replies and `send({ to })` share one lane. */
export function chatTarget(
  chat: { id: string; isDirect: boolean; personId: string },
  threadId: string | undefined,
): MessageTarget {
  if (chat.isDirect) return { kind: "direct", id: chat.personId, threadId };
  return { kind: threadId ? "thread" : "group", id: chat.id, threadId };
}

/** Reads `to` and `threadId`. */
export function resolveTarget(to: string, threadId: string | undefined): MessageTarget {
  const document = documentOf({ id: to });
  if (document) return commentTarget(document, threadId);
  const type = receiverType(to);
  if (!type) {
    throw new SendwellError(
      "invalid_target",
      `"${to}" is no Feishu target. Give an id that starts with oc_, ou_ or on_, an email address, or doc:<type>:<token>.`,
    );
  }
  if (threadId !== undefined && !threadId.startsWith("om_")) {
    throw new SendwellError(
      "invalid_target",
      `threadId "${threadId}" must be the id of the topic's first message, which starts with om_.`,
    );
  }
  return chatTarget({ id: to, isDirect: type !== "chat_id", personId: to }, threadId);
}
