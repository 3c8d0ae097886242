import type { TextPart } from "@sendwell/core";
import { type Boundary, endsCodePoint } from "./boundaries.ts";
import { type Document, dividedAt, type Extent } from "./document.ts";

/** A candidate part and how full it is. A stretch with nothing to see has no part. */
export interface Attempt<Markup> {
  part: TextPart<Markup> | undefined;
  load: number;
  /** For a part that fits, the offset by which the room that it leaves must run out. */
  reach?: number;
}

/** Narrows down how far one part can reach, rendering as few candidates as it can. */
export class Search<Markup> {
  /** The furthest offset known to fit. */
  low: number;
  /** The nearest offset known not to fit. */
  high: number;
  readonly #document: Document;
  readonly #from: number;
  readonly #attempt: (to: number) => Attempt<Markup>;
  readonly #attempts = new Map<number, Attempt<Markup>>();
  #guess: number;
  /** A link stays whole, unless it is too big for a part of its own. */
  readonly #dividedLink: Extent | undefined;

  constructor(
    document: Document,
    range: { from: number; guess: number; reach: number },
    attempt: (to: number) => Attempt<Markup>,
  ) {
    this.#document = document;
    this.#from = range.from;
    this.#attempt = attempt;
    this.#guess = range.guess;
    this.low = range.from;
    this.high = range.reach + 1;
    const link = dividedAt(document.links, range.from + 1);
    if (link && (link.start < range.from || !this.fits(link.end))) this.#dividedLink = link;
  }

  partAt(to: number): TextPart<Markup> | undefined {
    return this.#attempts.get(to)?.part;
  }

  fits(to: number): boolean {
    if (to >= this.high) return false;
    const attempt = this.#attempts.get(to) ?? this.#attempt(to);
    this.#attempts.set(to, attempt);
    const fits = attempt.load <= 1;
    if (fits) this.low = Math.max(this.low, to);
    else if (to > this.low) this.high = to;
    if (attempt.reach !== undefined)
      this.high = Math.min(this.high, Math.max(attempt.reach, this.low) + 1);
    // Size is roughly proportional to length. Where that keeps missing, halving takes over.
    const length = to - this.#from;
    const isUseful = attempt.load > 0 && attempt.load < Infinity && this.#attempts.size % 4 !== 0;
    const halfway = Math.min((this.low + this.high) / 2, this.low + length);
    this.#guess = Math.floor(isUseful ? this.#from + length / attempt.load : halfway);
    return fits;
  }

  /** The last boundary of a kind at which the part fits. */
  last(boundary: Boundary): number | undefined {
    while (this.high - this.low > 1) {
      const guess = Math.min(Math.max(this.#guess, this.low), this.high - 1);
      const to =
        this.#scan(boundary, guess, this.low, -1) ?? this.#scan(boundary, guess + 1, this.high, 1);
      if (to === undefined) break;
      this.fits(to);
    }
    const to = this.#scan(boundary, this.low, this.#from, -1);
    return to !== undefined && this.fits(to) ? to : undefined;
  }

  #scan(boundary: Boundary, start: number, stop: number, step: 1 | -1): number | undefined {
    const document = this.#document;
    for (let offset = start; offset !== stop; offset += step) {
      if (offset === document.text.length) return offset;
      if (!boundary(document, offset)) continue;
      const link = dividedAt(document.links, offset);
      if (!link || link === this.#dividedLink || boundary === endsCodePoint) return offset;
    }
    return undefined;
  }
}
