/** A phone number as people write it, as WhatsApp's digits. One with no country code is no number. */
export function phoneDigits(written: string): string | undefined {
  const digits = written.replace(/[\s().\p{Pd}\p{Cf}]/gu, "").replace(/^(\+|00)/, "");
  return /^[1-9]\d{6,14}$/.test(digits) ? digits : undefined;
}
