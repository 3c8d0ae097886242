import type { MentionOptions } from "./dialect.ts";
import { type Block, type Inline, type Node, textOf, ZERO_WIDTH_SPACE } from "./tree.ts";

/** The same pattern, for finding every match. */
export function everywhere(pattern: RegExp): RegExp {
  return new RegExp(pattern.source, `${pattern.flags.replace(/[gy]/g, "")}g`);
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
    return blocks.map((block) => this.#node(block) as Block);
  }

  #node(node: Node): Node {
    switch (node.type) {
      case "paragraph":
      case "heading":
      case "cell": {
        const text = textOf(node.children);
        if (!this.#has(text) && !this.#hasInPiece(node.children)) return node;
        const whole = { breaks: this.#breaks(text), offset: 0, next: 0 };
        return { ...node, children: this.#inlines(node.children, whole) };
      }
      case "codeBlock":
        if (!this.#inCode || !this.#has(node.text)) return node;
        return { ...node, text: insertBreaks(node.text, this.#breaks(node.text)) };
      default:
        if (!("children" in node)) return node;
        return { ...node, children: node.children.map((child) => this.#node(child)) } as Node;
    }
  }

  #has(text: string): boolean {
    return text.search(this.#pattern) >= 0;
  }

  /** A marker can end a word, so each piece counts alone as well as joined to its neighbours. */
  #hasInPiece(inlines: Inline[]): boolean {
    return inlines.some((node) => {
      if ("text" in node) return this.#has(node.text);
      return (node.type === "link" && this.#has(node.url)) || this.#hasInPiece(node.children);
    });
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
