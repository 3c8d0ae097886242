import leven from "leven";
import { SendwellError, type SendwellErrorCode } from "../model/error.ts";

/** The names of a type's fields. Build one with `knownKeys`. */
export type KnownKeys = ReadonlySet<string>;

// Other libraries' words for our fields, which no spelling would lead to.
const SYNONYMS = new Map([
  ["content", "text"],
  ["message", "text"],
  ["body", "text"],
  ["topic", "threadId"],
  ["chatid", "to"],
  ["target", "to"],
  ["files", "media"],
  ["attachments", "media"],
]);

/** Lists the fields of `Shape`, and those of `others`. The compiler refuses a missing or a spare one. */
export function knownKeys<Shape>(
  fields: Record<keyof Shape, true>,
  ...others: Iterable<string>[]
): KnownKeys {
  return new Set([...Object.keys(fields), ...others.flatMap((keys) => [...keys])]);
}

/** The first key that has a value and is not known. It is on the send path, so it allocates nothing. */
export function unknownKey(given: unknown, known: KnownKeys): string | undefined {
  if (typeof given !== "object") return undefined;
  for (const key in given) {
    if (!known.has(key) && (given as Record<string, unknown>)[key] !== undefined) return key;
  }
  return undefined;
}

/** Refuses a key that would otherwise be ignored, and names the one that was probably meant. */
export function checkKeys(
  code: SendwellErrorCode,
  subject: string,
  given: unknown,
  known: KnownKeys,
): void {
  const key = unknownKey(given, known);
  if (key === undefined) return;
  const shown = key.slice(0, 64);
  const meant = nearest(shown.toLowerCase(), known);
  const hint = meant ? `Did you mean "${meant}"?` : `It takes: ${[...known].join(", ")}.`;
  throw new SendwellError(code, `${subject} has no "${shown}". ${hint}`);
}

/** Whether a value was written as `{ ... }`, rather than made by a class. */
export function isPlainObject(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  // Not compared with Object.prototype, because a test runner's sandbox has its own.
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

function nearest(key: string, known: KnownKeys): string | undefined {
  const synonym = SYNONYMS.get(key);
  if (synonym && known.has(synonym)) return synonym;
  return [...known]
    .map((name) => ({ name, lower: name.toLowerCase(), edits: leven(key, name.toLowerCase()) }))
    .filter(({ lower, edits }) => {
      const shorter = Math.min(key.length, lower.length);
      const sharesStart = shorter > 2 && (key.startsWith(lower) || lower.startsWith(key));
      return sharesStart || edits <= Math.ceil(shorter / 3);
    })
    .sort((one, other) => one.edits - other.edits)[0]?.name;
}
