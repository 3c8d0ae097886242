import type { TextLimit, TextPart } from "@sendwell/core";

/** Every rule that one message must obey. */
export interface Limits<Markup = unknown> {
  /** The size of one message, after rendering. */
  limit: TextLimit;
  /**
   * The size of a part, to compare with `limit.size`, where the platform counts more than the
   * text: its markup, say, or a whole JSON event. Default: the size of `part.text` in `limit.unit`.
   */
  measure?(part: TextPart<Markup>): number;
  /** The most lines in `part.text`. Default: any number. */
  maxLines?: number;
  /** The most entries in `part.markup`, for dialects whose markup is an array. Default: any number. */
  maxSpans?: number;
  /** Any other rule. If it accepts a part, it should accept a shorter one too. */
  fits?(part: TextPart<Markup>): boolean;
}

const SURROGATE_PAIRS = /[\ud800-\udbff][\udc00-\udfff]/g;

export function sizeOf(text: string, unit: TextLimit["unit"]): number {
  if (unit === "bytes") return Buffer.byteLength(text);
  return unit === "utf16" ? text.length : text.replace(SURROGATE_PAIRS, " ").length;
}

/** A part's size in the platform's unit. */
export function measured<Markup>(part: TextPart<Markup>, limits: Limits<Markup>): number {
  return limits.measure?.(part) ?? sizeOf(part.text, limits.limit.unit);
}

/** How full a part is: above 1 it does not fit. */
export function loadOf<Markup>(
  part: TextPart<Markup>,
  limits: Limits<Markup>,
  size: number = measured(part, limits),
): number {
  const { limit, maxLines, maxSpans } = limits;
  let load = size / limit.size;
  if (maxLines !== undefined) load = Math.max(load, part.text.split("\n").length / maxLines);
  if (maxSpans !== undefined && Array.isArray(part.markup)) {
    load = Math.max(load, part.markup.length / maxSpans);
  }
  return load <= 1 && limits.fits?.(part) === false ? Infinity : load;
}

export function checkLimits<Markup>({ limit, maxLines, maxSpans }: Limits<Markup>): void {
  for (const [name, value] of Object.entries({ "limit.size": limit.size, maxLines, maxSpans })) {
    if (value === undefined && name !== "limit.size") continue;
    if (!Number.isInteger(value) || (value as number) < 1) {
      throw new RangeError(`${name} must be a whole number of at least 1, but is ${value}`);
    }
  }
  if (!["utf16", "codepoints", "bytes"].includes(limit.unit)) {
    throw new RangeError(`limit.unit must be utf16, codepoints or bytes, but is ${limit.unit}`);
  }
}
