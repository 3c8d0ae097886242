import type { Token } from "markdown-it";
import { append, type Block, CELL_SEPARATOR, type Inline, type Table } from "../tree.ts";
import { type ParseContext, parseInlines } from "./inlines.ts";

// Wider rows wrap on a phone and can no longer be matched to their header by eye.
const MAX_COLUMNS_IN_A_LINE = 3;
const MAX_LABEL_LENGTH = 40;

/** Builds a table from its tokens, or readable text where the dialect has no tables. */
export function buildTable(tokens: Token[], context: ParseContext): Block[] {
  const align: Table["align"] = [];
  const rows: string[][] = [];
  for (const token of tokens) {
    if (token.type === "tr_open") rows.push([]);
    else if (token.type === "inline") rows.at(-1)?.push(token.content);
    else if (token.type === "th_open") {
      align.push(token.attrGet("style")?.toString().split(":")[1] as Table["align"][number]);
    }
  }
  const header = rows[0] ?? [];
  const body = rows.slice(1).filter((row) => row.some(Boolean));
  if (context.features.tables && header.join(" | --- | ").length <= context.maxHeaderLength) {
    const children: Table["children"] = [header, ...body].map((row) => ({
      type: "row",
      children: row.map((cell) => ({ type: "cell", children: parseInlines(cell, context) })),
    }));
    return [{ type: "table", align, children }];
  }
  const isWide = header.length > MAX_COLUMNS_IN_A_LINE && body.length > 0;
  const hasLabels = header.every((label) => label.length <= MAX_LABEL_LENGTH);
  return isWide && hasLabels ? asRecords(header, body, context) : [asLines(header, body, context)];
}

function asLines(header: string[], body: string[][], context: ParseContext): Block {
  const children: Inline[] = [];
  for (const row of header.some(Boolean) ? [header, ...body] : body) {
    if (children.length > 0) append(children, { type: "text", text: "\n" });
    for (const [column, cell] of row.entries()) {
      if (column > 0) append(children, { type: "text", text: CELL_SEPARATOR });
      for (const node of parseInlines(cell, context, row === header)) append(children, node);
    }
  }
  return { type: "paragraph", children };
}

/** One paragraph for each row, with a `Header: value` line for each cell. */
function asRecords(header: string[], body: string[][], context: ParseContext): Block[] {
  const labels = header.map((label) => parseInlines(label, context, true));
  const isUnused = header.map((_, column) => body.every((row) => !row[column]));
  return body.map((row, index) => {
    const children: Inline[] = [];
    for (const [column, cell] of row.entries()) {
      const label = labels[column] ?? [];
      // The header of an empty column is content too, so it is shown once.
      if (!cell && !(index === 0 && isUnused[column] && label.length > 0)) continue;
      if (children.length > 0) append(children, { type: "text", text: "\n" });
      if (label.length > 0) children.push(...label, { type: "text", text: cell ? ": " : ":" });
      for (const node of parseInlines(cell, context)) append(children, node);
    }
    return { type: "paragraph", children };
  });
}
