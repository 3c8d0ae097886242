import {
  type MessageReceipt,
  type ReceiptPart,
  SendwellError,
  type UnitDraft,
  type UnitOperation,
} from "@sendwell/core";
import { checkPayloads, hasExtras, invalidMessage } from "../compose/payloads.ts";
import { editInto, isEditable, removal } from "../compose/replace.ts";
import type { MessageContentInput } from "../compose/request.ts";
import { platformId } from "../compose/target.ts";
import { draft, renderText, textOptions } from "../compose/units.ts";
import type { Sender } from "../delivery/sender.ts";
import type { Submission } from "./submission.ts";

// Edits, deletes and reactions are intents too, so they are as durable and as ordered as sends.

type Revision = Pick<Submission, "payloads" | "plan" | "render">;

export function editOf(
  sender: Sender,
  receipt: MessageReceipt,
  content: MessageContentInput,
): Revision {
  const parts = partsWithIds(sender, receipt, "edit");
  const texts = parts.filter(({ kind }) => isEditable(kind));
  const caption = texts.length === 0 ? sender.adapter.render?.media?.caption : undefined;
  const subjects = caption
    ? parts.filter(({ kind }) => kind === "media" || kind === "voice").slice(0, 1)
    : texts;
  const payloads = checkPayloads(content);
  if (subjects.length === 0) throw invalidMessage("This message has no text that could be edited.");
  if (payloads.some(({ media, poll }) => media.length > 0 || poll)) {
    throw invalidMessage("An edit cannot add files or a poll. Send them as a new message.");
  }
  if (!payloads.some((payload) => payload.text.trim() !== "" || hasExtras(payload))) {
    throw invalidMessage("An edit cannot be empty. To remove the message, delete it.");
  }
  return {
    payloads,
    render: (final) =>
      caption &&
      final
        .flatMap((payload) => renderText(caption, payload.text, textOptions(payload)))
        .map((part, index) =>
          draft(index === 0 ? (subjects[0] as ReceiptPart).kind : "text", part),
        ),
    plan: (units) => {
      const surplus = units.length > 0 ? subjects.slice(units.length) : [];
      if (surplus.length > 0) requireOperation(sender, "delete");
      return {
        units: [...editInto(subjects, units), ...surplus.map((part) => removal(part, true))],
        keptParts: receipt.parts.filter((part) => !subjects.includes(part)),
      };
    },
  };
}

export function deleteOf(sender: Sender, receipt: MessageReceipt): Revision {
  const units = partsWithIds(sender, receipt, "delete").map((part) => removal(part, true));
  return { payloads: [], plan: () => ({ units }) };
}

export function reactionOf(
  sender: Sender,
  messageId: unknown,
  reaction: { emoji: string; remove?: boolean },
): Revision {
  requireOperation(sender, "react");
  const emoji = typeof reaction.emoji === "string" ? reaction.emoji.trim() : "";
  if (emoji === "" || emoji.length > 100) throw invalidMessage("A reaction needs one emoji.");
  const unit: UnitDraft = {
    ...draft("reaction", { text: "", reaction: { emoji, remove: reaction.remove } }),
    operation: "react",
    subject: {
      platformMessageId: platformId("The message's id", messageId),
      index: 0,
      kind: "text",
    },
  };
  return { payloads: [], plan: () => ({ units: [unit] }) };
}

function partsWithIds(
  sender: Sender,
  receipt: MessageReceipt,
  operation: "edit" | "delete",
): ReceiptPart[] {
  requireOperation(sender, operation);
  const { parts } = receipt;
  if (parts?.length > 0 && parts.every((part) => part.platformMessageId !== undefined))
    return parts;
  throw invalidMessage(`This receipt lacks the platform's message ids, which ${operation} needs.`);
}

function requireOperation(sender: Sender, operation: Exclude<UnitOperation, "send">): void {
  if (sender.adapter.send[operation]) return;
  throw new SendwellError("unsupported", `The channel "${sender.adapter.id}" cannot ${operation}.`);
}
