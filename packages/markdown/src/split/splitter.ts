import type { TextPart } from "@sendwell/core";
import { type Limits, loadOf, measured } from "../limits.ts";
import { type Block, isBlank, paragraphOf } from "../tree.ts";
import {
  type Boundary,
  contentEnd,
  contentStart,
  endsBlock,
  endsCodePoint,
  endsLine,
  endsSentence,
  endsWord,
  graphemeStart,
} from "./boundaries.ts";
import { type Document, dividedAt, firstEndingAfter } from "./document.ts";
import { type Attempt, Search } from "./search.ts";
import { sliceBlocks } from "./slice.ts";

/** Writes blocks in a dialect. */
export type Write<Markup> = (blocks: readonly Block[]) => TextPart<Markup>;

/** One step through a document. */
export interface Cut<Markup> {
  part: TextPart<Markup> | undefined;
  /** Where the next part starts. */
  next: number;
  /** How far the text was looked at. What comes after that cannot move the cut. */
  horizon: number;
}

const BOUNDARIES = [endsBlock, endsLine, endsSentence, endsWord];
/** A boundary is passed over for a finer one if it uses less of the room than this. */
const MIN_FILL = 0.7;
const SURROGATE = /[\ud800-\udfff]/;
const NEXT_LINE = /\n*[^\n]*/y;

/**
 * Cuts a document into parts. A cut depends only on what fits, and not on the order in which
 * candidates were tried, so a growing text is cut where the finished text will be.
 */
export class Splitter<Markup> {
  readonly #document: Document;
  readonly #write: Write<Markup>;
  readonly #limits: Limits<Markup>;
  /** How long the next part is likely to be. It only saves attempts. */
  #expectedLength: number;

  constructor(document: Document, write: Write<Markup>, limits: Limits<Markup>) {
    this.#document = document;
    this.#write = write;
    this.#limits = limits;
    this.#expectedLength = limits.limit.size;
  }

  *cuts(start: number): Generator<Cut<Markup>> {
    const { text } = this.#document;
    for (let from = start; from < text.length; ) {
      if (this.#limits.maxLines === 1) while (text[from] === "\n") from++;
      if (from === text.length) return;
      // Where the reopened markup leaves no room for text, the text goes without it.
      const cut = this.#cut(from, false) ?? this.#cut(from, true);
      if (!cut) throw new RangeError("The text limits leave no room for a single character");
      yield cut;

      from = cut.next;
    }
  }

  #cut(from: number, bare: boolean): Cut<Markup> | undefined {
    const document = this.#document;
    const reach = this.#reach(from);
    const guess = Math.min(reach, from + this.#expectedLength);
    const search = new Search(document, { from, guess, reach }, (to) =>
      this.#attempt(from, to, bare),
    );
    const to = this.#atBoundary(search, from, bare) ?? this.#insideWord(search, from);
    if (to === undefined) return undefined;
    this.#expectedLength = search.high - from;
    return { part: search.partAt(to), next: contentStart(document, to), horizon: search.high };
  }

  #atBoundary(search: Search<Markup>, from: number, bare: boolean): number | undefined {
    const document = this.#document;
    for (const boundary of BOUNDARIES) {
      const to = search.last(boundary);
      if (to === undefined) continue;
      if (to === document.text.length) return to;
      let fuller = from + Math.ceil((to - from) / MIN_FILL);
      if (!endsCodePoint(document, fuller)) fuller++;
      if (!search.fits(fuller)) return to;
      // A word, or a line of code, is divided only if no part could hold it.
      const isAtom =
        boundary === endsWord || (boundary === endsLine && dividedAt(document.codeBlocks, to));
      if (isAtom && this.#nextFitsAlone(to, boundary, bare)) return to;
    }
    return undefined;
  }

  #nextFitsAlone(cut: number, boundary: Boundary, bare: boolean): boolean {
    const document = this.#document;
    const from = contentStart(document, cut);
    const reach = this.#reach(from);
    let to = from + 1;
    while (to <= reach && to < document.text.length && !boundary(document, to)) to++;
    return to <= reach && this.#attempt(from, to, bare).load <= 1;
  }

  #insideWord(search: Search<Markup>, from: number): number | undefined {
    const { text, links } = this.#document;
    const last = search.last(endsCodePoint);
    if (last === undefined || last === text.length) return last;
    const link = dividedAt(links, last);
    const to = link && link.start > from ? link.start : graphemeStart(text, from, last);
    return search.fits(to) ? to : last;
  }

  /** The furthest that `room` units can last from an offset, since each character takes one. */
  #spend(from: number, room: number): number {
    const { text, links } = this.#document;
    const mayHavePairs =
      this.#limits.limit.unit === "codepoints" && SURROGATE.test(text.slice(from, from + 2 * room));
    let reach = from + room * (mayHavePairs ? 2 : 1);
    // A URL may travel beside the text, uncounted.
    for (let index = firstEndingAfter(links, from); index < links.length; index++) {
      const link = links[index];
      if (!link || link.start >= reach) break;
      reach += link.end - (link.children.at(-1)?.start ?? link.end);
    }
    return Math.min(reach, text.length);
  }

  /** An offset that no part from here can pass, which spares rendering what cannot fit. */
  #reach(from: number): number {
    const { limit, maxLines } = this.#limits;
    const reach = this.#spend(from, limit.size);
    if (maxLines === undefined) return reach;
    const window = this.#document.text.slice(from, reach);
    NEXT_LINE.lastIndex = 0;
    for (let line = 0; line < maxLines && NEXT_LINE.lastIndex < window.length; line++) {
      NEXT_LINE.test(window);
    }
    return from + NEXT_LINE.lastIndex;
  }

  #attempt(from: number, to: number, bare: boolean): Attempt<Markup> {
    const document = this.#document;
    const end = to === document.text.length ? to : contentEnd(document, from, to);
    const text = document.text.slice(from, end);
    if (isBlank(text)) return { part: undefined, load: 0 };
    const part = this.#write(bare ? [paragraphOf(text)] : sliceBlocks(document.blocks, from, end));
    const isEmpty = part.markup === undefined && isBlank(part.text);
    const size = measured(part, this.#limits);
    const load = loadOf(part, this.#limits, size);
    const room = Math.floor(this.#limits.limit.size - size);
    const reach = load <= 1 ? this.#spend(to, room) : undefined;
    return { part: isEmpty ? undefined : part, load, reach };
  }
}
