/** A text as part of a regular expression, in which it matches only itself. Node 22 lacks `RegExp.escape`. */
export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}
