import type { KnownBlock, MessageAttachment, PlainTextElement } from "@slack/web-api";
import type { RenderedButton, UnitPayload } from "sendwell/channel-outbound";
import { encode } from "./render.ts";

/** What a message shows. Beside blocks, `text` is only its notification. */
export interface Content {
  text: string;
  blocks?: KnownBlock[];
  attachments?: MessageAttachment[];
}

export function contentOf({ text, card, buttons, native, allowMentions }: UnitPayload): Content {
  if (native !== undefined) {
    // Only these three, so that native content cannot change where or as whom it is posted.
    const own = (Array.isArray(native) ? { blocks: native } : native) as Partial<Content> | null;
    return { text: own?.text ?? "", blocks: own?.blocks, attachments: own?.attachments };
  }
  const actions = buttons ? [actionsOf(buttons)] : [];
  if (card) return { text: encode(card.title), blocks: [...cardBlocks(card), ...actions] };
  if (!buttons) return { text };
  if (text === "") {
    return { text: encode(buttons.map(({ label }) => label).join(", ")), blocks: actions };
  }
  // Unless it is verbatim, a section turns a bare @here into a mention.
  const section = { type: "mrkdwn", text, verbatim: !allowMentions } as const;
  return { text, blocks: [{ type: "section", text: section }, ...actions] };
}

function cardBlocks({ title, text, fields, imageUrl }: UnitPayload["card"] & {}): KnownBlock[] {
  const blocks: KnownBlock[] = [{ type: "header", text: plain(title) }];
  if (text) blocks.push({ type: "section", text: plain(text) });
  if (fields?.length) {
    const pairs = fields.map(({ name, value }) => plain(`${name}\n${value}`));
    blocks.push({ type: "section", fields: pairs });
  }
  if (imageUrl) blocks.push({ type: "image", image_url: imageUrl, alt_text: title });
  return blocks;
}

function actionsOf(buttons: RenderedButton[]): KnownBlock {
  return {
    type: "actions",
    elements: buttons.map(({ label, token, url, style }, index) => ({
      type: "button",
      action_id: `sendwell_${index}`,
      text: plain(label),
      value: token,
      url,
      style,
    })),
  };
}

function plain(text: string): PlainTextElement {
  return { type: "plain_text", text };
}
