import { attachmentKind, commandOf, escapePattern } from "@sendwell/adapter-kit";
import type { InboundMessageEvent } from "sendwell/channel-outbound";
import type { Activity, Actor, ChatMessage, RichObjects } from "./protocol.ts";

/** What a webhook and a row of history both tell. */
interface Said {
  id: string;
  room: { id: string; name?: string };
  actor: Actor;
  message: string;
  parameters: RichObjects;
  parent?: { id: string; actor: Actor };
  threadId?: string | number;
  timestamp?: number;
  raw: unknown;
}

/** The message in a webhook, if it holds one. A shared file comes as a system message. */
export function fromActivity(activity: Activity, botName: string): InboundMessageEvent[] {
  const { type, actor, object, target: room } = activity;
  if ((type !== "Create" && type !== "Activity") || !object.content || !room) return [];
  const { message, parameters = {} } = JSON.parse(object.content);
  if (type === "Activity" && !parameters.file) return [];
  const { inReplyTo, threadId } = object;
  const parent = inReplyTo && { id: String(inReplyTo.object.id), actor: inReplyTo.actor };
  const id = String(object.id);
  const said = { id, room, actor, message, parameters, parent, threadId, raw: activity };
  return [toEvent(said, botName)];
}

/** The message in a row of history, if its webhook would have held one. */
export function fromRow(row: ChatMessage, token: string, botName: string): InboundMessageEvent[] {
  const isTalk = row.systemMessage === "" && row.messageType !== "comment_deleted";
  // No webhook holds a bot's message, and a shared poll or place comes as a system message.
  if (!isTalk || row.actorType === "bots" || row.messageParameters.object) return [];
  const said: Said = {
    id: String(row.id),
    room: { id: token },
    actor: actorOf(row),
    message: row.message,
    parameters: row.messageParameters,
    parent: row.parent && { id: String(row.parent.id), actor: actorOf(row.parent) },
    threadId: row.isThread ? row.threadId : undefined,
    timestamp: row.timestamp * 1000,
    raw: row,
  };
  return [toEvent(said, botName)];
}

function actorOf({ actorType, actorId, actorDisplayName }: Partial<ChatMessage>): Actor {
  return { id: `${actorType}/${actorId}`, name: actorDisplayName };
}

function toEvent(said: Said, botName: string): InboundMessageEvent {
  const { id, room, actor, parameters, parent, timestamp, raw } = said;
  const { file } = parameters;
  const written = textOf(said);
  const unnamed = written.replace(mentionOf(botName), "");
  const text = unnamed.trim();
  // A thread's first message stands in the room, and quoting it answers in the thread.
  const threadId =
    said.threadId && String(said.threadId) !== id ? String(said.threadId) : undefined;
  return {
    type: "message",
    // History can name a thread where the webhook did not.
    key: `${room.id}/${id}`,
    addressed: unnamed !== written || (parent && isBotNamed(parent.actor, botName)),
    message: {
      id,
      target: { kind: threadId ? "thread" : "group", id: room.id, threadId, label: room.name },
      sender: {
        ...actor,
        username: /^users\/(.+)/.exec(actor.id)?.[1],
        isBot: actor.id.startsWith("bots/"),
        isSelf: isBotNamed(actor, botName),
      },
      body: { text },
      command: commandOf(text),
      attachments: file && [
        {
          id,
          kind: attachmentKind(file.mimetype),
          filename: file.name,
          mimeType: file.mimetype,
          size: Number(file.size) || undefined,
        },
      ],
      relation: parent && { kind: "reply", replyToId: parent.id },
      timestamp,
      raw,
    },
  };
}

/** The text with its placeholders filled in. A file without a caption has none. */
function textOf({ message, parameters }: Said): string {
  if (parameters.file && message === "{file}") return "";
  return message.replace(/\{([\w-]+)\}/g, (placeholder, key: string) => {
    const object = Object.hasOwn(parameters, key) && parameters[key];
    if (!object) return placeholder;
    return key.startsWith("mention-") ? `@${object.name}` : object.name;
  });
}

/** Talk has no mention of a bot, so its name is looked for in the text. */
function mentionOf(botName: string): RegExp {
  const name = escapePattern(botName);
  return new RegExp(`(?<!\\S)@(?:"${name}"|${name}(?![\\p{L}\\p{N}_-]))[,:]? *`, "iu");
}

/** Only an administrator names a bot, so nobody else can pass for it. */
function isBotNamed({ id, name }: Actor, botName: string): boolean {
  const shown = name?.replace(/ \(Bot\)$/, "").toLowerCase();
  return id.startsWith("bots/") && shown === botName.toLowerCase();
}
