/** The reactions of Zalo's own picker, and the codes by which they travel. */
export const REACTION_CODES: ReadonlyMap<string, string> = new Map([
  ["👍", "/-strong"],
  ["❤️", "/-heart"],
  ["😆", ":>"],
  ["😮", ":o"],
  ["😭", ":-(("],
  ["😡", ":-h"],
]);

/** The emoji for a code. Any other code stands for itself. */
export function emojiOf(code: string): string {
  return [...REACTION_CODES].find(([, known]) => known === code)?.[0] ?? code;
}
