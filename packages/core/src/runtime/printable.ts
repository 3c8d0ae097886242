// Control characters but the line feed and the tab, and the marks that reorder the text around them.
const ACTIVE = /[^\P{Cc}\n\t]|[\u2028-\u202e\u2066-\u2069]/gu;

/** Spells out whatever could act on a terminal. JSON stays valid, and keeps its meaning. */
export function printable(text: string): string {
  return text.replace(ACTIVE, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
