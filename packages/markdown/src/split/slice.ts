import { append, type Block, type Inline, type ListItem, type TableRow } from "../tree.ts";
import { type Extent, firstEndingAfter } from "./document.ts";

function overlapping(extents: readonly Extent[], from: number, to: number): readonly Extent[] {
  const first = firstEndingAfter(extents, from);
  let end = first;
  while ((extents[end]?.start ?? to) < to) end++;
  return extents.slice(first, end);
}

function isWhole(extent: Extent, from: number, to: number): boolean {
  return from <= extent.start && extent.end <= to;
}

function sliceText(text: string, { start }: Extent, from: number, to: number): string {
  return text.slice(Math.max(0, from - start), to - start);
}

/** The blocks between two offsets, with every container that the offsets divide reopened. */
export function sliceBlocks(extents: readonly Extent[], from: number, to: number): Block[] {
  const blocks: Block[] = [];
  for (const extent of overlapping(extents, from, to)) {
    const node = extent.node as Block;
    if (isWhole(extent, from, to) || node.type === "rule") {
      blocks.push(node);
    } else if (node.type === "codeBlock") {
      blocks.push({ ...node, text: sliceText(node.text, extent, from, to) });
    } else if (node.type === "quote") {
      blocks.push({ ...node, children: sliceBlocks(extent.children, from, to) });
    } else if (node.type === "list") {
      for (const block of sliceList(extent, from, to)) blocks.push(block);
    } else if (node.type === "table") {
      const rows = overlapping(extent.children, from, to).map((row) => sliceRow(row, from, to));
      const header = extent.children[0] as Extent;
      if (header.end <= from) rows.unshift(header.node as TableRow);
      blocks.push({ ...node, children: rows });
    } else {
      blocks.push({ ...node, children: sliceInlines(extent.children, from, to) });
    }
  }
  return blocks;
}

function sliceList(list: Extent, from: number, to: number): Block[] {
  let blocks: Block[] = [];
  const items: ListItem[] = [];
  for (const extent of overlapping(list.children, from, to)) {
    const item = extent.node as ListItem;
    if (isWhole(extent, from, to)) items.push(item);
    // The rest of an item gets no second marker.
    else if (extent.start < from) blocks = sliceBlocks(extent.children, from, to);
    else items.push({ ...item, children: sliceBlocks(extent.children, from, to) });
  }
  if (items.length > 0) blocks.push({ type: "list", children: items });
  return blocks;
}

function sliceRow(row: Extent, from: number, to: number): TableRow {
  if (isWhole(row, from, to)) return row.node as TableRow;
  return {
    type: "row",
    children: row.children.map((cell) => ({
      type: "cell",
      children: sliceInlines(cell.children, from, to),
    })),
  };
}

function sliceInlines(extents: readonly Extent[], from: number, to: number): Inline[] {
  const inlines: Inline[] = [];
  for (const extent of overlapping(extents, from, to)) {
    const node = extent.node as Inline;
    if (isWhole(extent, from, to)) {
      append(inlines, node);
    } else if ("text" in node) {
      append(inlines, { ...node, text: sliceText(node.text, extent, from, to) });
    } else if (node.type === "link") {
      for (const child of sliceInlines(extent.children, from, to)) append(inlines, child);
    } else {
      inlines.push({ ...node, children: sliceInlines(extent.children, from, to) });
    }
  }
  return inlines;
}
