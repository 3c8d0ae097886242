import { URL_REST } from "../parse/literal-rule.ts";
import { ZERO_WIDTH_SPACE } from "../tree.ts";

/** Keeps typed text from being read as markup. */
export interface Escaper {
  /** `isAlone` says that no marker of ours shares the block with this text. */
  text(text: string, isAlone: boolean): string;
  /** Disarms what would start a block, in a written paragraph. */
  lines(paragraph: string): string;
}

// Only what could be read as markup is escaped, so that notifications and search stay readable.
// Each pattern passes over bare URLs first, which an escape would break.
const BARE_URL = `https?${URL_REST}`;
const WORD = String.raw`[\p{L}\p{N}]`;
const MAYBE_SPECIAL = /[\\`*_~[\]<&|]/;
const COMMONMARK_SPECIAL = new RegExp(
  [
    BARE_URL,
    String.raw`\\(?![A-Za-z0-9 ])`,
    String.raw`(?<! )\*|\*(?! )`,
    `(?<!${WORD})_|_(?!${WORD})`,
    "[`~[\\]]",
    String.raw`<(?![\s@#:=])`,
    String.raw`&(?=#?\w{1,32};)`,
    String.raw`\|(?=\|)|(?<=\|)\|`,
  ].join("|"),
  "gu",
);
const MAYBE_BLOCK_START = /(?:^|\n)[\s\d#>+=|:*-]/;
const BLOCK_START =
  /^( {0,3})(?:(\d{1,9})(?=[.)](?:\s|$))|(?=[>|]|#+(?:\s|$)|[+*](?:\s|$)|-(?![\p{L}\p{N}])|=+\s*$|:-))/gmu;
const INDENT = /^(?: {4}| {0,3}\t)/gm;
const CHAT_SPECIAL = new RegExp(`${BARE_URL}|(?<!${WORD})[*_~](?=\\S)|\``, "gu");

export const ESCAPERS = {
  backslash: {
    text(text) {
      if (!MAYBE_SPECIAL.test(text)) return text;
      return text.replace(COMMONMARK_SPECIAL, (match) => (match.length > 1 ? match : `\\${match}`));
    },
    lines(paragraph) {
      if (!MAYBE_BLOCK_START.test(paragraph)) return paragraph;
      // No escape exists for an indent, which would start a code block.
      return paragraph.replace(BLOCK_START, "$1$2\\").replace(INDENT, "\u00a0".repeat(4));
    },
  },
  "zero-width": {
    text(text, isAlone) {
      if (!MAYBE_SPECIAL.test(text)) return text;
      return text.replace(CHAT_SPECIAL, (match) => {
        const hasNoPartner = isAlone && text.indexOf(match) === text.lastIndexOf(match);
        return match.length > 1 || hasNoPartner
          ? match
          : ZERO_WIDTH_SPACE + match + ZERO_WIDTH_SPACE;
      });
    },
    lines: (paragraph) => paragraph,
  },
  none: { text: (text) => text, lines: (paragraph) => paragraph },
} satisfies Record<string, Escaper>;

function longestBacktickRun(text: string): number {
  if (!text.includes("`")) return 0;
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

/** A CommonMark code span that can hold any text. */
export function codeSpan(text: string): string {
  const fence = "`".repeat(longestBacktickRun(text) + 1);
  const isPadded = text.startsWith(" ") && text.endsWith(" ") && text.trim() !== "";
  const pad = isPadded || text.startsWith("`") || text.endsWith("`") ? " " : "";
  return fence + pad + text + pad + fence;
}

/** A code block whose fence outgrows the backticks in it or, if `isFixed`, breaks them up. */
export function fenced(text: string, language: string, isFixed: boolean): string {
  const fence = "`".repeat(isFixed ? 3 : Math.max(3, longestBacktickRun(text) + 1));
  const body = isFixed ? text.replace(/``(?=`)/g, `\`\`${ZERO_WIDTH_SPACE}`) : text;
  return `${fence}${language}\n${body}\n${fence}`;
}
