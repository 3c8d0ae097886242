import type { AnyMessageContent, WAMessageKey } from "baileys";
import type { MessageSendContext, RenderedUnit, UnitPayload } from "sendwell/channel-outbound";
import { jidOf } from "./address.ts";

/** A unit in Baileys' terms. `key` names the message that it acts on. */
export async function contentOf(
  ctx: MessageSendContext,
  { operation, payload }: RenderedUnit,
  key: WAMessageKey,
): Promise<AnyMessageContent> {
  const { text, poll, reaction, media: [file] = [] } = payload;
  if (operation === "delete") return { delete: key };
  if (reaction) return { react: { key, text: reaction.remove ? "" : reaction.emoji } };
  if (poll) {
    const selectableCount = poll.multiple ? 0 : 1;
    return { poll: { name: poll.question, values: poll.options, selectableCount } };
  }
  const mentions = mentionsOf(payload);
  if (!file) {
    // A link preview would make this process fetch whatever address the text names.
    return { text, mentions, linkPreview: null, ...(operation === "edit" && { edit: key }) };
  }

  const bytes = Buffer.from(await ctx.readMedia(file));
  const { kind, mimeType: mimetype, filename: fileName } = file;
  const common = { mimetype, mentions, caption: text || undefined };
  if (kind === "image" && mimetype !== "image/gif") return { ...common, image: bytes };
  if (kind === "video") return { ...common, video: bytes };
  if (kind === "voice" && /^audio\/(ogg|opus)/.test(mimetype)) {
    return { audio: bytes, mimetype: "audio/ogg; codecs=opus", ptt: true };
  }
  if (kind === "audio" || kind === "voice") return { audio: bytes, mimetype };
  return { ...common, document: bytes, fileName };
}

function mentionsOf({ text, allowMentions }: UnitPayload): string[] | undefined {
  if (!allowMentions) return undefined;
  return Array.from(text.matchAll(/(?<!\w)@(\d{7,15})\b/g), ([, id = ""]) => jidOf({ id }));
}
