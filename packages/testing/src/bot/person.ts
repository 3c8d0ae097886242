import type { HeldMedia } from "@sendwell/channel-outbound/proofs";
import type { InboundMessageEvent, MessageSender } from "@sendwell/core";
import type { Ledger } from "../platform/ledger.ts";

/** Who speaks, and where. */
export interface SayOptions {
  /** A sender, or only its id. Default: `person`. */
  from?: string | MessageSender;
  /** The id of a group. Default: a direct chat, whose id is the sender's. */
  group?: string;
  threadId?: string;
  /** In a group, whether the bot is mentioned. Default: yes. */
  addressed?: boolean;
  attachment?: HeldMedia & { bytes: Uint8Array };
}

/** Adds a person's message to the ledger, and gives the event that tells a bot of it. */
export function spoken(ledger: Ledger, text: string, how: SayOptions): InboundMessageEvent {
  const { from = "person", group, threadId, addressed = true, attachment } = how;
  const sender = typeof from === "string" ? { id: from } : from;
  const conversationId = group ?? sender.id;
  const media = attachment && [attachment];
  const { id, at } = ledger.add({ conversationId, threadId, from: "person", text, media });
  const [, name, args = ""] = /^\/(\w+)\s*(.*)$/s.exec(text) ?? [];
  return {
    type: "message",
    addressed,
    message: {
      id,
      target: { kind: group === undefined ? "direct" : "group", id: conversationId, threadId },
      sender,
      body: { text },
      command: name === undefined ? undefined : { name, args },
      attachments: media?.map(({ kind = "file", filename, mimeType, bytes }) => ({
        ...{ id, kind, filename, mimeType },
        size: bytes.length,
      })),
      timestamp: at,
    },
  };
}

/** The event for a click on the newest button with this label in the person's conversation. */
export function clicked(ledger: Ledger, label: string, how: SayOptions): InboundMessageEvent {
  const event = spoken(ledger, "", how);
  const buttons = ledger
    .visible(event.message.target.id)
    .flatMap(({ id, buttons = [] }) => buttons.map((button) => ({ ...button, messageId: id })));
  const button = buttons.findLast((one) => one.label === label);
  if (button?.data) return { ...event, click: { token: button.data, messageId: button.messageId } };
  const labels = buttons.filter(({ data }) => data).map((one) => `"${one.label}"`);
  throw new Error(
    `There is no button "${label}" to click. There are: ${labels.join(", ") || "none"}.`,
  );
}
