import { attachmentKind, commandOf } from "@sendwell/adapter-kit";
import type { InboundMessageEvent, MessageContent } from "sendwell/channel-outbound";
import { excerptKey, messageId } from "./names.ts";

const EXCERPT_LENGTH = 300;
const EXCERPT_KEPT_MS = 3_600_000;
// How a long message travels. The daemon puts it in the text, and still lists it as a file.
const LONG_TEXT = "text/x-signal-plain";

/** The daemon writes `null` for what it does not know. */
type Known = string | null;

interface Mention {
  number: Known;
  uuid: Known;
  start: number;
  length: number;
}

interface DataMessage {
  timestamp: number;
  message: Known;
  groupInfo?: { groupId: string; groupName: Known };
  mentions?: Mention[];
  attachments?: { id: string; contentType: Known; filename: Known; size: number | null }[];
  quote?: { id: number; authorNumber: Known; authorUuid: Known; text: Known };
  reaction?: {
    emoji: string;
    targetAuthorNumber: Known;
    targetAuthorUuid: Known;
    targetSentTimestamp: number;
    isRemove: boolean;
  };
}

/** One thing that the daemon received. */
export interface Envelope {
  sourceNumber: Known;
  sourceUuid: Known;
  sourceName: Known;
  dataMessage?: DataMessage;
}

/** A message or a reaction. Receipts, typing, edits and what the account's other devices send are none. */
export function toEvent(envelope: Envelope, account: string): InboundMessageEvent | undefined {
  const { sourceNumber, sourceUuid, sourceName, dataMessage: data } = envelope;
  const senderId = sourceUuid ?? sourceNumber;
  if (!data || !senderId) return undefined;
  const { groupInfo, quote, reaction, mentions = [] } = data;
  const attachments = (data.attachments ?? []).filter((file) => file.contentType !== LONG_TEXT);
  if (!data.message && !reaction && attachments.length === 0) return undefined;

  const idOf = (timestamp: number, number: Known, uuid: Known): string =>
    messageId(timestamp, number === account ? undefined : String(uuid ?? number));
  const text = withMentions(data.message ?? "", mentions, account);
  const message: MessageContent = {
    id: idOf(data.timestamp, sourceNumber, sourceUuid),
    target: groupInfo
      ? { kind: "group", id: groupInfo.groupId, label: groupInfo.groupName ?? undefined }
      : { kind: "direct", id: sourceNumber ?? senderId },
    sender: {
      id: senderId,
      name: sourceName || undefined,
      username: sourceNumber ?? undefined,
      isSelf: sourceNumber === account,
    },
    body: reaction ? undefined : { text },
    command: commandOf(text),
    attachments: attachments.map(({ id, contentType, filename, size }) => ({
      id,
      kind: attachmentKind(contentType ?? undefined),
      mimeType: contentType ?? undefined,
      filename: filename ?? undefined,
      size: size ?? undefined,
    })),
    relation: quote && {
      kind: "reply",
      replyToId: idOf(quote.id, quote.authorNumber, quote.authorUuid),
      quote: quote.text ?? undefined,
    },
    reaction: reaction && {
      emoji: reaction.emoji,
      removed: reaction.isRemove,
      messageId: idOf(
        reaction.targetSentTimestamp,
        reaction.targetAuthorNumber,
        reaction.targetAuthorUuid,
      ),
    },
    timestamp: data.timestamp,
    raw: envelope,
  };
  const addressed =
    quote?.authorNumber === account || mentions.some(({ number }) => number === account);
  // A quote carries its own copy of the words, and Signal has no history to read them from.
  const value = text.slice(0, EXCERPT_LENGTH).toWellFormed();
  const excerpt = { key: excerptKey(message.id), value, ttlMs: EXCERPT_KEPT_MS };
  return {
    type: "message",
    message,
    // A sender's number can become known between two deliveries, which changes the target.
    key: message.id,
    addressed,
    state: groupInfo && addressed ? [excerpt] : undefined,
  };
}

/** Each mention stands in the text as a placeholder. Ours is dropped where it opens the message. */
function withMentions(text: string, mentions: Mention[], account: string): string {
  let result = text;
  for (const { start, length, number, uuid } of mentions.toSorted((a, b) => b.start - a.start)) {
    const rest = result.slice(start + length);
    const opens = start === 0 && number === account;
    result = opens ? rest.trimStart() : `${result.slice(0, start)}@${number ?? uuid}${rest}`;
  }
  return result;
}
