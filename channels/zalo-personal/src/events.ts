import { commandOf } from "@sendwell/adapter-kit";
import type { InboundMessageEvent, MediaKind } from "sendwell/channel-outbound";
import type { Message, Quotable, Reaction, RichContent } from "./library.ts";
import { targetOf } from "./options.ts";
import { quoteEntry } from "./quotes.ts";
import { emojiOf } from "./reactions.ts";

const FILE_KINDS: Readonly<Record<string, MediaKind>> = {
  "chat.photo": "image",
  "chat.gif": "image",
  "chat.doodle": "image",
  "chat.video.msg": "video",
  "chat.voice": "voice",
  "share.file": "file",
};

/** A message as an event, with what is needed to quote it. */
export function fromMessage(message: Message, ownId: string): InboundMessageEvent {
  const { threadId, type, isSelf, data } = message;
  const target = targetOf(threadId, type === 1);
  const { title = "", href } = readableOf(data);
  const kind = FILE_KINDS[data.msgType];
  // The title is a photo's caption, a link's text or a file's name.
  const filename = kind === "file" ? title : undefined;
  const written = filename === undefined ? title : "";
  const own = data.mentions?.find(({ uid }) => uid === ownId);
  const text = own
    ? (written.slice(0, own.pos) + written.slice(own.pos + own.len).trimStart()).trim()
    : written;
  return {
    type: "message",
    addressed: own !== undefined || data.quote?.ownerId === ownId,
    // A recall, a call, a sticker or a group's own notice.
    unreadable: !written && !(kind && href),
    state: [quoteEntry(target, data)],
    message: {
      id: data.msgId,
      target,
      sender: { id: data.uidFrom, name: data.dName, isSelf },
      body: { text },
      command: commandOf(text),
      attachments: kind && href ? [{ kind, id: href, filename }] : undefined,
      relation: data.quote
        ? { kind: "reply", replyToId: String(data.quote.globalMsgId) }
        : undefined,
      timestamp: Number(data.ts),
      raw: data,
    },
  };
}

/** What a person wrote or shared. Other kinds have titles too: a call's is `sendBubbleMessage`. */
function readableOf({ content, msgType }: Quotable): RichContent {
  if (typeof content === "string") return { title: content };
  if (content?.action === "recommened.link") {
    return { title: content.title || content.href };
  }
  return (msgType === "webchat" || msgType in FILE_KINDS ? content : undefined) ?? {};
}

/** A reaction as an event. One that is taken back does not say which it was. */
export function fromReaction({ data, threadId, isGroup, isSelf }: Reaction): InboundMessageEvent {
  const { rIcon: code, rMsg: subjects } = data.content;
  return {
    type: "message",
    message: {
      id: data.msgId,
      target: targetOf(threadId, isGroup),
      sender: { id: data.uidFrom, name: data.dName, isSelf },
      reaction: { emoji: emojiOf(code), messageId: String(subjects[0]?.gMsgID), removed: !code },
      timestamp: Number(data.ts),
      raw: data,
    },
  };
}
