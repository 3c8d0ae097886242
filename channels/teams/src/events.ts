import type {
  InboundMessageEvent,
  MessageAttachment,
  MessageContent,
  MessageTarget,
} from "sendwell/channel-outbound";
import { BUTTON_FIELD } from "./content.ts";
import { reactionEmoji } from "./reactions.ts";
import { splitConversationId } from "./target.ts";

const SHARED_FILE = "application/vnd.microsoft.teams.file.download.info";
// SharePoint's links lapse well before this.
const LINK_KEPT_MS = 24 * 3_600_000;

interface Account {
  id: string;
  name?: string;
  aadObjectId?: string;
}

interface Attachment {
  contentType?: string;
  contentUrl?: string;
  name?: string;
  content?: { downloadUrl?: string };
}

/** The fields of an activity that are read. */
export interface Activity {
  type: string;
  id: string;
  channelId: string;
  serviceUrl: string;
  timestamp?: string;
  from: Account;
  recipient: Account;
  conversation: { id: string; conversationType?: string; name?: string };
  channelData?: { team?: { id: string } };
  text?: string;
  /** What a card submitted. */
  value?: Record<string, unknown>;
  replyToId?: string;
  entities?: {
    type: string;
    text?: string;
    mentioned?: Account;
    quotedReply?: { messageId: string };
  }[];
  attachments?: Attachment[];
  reactionsAdded?: { type: string }[];
  reactionsRemoved?: { type: string }[];
}

/** What an activity means. Edits, deletions and changes of members start no turn. */
export function toEvents(activity: Activity): InboundMessageEvent[] {
  if (activity.type === "message") return [messageEvent(activity)];
  return activity.type === "messageReaction" ? reactionEvents(activity) : [];
}

function messageEvent(activity: Activity): InboundMessageEvent {
  const { value, replyToId, recipient, entities = [] } = activity;
  const base = baseOf(activity);
  const token = value?.[BUTTON_FIELD];
  if (typeof token === "string") {
    return { type: "message", click: { token, messageId: replyToId }, message: base };
  }
  const quoted = entities.find(({ quotedReply }) => quotedReply)?.quotedReply?.messageId;
  const { attachments, state } = filesOf(activity);
  return {
    type: "message",
    // Any other value is from a native card, and is the handler's to read.
    addressed: Boolean(value) || entities.some(({ mentioned }) => mentioned?.id === recipient.id),
    state,
    message: {
      ...base,
      body: { text: textOf(activity) },
      attachments,
      relation: quoted ? { kind: "reply", replyToId: quoted } : undefined,
    },
  };
}

function reactionEvents(activity: Activity): InboundMessageEvent[] {
  const { reactionsAdded = [], reactionsRemoved = [], replyToId: messageId } = activity;
  if (!messageId) return [];
  const base = baseOf(activity);
  const changes = [
    ...reactionsAdded.map(({ type }) => ({ emoji: reactionEmoji(type), messageId })),
    ...reactionsRemoved.map(({ type }) => ({
      emoji: reactionEmoji(type),
      messageId,
      removed: true,
    })),
  ];
  return changes.map((reaction, index) => ({
    type: "message",
    // The activity's id may be that of the message, and so the same for every reaction to it.
    key: [base.target.id, base.id, activity.from.id, activity.timestamp, index].join("/"),
    message: { ...base, reaction },
  }));
}

function baseOf(activity: Activity): MessageContent {
  const { id, from, recipient, timestamp = "" } = activity;
  // An attachment's address may hold a token.
  const { attachments: _, ...raw } = activity;
  const isBot = from.id.startsWith("28:");
  return {
    id,
    target: targetOf(activity),
    // Teams' own id differs from bot to bot, and an administrator cannot look it up.
    sender: {
      id: from.aadObjectId ?? from.id,
      name: from.name,
      isBot,
      isSelf: from.id === recipient.id,
    },
    timestamp: Date.parse(timestamp) || undefined,
    raw,
  };
}

function targetOf({ conversation, channelData }: Activity): MessageTarget {
  const { id, threadId } = splitConversationId(conversation.id);
  if (conversation.conversationType === "personal") return { kind: "direct", id };
  if (conversation.conversationType !== "channel")
    return { kind: "group", id, label: conversation.name };
  return { kind: threadId ? "thread" : "channel", id, threadId, spaceId: channelData?.team?.id };
}

/** What was said, without the mention that called the bot. Other mentions become `@name`. */
function textOf({ text = "", entities = [], recipient }: Activity): string {
  const own = entities.find(({ mentioned }) => mentioned?.id === recipient.id)?.text;
  return (own ? text.replace(own, "") : text)
    .replace(/<quoted messageId="[^"]*"\/>/g, "")
    .replace(/<at>([^<]*)<\/at>/g, "@$1")
    .replaceAll("&nbsp;", " ")
    .trim();
}

/** A shared file's link lets anyone in, so it goes to private state. A picture's needs our token. */
function filesOf(
  activity: Activity,
): Pick<InboundMessageEvent, "state"> & Pick<MessageContent, "attachments"> {
  const attachments: MessageAttachment[] = [];
  const state: InboundMessageEvent["state"] = [];
  for (const { contentType, contentUrl, content, name: filename } of activity.attachments ?? []) {
    if (contentType === SHARED_FILE && content?.downloadUrl) {
      const id = `file/${activity.conversation.id}/${activity.id}/${attachments.length}`;
      state.push({ key: id, value: content.downloadUrl, ttlMs: LINK_KEPT_MS });
      attachments.push({ kind: "file", id, filename });
    } else if (contentType?.startsWith("image/") && contentUrl) {
      const mimeType = contentType === "image/*" ? undefined : contentType;
      attachments.push({ kind: "image", id: contentUrl, filename, mimeType });
    }
  }
  return { attachments: attachments.length > 0 ? attachments : undefined, state };
}
