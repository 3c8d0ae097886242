const MIN_BLOCK_LENGTH = 600;
const FENCE = /^\s*(`{3,}|~{3,})/;

/**
 * Cuts a growing text into blocks of whole paragraphs. The cuts depend only on the text, not on
 * how it arrived, so a rerun and the final answer make the same ones.
 */
export class BlockCutter {
  readonly blocks: string[] = [];
  #block = "";
  #line = "";
  #fence: string | undefined;
  #afterBlank = false;

  /** What is in no block yet. */
  get rest(): string {
    return this.#block + this.#line;
  }

  push(delta: string): void {
    for (const piece of delta.split(/(?<=\n)/)) {
      this.#line += piece;
      if (piece.endsWith("\n")) this.#endLine();
    }
  }

  #endLine(): void {
    const line = this.#line;
    // An indented line still belongs to the list item above it.
    if (this.#afterBlank && /^\S/.test(line) && this.#block.length >= MIN_BLOCK_LENGTH) {
      this.blocks.push(this.#block);
      this.#block = "";
    }
    const marker = FENCE.exec(line)?.[1];
    if (!this.#fence) this.#fence = marker;
    else if (marker?.startsWith(this.#fence) && line.trim() === marker) this.#fence = undefined;
    this.#afterBlank = !this.#fence && line.trim() === "";
    this.#block += line;
    this.#line = "";
  }
}
