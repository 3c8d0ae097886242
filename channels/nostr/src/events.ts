import { attachmentKind } from "@sendwell/adapter-kit";
import { npubEncode } from "nostr-tools/nip19";
import type { InboundMessageEvent, MessageContent } from "sendwell/channel-outbound";
import { KIND, type Letter, tagOf } from "./envelope.ts";
import { type LastHeard, lastHeardKey } from "./peers.ts";

/** A tag inside the encryption, which keeps two bots without profiles from answering each other. */
export const SENT_BY_A_BOT = ["bot", "sendwell"];

// NIP-25 spells a like and a dislike without an emoji.
const VOTES = new Map([
  ["+", "👍"],
  ["", "👍"],
  ["-", "👎"],
]);

/** What a person's public profile says. */
export type Profile = { name?: string; isBot: boolean };

/** Reads a kind 0 event's content, which may be anything. */
export function readProfile(content = "{}"): Profile {
  try {
    const { name, bot } = JSON.parse(content);
    return { name: typeof name === "string" ? name.slice(0, 200) : undefined, isBot: bot === true };
  } catch {
    return { isBot: false };
  }
}

export function toEvent(letter: Letter, profile: Profile): InboundMessageEvent | undefined {
  const { id, pubkey, kind, created_at: createdAt } = letter;
  const content = contentOf(letter);
  if (!content) return undefined;
  const heard: LastHeard = { scheme: kind === KIND.legacyMessage ? "nip04" : "nip17", createdAt };
  return {
    type: "message",
    state: [{ key: lastHeardKey(pubkey), value: heard }],
    message: {
      ...content,
      id,
      target: { kind: "direct", id: pubkey },
      sender: {
        id: pubkey,
        username: npubEncode(pubkey),
        name: profile.name,
        isBot: profile.isBot || tagOf(letter, "bot") !== undefined,
      },
      timestamp: createdAt * 1000,
      raw: letter,
    },
  };
}

function contentOf(letter: Letter): Partial<MessageContent> | undefined {
  const { kind, content } = letter;
  const replyToId = letter.tags.findLast(([name]) => name === "e")?.[1];
  const relation = replyToId ? ({ kind: "reply", replyToId } as const) : undefined;
  if (kind === KIND.message || kind === KIND.legacyMessage)
    return { body: { text: content }, relation };
  if (kind === KIND.reaction && replyToId)
    return { reaction: { emoji: VOTES.get(content) ?? content, messageId: replyToId } };
  if (kind !== KIND.file) return undefined;
  const mimeType = tagOf(letter, "file-type");
  const size = Number(tagOf(letter, "size")) || undefined;
  return {
    relation,
    attachments: [{ kind: attachmentKind(mimeType), id: content, mimeType, size }],
  };
}
