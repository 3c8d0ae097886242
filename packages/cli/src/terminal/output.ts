import { styleText } from "node:util";
import { printable } from "@sendwell/core/runtime";

// Everything is printed through here, so that no message can act on the terminal.

/** A colour or a weight. It is left out where the output is no terminal, or NO_COLOR is set. */
export type Style = "bold" | "dim" | "red" | "yellow" | "green" | "cyan";

/** Text from anywhere, with a style of ours. */
export type Piece = string | { text: string; style: Style | undefined };

export function styled(style: Style | undefined, text: string): Piece {
  return { text, style };
}

export function textOf(piece: Piece): string {
  return typeof piece === "string" ? piece : piece.text;
}

export function write(...pieces: Piece[]): void {
  const painted = pieces.map((piece) => {
    const safe = printable(textOf(piece));
    return typeof piece === "string" || !piece.style ? safe : styleText(piece.style, safe);
  });
  process.stdout.write(painted.join(""));
}

export function print(...pieces: Piece[]): void {
  write(...pieces, "\n");
}

/** One value on one line. */
export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

/** For what is not the command's result. */
export function warn(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** Keeps a text from passing for further lines of output. */
export function oneLine(text: string): string {
  return printable(text.replace(/\s+/g, " ").trim());
}
