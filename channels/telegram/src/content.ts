import type { Message } from "grammy/types";
import type { MediaKind, MessageAttachment } from "sendwell/channel-outbound";

interface TelegramFile {
  file_id: string;
  file_name?: string;
  mime_type?: string;
  file_size?: number;
}

/** What a message says. A place, a contact or a poll is put in words; its details are in `raw`. */
export function textOf(message: Message): string | undefined {
  const { rich_message: rich, location, contact } = message;
  if (rich) return wordsOf(rich.blocks, "\n");
  if (location) return `geo:${location.latitude},${location.longitude}`;
  if (contact) return `${contact.first_name} ${contact.phone_number}`;
  const emoji = (message.sticker ?? message.dice)?.emoji;
  return message.text ?? message.caption ?? message.poll?.question ?? emoji;
}

/** A message holds one file at most: an album comes as several messages. */
export function attachmentsOf(message: Message): MessageAttachment[] | undefined {
  const largestPhoto = message.photo?.at(-1);
  const files: [MediaKind, TelegramFile | undefined][] = [
    ["image", largestPhoto ? { ...largestPhoto, mime_type: "image/jpeg" } : message.sticker],
    ["video", message.video ?? message.animation ?? message.video_note],
    ["audio", message.audio],
    ["voice", message.voice],
    ["file", message.document],
  ];
  for (const [kind, file] of files) {
    if (!file) continue;
    const { file_id: id, file_name: filename, mime_type: mimeType, file_size: size } = file;
    return [{ kind, id, filename, mimeType, size }];
  }
  return undefined;
}

/** The text in a rich message's tree: a line for each block or row, and cells side by side. */
function wordsOf(node: unknown, separator: string): string {
  if (typeof node === "string") return node;
  if (Array.isArray(node)) return node.map((child) => wordsOf(child, " | ")).join(separator);
  const { summary, text, expression, blocks, items, cells } = Object(node);
  const inline = [summary ?? text ?? expression ?? []].flat(Infinity);
  const lines = blocks ?? items ?? cells ?? [];
  return [inline.map((child) => wordsOf(child, "")).join(""), wordsOf(lines, "\n")]
    .filter(Boolean)
    .join("\n");
}
