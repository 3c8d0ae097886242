import { createHmac, hash } from "node:crypto";
import type { HeldMessage, WebhookBuilder } from "@sendwell/testing";

export const SECRET = "a-bot-secret-of-at-least-forty-characters-0123";
export const BOT_NAME = "Helper";

export const hmac = (text: string, key = SECRET) =>
  createHmac("sha256", key).update(text).digest("hex");

/** What the ledger does not hold of a message. */
interface Stored {
  referenceId?: string;
  systemMessage?: string;
  parameters?: object;
  parent?: HeldMessage;
}

function actorOf({ from, senderId = "ada" }: HeldMessage) {
  if (from === "person") return { type: "users", id: senderId, name: "Ada" };
  const name = from === "self" ? BOT_NAME : "Other";
  return { type: "bots", id: `bot-${hash("sha1", name)}`, name: `${name} (Bot)` };
}

function contentOf({ id, text, media, raw }: HeldMessage, folder: string) {
  const [shared] = media ?? [];
  if (!shared?.bytes) return { message: text, parameters: (raw as Stored)?.parameters ?? [] };
  const { filename: name, mimeType: mimetype, bytes } = shared;
  const file = { type: "file", id, name, mimetype, size: `${bytes.length}`, path: folder + name };
  return { message: text || "{file}", parameters: { file } };
}

export function rowOf(held: HeldMessage): object {
  const { referenceId = "", systemMessage = "", parent } = (held.raw ?? {}) as Stored;
  const { message, parameters } = contentOf(held, "Talk/");
  const actor = actorOf(held);
  return {
    id: Number(held.id),
    token: held.conversationId,
    actorType: actor.type,
    actorId: actor.id,
    actorDisplayName: actor.name,
    timestamp: Math.floor(held.at / 1000),
    message,
    messageParameters: parameters,
    messageType: systemMessage ? "system" : "comment",
    systemMessage,
    referenceId,
    threadId: Number(held.threadId ?? parent?.id ?? held.id),
    isThread: held.threadId ? true : undefined,
    parent: parent && rowOf(parent),
  };
}

export function activityOf(held: HeldMessage) {
  const { parent, systemMessage } = (held.raw ?? {}) as Stored;
  const noteOf = (message: HeldMessage) => {
    const { type, id, name } = actorOf(message);
    const content = JSON.stringify(contentOf(message, ""));
    return {
      actor: { type: "Person", id: `${type}/${id}`, name },
      object: {
        type: "Note",
        id: message.id,
        name: "message",
        content,
        mediaType: "text/markdown",
      },
    };
  };
  const { actor, object } = noteOf(held);
  return {
    type: held.media || systemMessage ? "Activity" : "Create",
    actor,
    object: {
      ...object,
      threadId: held.threadId && Number(held.threadId),
      inReplyTo: parent && noteOf(parent),
    },
    target: { type: "Collection", id: held.conversationId, name: "Team" },
  };
}

export function signed(activity: object): WebhookBuilder {
  const body = JSON.stringify(activity);
  const random = hash("sha256", body);
  return (signature) => {
    const headers: Record<string, string> = { "x-nextcloud-talk-random": random };
    if (signature !== "missing") {
      const key = signature === "valid" ? SECRET : "another";
      headers["x-nextcloud-talk-signature"] = hmac(random + body, key);
    }
    return { body, headers };
  };
}

/** What a reader sees of Markdown, as far as escapes go. */
export const unescaped = (text: string) => text.replace(/\\([!-/:-@[-`{-~])/g, "$1");
