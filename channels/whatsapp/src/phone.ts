import { phoneNumber } from "@sendwell/adapter-kit";

/** A phone number as WhatsApp's digits. Its own ids have no plus, so that may be left out. */
export function phoneDigits(written: string): string | undefined {
  return phoneNumber(written.replace(/^[\s(\p{Cf}]*(\+|00)?/u, "+"))?.slice(1);
}
