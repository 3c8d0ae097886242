const CLOSING_MARKERS = "*_~`\\ \n";

/**
 * For a native stream whose text may only grow: Markdown without the markers at its end, which may
 * only close what is still being written.
 */
export function withoutClosers(markdown: string): string {
  let end = markdown.length;
  while (end > 1 && CLOSING_MARKERS.includes(markdown.charAt(end - 1))) end--;
  return markdown.slice(0, end);
}
