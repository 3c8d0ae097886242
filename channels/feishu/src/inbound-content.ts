import type { MediaKind, MessageAttachment } from "sendwell/channel-outbound";

/** A received message's `content`, or one element of a post. */
interface Piece {
  tag?: string;
  text?: string;
  href?: string;
  user_id?: string;
  image_key?: string;
  file_key?: string;
  file_name?: string;
  title?: string;
  content?: Piece[][];
  name?: string;
  latitude?: string;
  longitude?: string;
}

const KINDS: Record<string, MediaKind> = {
  image: "image",
  img: "image",
  audio: "voice",
  media: "video",
  file: "file",
};

/** The words and files of a received message. Mentions stay as their `@_user_1` keys. */
export function readContent(
  messageId: string,
  type: string,
  json: string,
): { text?: string; attachments: MessageAttachment[] } {
  // Other types, such as forwarded chats, may not even hold JSON.
  if (!KINDS[type] && !["text", "post", "location"].includes(type)) return { attachments: [] };
  const parsed = JSON.parse(json);
  // A post may come wrapped in its language, as it is sent.
  const content: Piece = (type === "post" && !parsed.content && Object.values(parsed)[0]) || parsed;
  const lines = type === "post" ? (content.content ?? []) : [[{ ...content, tag: type }]];
  const written = [content.title, ...lines.map((line) => line.map(textOf).join(""))];
  return {
    text: written.join("\n").trim() || undefined,
    attachments: lines.flat().flatMap((piece) => attachmentOf(messageId, piece)),
  };
}

function textOf(piece: Piece): string {
  const { tag, text = "", href } = piece;
  if (tag === "at") return piece.user_id ?? "";
  if (tag === "location") return `${piece.name} (${piece.latitude}, ${piece.longitude})`;
  return href && href !== text ? `${text} (${href})` : text;
}

function attachmentOf(messageId: string, piece: Piece): MessageAttachment[] {
  const kind = KINDS[piece.tag ?? ""];
  const resource = kind === "image" ? `image/${piece.image_key}` : `file/${piece.file_key}`;
  return kind ? [{ kind, id: `${messageId}/${resource}`, filename: piece.file_name }] : [];
}
