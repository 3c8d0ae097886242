import { attachmentKind } from "@sendwell/adapter-kit";
import type {
  InboundMessageEvent,
  MessageAttachment,
  MessageSender,
  MessageTarget,
} from "sendwell/channel-outbound";
import type { ChatMessage, ChatUser } from "./client.ts";
import { BUTTON_PARAMETER } from "./content.ts";

interface Space {
  name: string;
  displayName?: string;
  spaceType?: "SPACE" | "GROUP_CHAT" | "DIRECT_MESSAGE";
  spaceThreadingState?: string;
}

interface Place {
  space?: Space;
  message?: ChatMessage;
}

interface Interaction extends Place {
  type?: string;
  eventTime?: string;
  user?: ChatUser;
  common?: { invokedFunction?: string; parameters?: Record<string, string> };
}

/** An app that is built as a Workspace add-on gets the same facts in another shape. */
interface AddOnEvent {
  commonEventObject?: Interaction["common"];
  chat?: Pick<Interaction, "user" | "eventTime"> &
    Partial<Record<"messagePayload" | "appCommandPayload" | "buttonClickedPayload", Place>>;
}

// An app that is added by a mention gets that message with the news.
const SPOKEN = ["MESSAGE", "ADDED_TO_SPACE", "APP_COMMAND"];

/** What an interaction event means. Chat tells an app only of what is addressed to it. */
export function toEvents(body: Interaction & AddOnEvent): InboundMessageEvent[] {
  const { type = "", space, message, user, eventTime, common } = fromEitherShape(body);
  const isClick = type === "CARD_CLICKED";
  if (!space || !message || !(isClick || SPOKEN.includes(type))) return [];

  const { target, replyTarget } = placeOf(space, message);
  const event = { type: "message", addressed: true, replyTarget } as const;
  const timestamp = Date.parse(eventTime ?? "") || undefined;
  if (isClick) {
    const token = common?.parameters?.[BUTTON_PARAMETER];
    const id = [message.name, user?.name, eventTime].join("#");
    // A native card's own button has no token, and is the handler's to read.
    const own = token ? {} : { body: { text: common?.invokedFunction ?? "" }, raw: common };
    return [
      {
        ...event,
        // The answer to a click stays beside its button.
        replyTarget: undefined,
        click: token ? { token, messageId: message.name } : undefined,
        message: { id, target, sender: senderOf(user), timestamp, ...own },
      },
    ];
  }
  const replyToId = message.quotedMessageMetadata?.name;
  const content = {
    ...textOf(message),
    id: message.name,
    target,
    sender: senderOf(message.sender ?? user),
    attachments: message.attachment?.flatMap(toAttachment),
    relation: replyToId ? ({ kind: "reply", replyToId } as const) : undefined,
    timestamp,
    // An attachment's own addresses hold tokens.
    raw: { ...message, attachment: message.attachment?.map(withoutAddresses) },
  };
  return [{ ...event, message: content }];
}

function fromEitherShape(body: Interaction & AddOnEvent): Interaction {
  const { chat, commonEventObject: common } = body;
  if (!chat) return body;
  const { user, eventTime, messagePayload, appCommandPayload, buttonClickedPayload } = chat;
  const place = buttonClickedPayload ?? messagePayload ?? appCommandPayload;
  const type = buttonClickedPayload ? "CARD_CLICKED" : "MESSAGE";
  return { ...place, type, user, eventTime, common };
}

/** Every message has a thread, but only named spaces take replies in one. */
function placeOf(
  space: Space,
  message: ChatMessage,
): { target: MessageTarget; replyTarget?: MessageTarget } {
  const { name: id, displayName: label, spaceType, spaceThreadingState } = space;
  if (spaceType === "DIRECT_MESSAGE") return { target: { kind: "direct", id } };
  const group: MessageTarget = { kind: "group", id, label };
  const threadId = message.thread?.name;
  const hasThreads = spaceType !== "GROUP_CHAT" && spaceThreadingState !== "UNTHREADED_MESSAGES";
  if (!threadId || !hasThreads) return { target: group };
  const thread: MessageTarget = { ...group, kind: "thread", threadId };
  const isInThread = message.threadReply || spaceThreadingState === "GROUPED_MESSAGES";
  return isInThread ? { target: thread } : { target: group, replyTarget: thread };
}

function textOf(message: ChatMessage): Pick<InboundMessageEvent["message"], "body" | "command"> {
  const { text = "", argumentText, annotations } = message;
  const name = annotations?.find((one) => one.slashCommand)?.slashCommand?.commandName;
  if (!name) return { body: { text: (argumentText ?? text).trim() } };
  const command = { name: name.replace(/^\//, ""), args: argumentText?.trim() ?? "" };
  return { body: { text }, command };
}

function senderOf(user: ChatUser | undefined): MessageSender | undefined {
  if (!user) return undefined;
  return {
    id: user.name,
    name: user.displayName,
    username: user.email,
    isBot: user.type === "BOT",
  };
}

type ChatAttachment = NonNullable<ChatMessage["attachment"]>[number];

/** A Drive file is no attachment, since only the Drive API can read it. */
function toAttachment(file: ChatAttachment): MessageAttachment[] {
  const { contentName: filename, contentType: mimeType, attachmentDataRef } = file;
  const kind = attachmentKind(mimeType);
  return attachmentDataRef
    ? [{ kind, id: attachmentDataRef.resourceName, filename, mimeType }]
    : [];
}

function withoutAddresses(file: ChatAttachment): ChatAttachment {
  const { contentName, contentType, driveDataRef } = file;
  return { contentName, contentType, driveDataRef };
}
