import { type Block, CELL_SEPARATOR, linkSuffix, type Node, RULE_TEXT } from "../tree.ts";

/** Where a node lies in its document's text. */
export interface Extent {
  node: Node;
  start: number;
  end: number;
  children: readonly Extent[];
}

const NO_CHILDREN: readonly Extent[] = [];

/** The index of the first extent that ends after `offset`. */
export function firstEndingAfter(extents: readonly Extent[], offset: number): number {
  let low = 0;
  let high = extents.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((extents[middle] as Extent).end > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The extent that a cut at `offset` would divide, if any. */
export function dividedAt(extents: readonly Extent[], offset: number): Extent | undefined {
  const extent = extents[firstEndingAfter(extents, offset)];
  return extent && extent.start < offset ? extent : undefined;
}

/**
 * A tree laid over its own bare text, so that a cut is one number. The text includes each link's
 * URL, which lets a link that is too big for any part arrive as text.
 */
export class Document {
  text = "";
  readonly blocks: readonly Extent[];
  readonly links: Extent[] = [];
  readonly codeBlocks: Extent[] = [];

  constructor(blocks: readonly Block[]) {
    this.blocks = this.#layAll(blocks, "\n\n");
  }

  #layAll(nodes: readonly Node[], separator: string): Extent[] {
    const extents: Extent[] = [];
    for (const node of nodes) {
      if (separator && extents.length > 0) this.text += separator;
      const start = this.text.length;
      const children = this.#layContent(node);
      const extent = { node, start, end: this.text.length, children };
      extents.push(extent);
      if (node.type === "link") this.links.push(extent);
      else if (node.type === "codeBlock") this.codeBlocks.push(extent);
    }
    return extents;
  }

  #layContent(node: Node): readonly Extent[] {
    switch (node.type) {
      case "text":
      case "code":
      case "codeBlock":
        this.text += node.text;
        return NO_CHILDREN;
      case "rule":
        this.text += RULE_TEXT;
        return NO_CHILDREN;
      case "link":
        return this.#layAll([...node.children, { type: "text", text: linkSuffix(node) }], "");
      case "item":
        if (node.children.length === 0) this.text += "-";
        return this.#layAll(node.children, "\n");
      case "quote":
      case "list":
      case "table":
        return this.#layAll(node.children, "\n");
      case "row":
        return this.#layAll(node.children, CELL_SEPARATOR);
      default:
        return this.#layAll(node.children, "");
    }
  }
}
