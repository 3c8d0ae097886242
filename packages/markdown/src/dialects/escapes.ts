import { URL_REST } from "../parse/literal-rule.ts";
import { ZERO_WIDTH_SPACE } from "../tree.ts";

/** Keeps typed text from being read as markup. */
export interface Escaper {
  /** Whether the platform reads markers by CommonMark's rules. */
  isCommonMark: boolean;
  /** Writes one punctuation mark so that it starts nothing. */
  character(character: string): string;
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
  /^( {0,3}(?:\d{1,9}(?=[.)](?:\s|$))|(?=[>|]|#+(?:\s|$)|[+*](?:\s|$)|-(?![\p{L}\p{N}])|=+\s*$|:-)))(.)/gmu;
const INDENT = /^(?: {4}| {0,3}\t)/gm;
const CHAT_SPECIAL = new RegExp(`${BARE_URL}|(?<!${WORD})[*_~](?=\\S)|\``, "gu");
const CHAT_SPECIAL_IN_WORDS = new RegExp(`${BARE_URL}|[*_~](?=\\S)|\``, "gu");

const withBackslash = (character: string): string => `\\${character}`;
const asEntity = (character: string): string => `&#${character.charCodeAt(0)};`;

const NO_ESCAPER: Escaper = {
  isCommonMark: false,
  text: (text) => text,
  lines: (paragraph) => paragraph,
  character: withBackslash,
};

/** The escaper for a dialect's `escape` and `markersInWords`. */
export function escaperFor(
  way: "backslash" | "entity" | "zero-width" | "none",
  markersInWords: boolean,
): Escaper {
  if (way === "none") return NO_ESCAPER;
  if (way === "zero-width") return zeroWidth(markersInWords ? CHAT_SPECIAL_IN_WORDS : CHAT_SPECIAL);
  return commonMark(way === "entity" ? asEntity : withBackslash);
}

function commonMark(character: Escaper["character"]): Escaper {
  return {
    isCommonMark: true,
    character,
    text(text) {
      if (!MAYBE_SPECIAL.test(text)) return text;
      return text.replace(COMMONMARK_SPECIAL, (match) =>
        match.length > 1 ? match : character(match),
      );
    },
    lines(paragraph) {
      if (!MAYBE_BLOCK_START.test(paragraph)) return paragraph;
      const escaped = paragraph.replace(BLOCK_START, (_, lead, mark) => lead + character(mark));
      // No escape exists for an indent, which would start a code block.
      return escaped.replace(INDENT, "\u00a0".repeat(4));
    },
  };
}

function zeroWidth(special: RegExp): Escaper {
  return {
    ...NO_ESCAPER,
    text(text, isAlone) {
      if (!MAYBE_SPECIAL.test(text)) return text;
      return text.replace(special, (match) => {
        const hasNoPartner = isAlone && text.indexOf(match) === text.lastIndexOf(match);
        return match.length > 1 || hasNoPartner
          ? match
          : ZERO_WIDTH_SPACE + match + ZERO_WIDTH_SPACE;
      });
    },
  };
}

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
