import { oneLine, type Piece, print, styled, textOf } from "./output.ts";

const GAP = "  ";
const MIN_LAST_WIDTH = 24;

/** Prints rows in columns. Only the last column may hold wide characters, or be cut to fit. */
export function printTable(rows: Piece[][], { cut = true, indent = "" } = {}): void {
  const texts = rows.map((row) => row.map((cell) => oneLine(textOf(cell))));
  const widths: number[] = [];
  for (const row of texts) {
    row.forEach((text, column) => {
      widths[column] = Math.max(widths[column] ?? 0, text.length);
    });
  }
  const used = widths.slice(0, -1).reduce((sum, width) => sum + width + GAP.length, indent.length);
  const { columns = Infinity } = process.stdout;
  const room = cut ? Math.max(MIN_LAST_WIDTH, columns - used) : Infinity;
  rows.forEach((row, at) => {
    const cells = row.map((cell, column) => {
      const text = texts[at]?.[column] ?? "";
      const isLast = column === row.length - 1;
      const fitted = isLast ? shorten(text, room) : text.padEnd(widths[column] ?? 0) + GAP;
      return styled(typeof cell === "string" ? undefined : cell.style, fitted);
    });
    print(indent, ...cells);
  });
}

export function heading(...names: string[]): Piece[] {
  return names.map((name) => styled("dim", name));
}

function shorten(text: string, room: number): string {
  return text.length > room ? `${text.slice(0, room - 1).toWellFormed()}…` : text;
}
