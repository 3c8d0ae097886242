import type { MentionOptions } from "./dialect.ts";
import { type Block, type Inline, type Node, textOf, ZERO_WIDTH_SPACE } from "./tree.ts";

const INLINE_PARENTS = new Set([
  "paragraph",
  "heading",
  "cell",
  "bold",
  "italic",
  "strike",
  "link",
]);

/** A stretch of text, by its offsets. */
export interface Span {
  start: number;
  end: number;
}

/** The same pattern, for finding every match. */
export function everywhere(pattern: RegExp): RegExp {
  return new RegExp(pattern.source, `${pattern.flags.replace(/[gy]/g, "")}g`);
}

/** Disarms every match of a global pattern in one piece of text. */
export function disarmText(text: string, pattern: RegExp): string {
  return text.replace(pattern, (match) => insertBreaks(match, [firstOf(match).length]));
}

/** Disarms the mentions that markers have made in written text, except inside the `exact` spans. */
export function disarmWritten(text: string, pattern: RegExp, exact: readonly Span[]): string {
  if (text.search(pattern) < 0) return text;
  const breaks: number[] = [];
  let next = 0;
  for (const { 0: match, index } of text.matchAll(pattern)) {
    while ((exact[next]?.end ?? Infinity) < index + match.length) next++;
    const isExact = (exact[next]?.start ?? Infinity) <= index;
    const offset = index + firstOf(match).length;
    if (!isExact && text[offset] !== ZERO_WIDTH_SPACE) breaks.push(offset);
  }
  return insertBreaks(text, breaks);
}

/** Wraps an `encode` option, which could join a mention by removing what divided it. */
export function withoutNewMentions(
  encode: (text: string) => string,
  mentions: RegExp | undefined,
): (text: string) => string {
  if (!mentions) return encode;
  const pattern = everywhere(mentions);
  return (text) => {
    const encoded = encode(text);
    return encoded === text ? text : disarmText(encoded, pattern);
  };
}

/** Rewrites a part's blocks so that they ping nobody. It runs after the cut, which can make a mention. */
export class MentionGuard {
  readonly #pattern: RegExp;
  readonly #inCode: boolean;

  constructor(pattern: RegExp, { mentionsInCode = true }: MentionOptions) {
    this.#pattern = everywhere(pattern);
    this.#inCode = mentionsInCode;
  }

  disarm(blocks: readonly Block[]): Block[] {
    return blocks.map((block) => (this.#pings(block) ? (this.#node(block) as Block) : block));
  }

  /** A marker can end a word, so each piece counts alone as well as joined to its neighbours. */
  #pings(node: Node): boolean {
    if ("text" in node) return this.#has(node.text);
    if (node.type === "rule") return false;
    if (node.type === "link" && this.#has(node.url)) return true;
    if (holdsInlines(node) && node.children.length > 1 && this.#has(textOf(node.children)))
      return true;
    for (const child of node.children) if (this.#pings(child)) return true;
    return false;
  }

  #node(node: Node): Node {
    if (holdsInlines(node)) {
      const whole = { breaks: this.#breaks(textOf(node.children)), offset: 0, next: 0 };
      return { ...node, children: this.#inlines(node.children, whole) };
    }
    if ("text" in node)
      return this.#inCode ? { ...node, text: disarmText(node.text, this.#pattern) } : node;
    if (node.type === "rule") return node;
    return { ...node, children: node.children.map((child) => this.#node(child)) } as Node;
  }

  #has(text: string): boolean {
    return text.search(this.#pattern) >= 0;
  }

  /** The offset after the first character of each match. */
  #breaks(text: string): number[] {
    return Array.from(
      text.matchAll(this.#pattern),
      (match) => match.index + firstOf(match[0]).length,
    );
  }

  #inlines(inlines: Inline[], whole: { breaks: number[]; offset: number; next: number }): Inline[] {
    return inlines.map((node) => {
      if ("children" in node) {
        const children = this.#inlines(node.children, whole);
        if (node.type !== "link") return { ...node, children };
        return { ...node, children, url: node.url.replace(this.#pattern, percentEncodeFirst) };
      }
      const breaks = new Set(this.#breaks(node.text));
      const start = whole.offset;
      whole.offset += node.text.length;
      while ((whole.breaks[whole.next] ?? Infinity) <= whole.offset) {
        breaks.add((whole.breaks[whole.next++] as number) - start);
      }
      if (node.type === "code" && !this.#inCode) return node;
      const sorted = [...breaks].sort((a, b) => a - b);
      return { ...node, text: insertBreaks(node.text, sorted) };
    });
  }
}

function holdsInlines(node: Node): node is Extract<Node, { children: Inline[] }> {
  return INLINE_PARENTS.has(node.type);
}

function firstOf(text: string): string {
  const [first = ""] = text;
  return first;
}

function percentEncodeFirst(match: string): string {
  const first = firstOf(match);
  return Buffer.from(first).toString("hex").replace(/../g, "%$&") + match.slice(first.length);
}

function insertBreaks(text: string, offsets: number[]): string {
  return [0, ...offsets]
    .map((start, index) => text.slice(start, offsets[index]))
    .join(ZERO_WIDTH_SPACE);
}
