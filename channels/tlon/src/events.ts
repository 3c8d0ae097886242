import { attachmentKind, commandOf } from "@sendwell/adapter-kit";
import type { InboundMessageEvent, MessageAttachment } from "sendwell/channel-outbound";
import { dotted, isChannel, targetOf } from "./names.ts";
import { authorOf, type Essay, type Post } from "./posts.ts";
import { blocksOf, readStory } from "./story.ts";

/** Someone else's message. Notebooks and galleries are not chats, and give none. */
export function toEvent(post: Post, ownShip: string): InboundMessageEvent | undefined {
  const { place, id, threadId, essay } = post;
  if (isChannel(place) && !place.startsWith("chat/")) return undefined;
  if (essay.kind === "/chat/notice") return undefined;
  const blocks = blocksOf(essay.content);
  const { text: written, ships } = readStory(essay.content);
  const text = written.replace(new RegExp(`^\\s*${ownShip}(?![\\w-])[\\s:,]*`), "");
  const attachments = [
    ...blocks.flatMap(({ image }) => (image ? [{ kind: "image" as const, id: image.src }] : [])),
    ...filesOf(essay),
  ];
  if (written === "" && attachments.length === 0) return undefined;

  const cite = blocks.find((block) => block.cite?.chan?.nest === place)?.cite?.chan;
  const citedId = cite && /\d[\d.]*$/.exec(cite.where)?.[0];
  const profile = typeof essay.author === "string" ? undefined : essay.author;
  // A ship stores whatever author a DM claims. Only the ship that it came from is proven.
  const senderId = place.startsWith("~") ? place : authorOf(essay);
  return {
    type: "message",
    addressed: ships.includes(ownShip),
    message: {
      id,
      target: targetOf(place, threadId),
      sender: { id: senderId, name: profile?.nickname ?? undefined, isBot: !!profile },
      body: { text },
      command: commandOf(text),
      attachments,
      relation: citedId ? { kind: "reply", replyToId: dotted(citedId) } : undefined,
      timestamp: post.arrivedAt,
      raw: essay,
    },
  };
}

/** Files, videos and voice memos are listed in the blob, where a sender can write anything. */
function filesOf({ blob }: Essay): MessageAttachment[] {
  const textOf = (value: unknown): string | undefined =>
    typeof value === "string" ? value : undefined;
  try {
    const entries: Record<string, unknown>[] = JSON.parse(blob ?? "[]");
    return entries.flatMap((entry) => {
      const [id, mimeType] = [textOf(entry.fileUri), textOf(entry.mimeType)];
      const kind = entry.type === "voicememo" ? "voice" : attachmentKind(mimeType);
      return id ? [{ id, kind, mimeType, filename: textOf(entry.name) }] : [];
    });
  } catch {
    return [];
  }
}
