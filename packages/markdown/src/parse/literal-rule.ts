import type { StateInline } from "markdown-it";

/** What follows `http` or `https` in a bare URL. Markers inside it are part of the address. */
export const URL_REST = String.raw`:\/\/[\w\-.~/?#@!$&+,;=%:]*[A-Za-z0-9/]`;

const ORDINARY = /[^\n\\`*_~[\]!<&:]+/y;
const BARE_URL = new RegExp(`(?<=https?)${URL_REST}`, "y");
// `2*3`, `x**2`, and names such as `__init__.py` or `obj.__dict__`.
const OPERATOR = /(?<=[A-Za-z0-9])(?:\*(?=[A-Za-z0-9])|\*\*(?=\d))/y;
const DUNDER = /(?<=[./])__[a-z]+__|__[a-z]+__(?=\.[a-z]|\()/y;
// A backslash that escapes nothing, or a drive, shows that a word is a path or a pattern.
const PATH = /\\[\p{L}\p{N}]|(?<![A-Za-z0-9])[A-Za-z]:\\|%\\|¯\\/u;
const PATH_STEP = /\\(?:_+|\*(?!\*)|[\\[~])?/y;
const LINE_CONTINUATION = /(?<= )\\(?=\n)/y;

interface Word {
  start: number;
  end: number;
  isPath: boolean;
}

// Remembered so that a long run of backslashes is examined once.
const lastWords = new WeakMap<StateInline, Word>();

function isInPath(state: StateInline): boolean {
  const { src, pos } = state;
  const known = lastWords.get(state);
  if (known && known.start <= pos && pos < known.end) return known.isPath;
  let start = pos;
  let end = pos;
  while (start > 0 && src.charCodeAt(start - 1) > 32) start--;
  while (end < src.length && src.charCodeAt(end) > 32) end++;
  const isPath = PATH.test(src.slice(start, end));
  lastWords.set(state, { start, end, isPath });
  return isPath;
}

function literalPattern(state: StateInline): RegExp {
  switch (state.src[state.pos]) {
    case ":":
      return BARE_URL;
    case "*":
      return OPERATOR;
    case "_":
      return DUNDER;
    case "\\":
      return isInPath(state) ? PATH_STEP : LINE_CONTINUATION;
    default:
      return ORDINARY;
  }
}

/** The inline rule for ordinary text, and for text that only looks like markup. */
export function literalRule(state: StateInline, silent: boolean): boolean {
  const pattern = literalPattern(state);
  pattern.lastIndex = state.pos;
  if (!pattern.test(state.src)) return false;
  const end = Math.min(pattern.lastIndex, state.posMax);
  if (!silent) state.pending += state.src.slice(state.pos, end);
  state.pos = end;
  return true;
}
