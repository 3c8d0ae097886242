import { createHmac } from "node:crypto";
import type { MessageTarget, RenderedButton, UnitPayload } from "sendwell/channel-outbound";
import type { Settings } from "./options.ts";
import type { Click } from "./protocol.ts";
import { rewrite } from "./render.ts";

/** What a post shows. Cards and buttons are what Mattermost calls message attachments. */
export interface Content {
  message: string;
  attachments?: unknown[];
}

/** `groups` are the user groups that it names and must not ping. */
export function contentOf(
  payload: UnitPayload,
  target: MessageTarget,
  settings: Settings,
  groups: string[],
): Content {
  const { text, card, buttons = [], native, allowMentions = false } = payload;
  if (native !== undefined) {
    // Only these two, so that native content cannot change where or as whom it is posted.
    const own = (
      Array.isArray(native) ? { attachments: native } : native
    ) as Partial<Content> | null;
    return { message: own?.message ?? "", attachments: own?.attachments };
  }
  const message =
    groups.length > 0 ? rewrite(text, { format: "markdown", allowMentions }, groups) : text;
  if (!card && buttons.length === 0) return { message };

  // An attachment's texts are read as Markdown, and searched for mentions.
  const literal = (typed = ""): string =>
    rewrite(typed, { format: "plain", allowMentions }, groups);
  // A button cannot open an address.
  const links = buttons.flatMap(({ label, url }) =>
    url ? `[${literal(label)}](<${new URL(url).href}>)` : [],
  );
  const attachment = {
    fallback: literal(card?.title ?? buttons.map(({ label }) => label).join(", ")),
    title: literal(card?.title),
    text: [literal(card?.text), ...links].filter(Boolean).join("\n"),
    fields: card?.fields?.map(({ name, value }) => ({ title: name, value: literal(value) })),
    image_url: card?.imageUrl,
    actions: actionsOf(buttons, target, settings),
  };
  return { message, attachments: [attachment] };
}

/**
 * The server signs nothing, but hides a button's context from every client and hands it back with
 * a click. So the context carries our own signature.
 */
export function signButton(
  { token: key }: Settings,
  channelId: string,
  { token, root_id }: Omit<Click["context"], "signature">,
): string {
  const signed = JSON.stringify(["click", channelId, root_id, token]);
  return createHmac("sha256", key).update(signed).digest("base64url");
}

function actionsOf(buttons: RenderedButton[], target: MessageTarget, settings: Settings): object[] {
  return buttons.flatMap(({ label, token, style }, index) => {
    if (!token) return [];
    const button = { token, root_id: target.threadId ?? "" };
    const context = { ...button, signature: signButton(settings, target.id, button) };
    const integration = { url: settings.clickUrl, context };
    // The id is part of a route that takes only letters and digits.
    return { id: `button${index}`, type: "button", name: label, style, integration };
  });
}
