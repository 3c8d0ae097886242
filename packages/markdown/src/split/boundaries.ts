import type { Block } from "../tree.ts";
import { type Document, dividedAt, firstEndingAfter } from "./document.ts";

/** Whether a part may end at an offset. */
export type Boundary = (document: Document, offset: number) => boolean;

const NEWLINE = 10;
const SPACE = 32;
const FULL_WIDTH_STOPS = "。！？";
const STOPS = ".!?…؟।";

function isSpaceAt(text: string, offset: number): boolean {
  return text.charCodeAt(offset) === SPACE || text.charCodeAt(offset) === NEWLINE;
}

function isTitle(block: Block): boolean {
  if (block.type !== "paragraph") return block.type === "heading";
  return block.children.length === 1 && block.children[0]?.type === "bold";
}

export const endsBlock: Boundary = ({ text, blocks }, offset) => {
  if (text.charCodeAt(offset) !== NEWLINE) return false;
  const block = blocks[firstEndingAfter(blocks, offset - 1)];
  return block?.end === offset && !isTitle(block.node as Block);
};

export const endsLine: Boundary = ({ text }, offset) => text.charCodeAt(offset) === NEWLINE;

export const endsSentence: Boundary = (document, offset) => {
  const { text } = document;
  if (text.charCodeAt(offset) === SPACE) return STOPS.includes(text.charAt(offset - 1));
  if (text.charCodeAt(offset - 1) > 0x3000 && FULL_WIDTH_STOPS.includes(text.charAt(offset - 1))) {
    return true;
  }
  return endsLine(document, offset);
};

export const endsWord: Boundary = (document, offset) =>
  isSpaceAt(document.text, offset) || endsSentence(document, offset);

export const endsCodePoint: Boundary = ({ text }, offset) =>
  (text.charCodeAt(offset) & 0xfc00) !== 0xdc00;

let segmenter: Intl.Segmenter | undefined;

/** Moves a cut back to the start of its grapheme, unless that grapheme fills the whole part. */
export function graphemeStart(text: string, from: number, offset: number): number {
  if (text.charCodeAt(offset - 1) < 0x300 && text.charCodeAt(offset) < 0x300) return offset;
  segmenter ??= new Intl.Segmenter();
  // The segmenter is slow on long strings, so it sees one part and is asked once.
  const index = segmenter.segment(text.slice(from, offset + 2)).containing(offset - from)?.index;
  return index ? from + index : offset;
}

/** Where the content before a cut ends. Space is dropped at a cut, except in code. */
export function contentEnd({ text, codeBlocks }: Document, from: number, cut: number): number {
  let end = cut;
  while (end > from && isSpaceAt(text, end - 1)) end--;
  const code = codeBlocks[firstEndingAfter(codeBlocks, end)];
  return code && code.start <= end && code.start < cut ? Math.min(cut, code.end) : end;
}

/** Where the content after a cut starts. A new line keeps its indentation. */
export function contentStart({ text, codeBlocks }: Document, cut: number): number {
  if (dividedAt(codeBlocks, cut)) return text[cut] === "\n" ? cut + 1 : cut;
  const nextCode = codeBlocks[firstEndingAfter(codeBlocks, cut)]?.start ?? text.length;
  let end = cut;
  let lineStart: number | undefined;
  for (; end < nextCode && isSpaceAt(text, end); end++) if (text[end] === "\n") lineStart = end + 1;
  return lineStart ?? end;
}
