import { type MessageTarget, SendwellError } from "sendwell/channel-outbound";
import { phoneDigits } from "../phone.ts";

const PHONE_SERVER = "@s.whatsapp.net";

/** A JID as an id: without its device, and for a phone number only the digits. */
export function idOf(jid: string): string {
  return jid.replace(/:\d+@/, "@").replace(PHONE_SERVER, "");
}

export function jidOf({ id }: Pick<MessageTarget, "id">): string {
  return id.includes("@") ? id : id + PHONE_SERVER;
}

/** Reads `to`. */
export function resolveTarget(to: string): MessageTarget {
  if (/^[\d-]+@g\.us$/.test(to)) return { kind: "group", id: to };
  const id = /^[\d:]+@lid$/.test(to) ? idOf(to) : phoneDigits(idOf(to));
  if (id) return { kind: "direct", id };
  throw new SendwellError(
    "invalid_target",
    `"${to}" is no WhatsApp chat. Give a phone number with its country code, or an id that ends in @g.us or @lid.`,
  );
}
