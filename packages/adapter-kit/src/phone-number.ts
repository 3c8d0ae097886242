/** A number with its country code as people write it, such as `+1 (555) 010-0199`, in E.164 form. */
export function phoneNumber(text: string): string | undefined {
  // Contact apps copy invisible direction marks with a number.
  const number = text.replace(/[\s().\p{Pd}\p{Cf}]/gu, "");
  return /^\+[1-9]\d{6,14}$/.test(number) ? number : undefined;
}
