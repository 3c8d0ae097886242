import type { Token } from "markdown-it";

const MARKERS_ONLY = /^[\s>#*_~`=+-]*$/;
const TABLE_START = /(?:^|\n)\|[^\n]*(?:\n[|:\- ]*)?$/;
const OPEN_LINK = /!?\[([^[\]\n]{0,300})(?:\]\([^)\n]{0,2000}|\])?$/;
const DELIMITERS = /\\[\s\S]|`+|\*+|_+|~~+/g;
const WORD = /[A-Za-z0-9]/;

/** Hides a last line that holds only markers, since what they mean is not yet known. */
export function withoutBareMarkers(source: string): string {
  const lineStart = source.lastIndexOf("\n") + 1;
  return MARKERS_ONLY.test(source.slice(lineStart)) ? source.slice(0, lineStart) : source;
}

/** Closes or hides the half-written markup in the last of the block tokens. */
export function finishLastBlock(tokens: Token[], source: string): void {
  const index = tokens.findLastIndex(
    (token) => token.nesting === 0 && (token.type !== "inline" || token.content !== ""),
  );
  const last = tokens[index];
  if (last?.type === "fence" && last.content === "") last.info = "";
  if (last?.type !== "inline" || source.endsWith("\n\n")) return;
  const isParagraph = tokens[index - 1]?.type === "paragraph_open";
  const content = isParagraph ? last.content.replace(TABLE_START, "") : last.content;
  last.content = finishInline(content);
  if (isParagraph && last.content === "") tokens.splice(index - 1, 3);
}

function finishInline(content: string): string {
  const { code } = findOpen(content);
  const text = code ? content : content.replace(OPEN_LINK, hideLink);
  const end = trimMarkers(text, code ? "`" : "*_~`");
  // Markers at the very end are dropped and written afresh, because they may be half a closer.
  const open = findOpen(end);
  const closers = (open.code ?? "") + open.styles.reverse().join("");
  return closers === "" && WORD.test(end.at(-1) ?? "") && text.endsWith("_") ? text : end + closers;
}

function hideLink(match: string, label: string, offset: number, text: string): string {
  const isIndex = WORD.test(text.charAt(offset - 1)) && match.startsWith("[");
  return isIndex || match.endsWith("]") ? match : label;
}

function trimMarkers(text: string, markers: string): string {
  let end = text.length;
  while (end > 0 && `${markers} \n`.includes(text.charAt(end - 1))) end--;
  return text.slice(0, text[end - 1] === "\\" && text[end] !== "`" ? end + 1 : end);
}

/** The code span and the styles that are open at the end of a text. */
function findOpen(text: string): { code: string | undefined; styles: string[] } {
  const styles: string[] = [];
  let code: string | undefined;
  const pattern = new RegExp(DELIMITERS);
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const [run] = match;
    if (code) {
      if (run === code) code = undefined;
      else if (run[0] === "\\") pattern.lastIndex--;
    } else if (run[0] === "`") {
      code = run;
    } else if (run[0] !== "\\") {
      track(styles, run, text[match.index - 1] ?? " ", text[pattern.lastIndex] ?? " ");
    }
  }
  return { code, styles };
}

function track(styles: string[], run: string, before: string, after: string): void {
  let rest = run;
  while (/\S/.test(before) && !(run[0] === "_" && WORD.test(after))) {
    const top = styles.at(-1);
    if (!top || !rest || top[0] !== run[0]) break;
    styles.pop();
    if (top.length > rest.length) styles.push(top.slice(rest.length));
    rest = rest.slice(top.length);
  }
  if (rest === run && /\S/.test(after) && !/[A-Za-z0-9/.]/.test(before)) styles.push(run);
}
