/** A piece of a line. Text holds `\n` where the author broke the line. A style never nests in itself. */
export type Inline =
  | { type: "text"; text: string }
  | { type: "code"; text: string }
  | { type: "bold" | "italic" | "strike"; children: Inline[] }
  | { type: "link"; url: string; children: Inline[] };

/** One entry of a list. */
export interface ListItem {
  type: "item";
  /** Its number in an ordered list. Numbers carry on from the part before. */
  number: number | undefined;
  /** Whether a task is done; `undefined` when the item is no task. */
  checked: boolean | undefined;
  children: Block[];
}

/** One cell of a table. */
export interface TableCell {
  type: "cell";
  children: Inline[];
}

/** One row of a table. All rows have the same number of cells. */
export interface TableRow {
  type: "row";
  children: TableCell[];
}

/** A unit of layout. The first row of a table is its header, in every part. */
export type Block =
  | { type: "paragraph"; children: Inline[] }
  | { type: "heading"; level: number; children: Inline[] }
  | { type: "codeBlock"; text: string; language: string | undefined }
  | { type: "quote"; children: Block[] }
  | { type: "list"; children: ListItem[] }
  | { type: "table"; align: ("left" | "center" | "right" | undefined)[]; children: TableRow[] }
  | { type: "rule" };

export type Link = Extract<Inline, { type: "link" }>;
export type Table = Extract<Block, { type: "table" }>;
export type Node = Block | ListItem | TableRow | TableCell | Inline;

export const RULE_TEXT = "———";
export const CELL_SEPARATOR = " | ";
export const ZERO_WIDTH_SPACE = "\u200b";

export function paragraphOf(text: string): Block {
  return { type: "paragraph", children: [{ type: "text", text }] };
}

/** The words of some inlines, without styles or link targets. */
export function textOf(inlines: readonly Inline[]): string {
  let text = "";
  for (const node of inlines) text += "text" in node ? node.text : textOf(node.children);
  return text;
}

/** What follows a link's label where it cannot be a link: its URL, unless the label says it. */
export function linkSuffix({ url, children }: Link): string {
  const label = textOf(children);
  return url === label || url === `mailto:${label}` ? "" : ` (${url})`;
}

/** Adds a node, merging it with a like neighbour so that markers never collide. */
export function append(siblings: Inline[], node: Inline): void {
  const last = siblings[siblings.length - 1];
  if (last?.type === node.type && "text" in last && "text" in node) {
    siblings[siblings.length - 1] = { type: last.type, text: last.text + node.text };
  } else if (!("text" in node) || node.text !== "") {
    siblings.push(node);
  }
}

const VISIBLE = /[^\s\u200b-\u200d\u2060]/;

export function isBlank(text: string): boolean {
  return !VISIBLE.test(text);
}

/** Whether a reader would see anything of a node. */
export function isVisible(node: Node): boolean {
  if ("text" in node) return !isBlank(node.text);
  return node.type === "rule" || node.type === "item" || node.children.some(isVisible);
}
