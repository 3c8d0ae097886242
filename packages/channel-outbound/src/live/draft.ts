import type {
  LiveMessageMode,
  TextOptions,
  TextPart,
  TextRenderer,
  TextStream,
} from "@sendwell/core";
import { MAX_TEXT_BYTES, tooLarge } from "@sendwell/core/runtime";
import { invalidMessage } from "../compose/payloads.ts";
import { STAY_SILENT } from "../compose/request.ts";
import { renderText } from "../compose/units.ts";
import { BlockCutter } from "./blocks.ts";

const PROGRESS_LINES_SHOWN = 5;

/** An answer that is being written, and what of it each mode shows. */
export class Draft {
  readonly #renderer: TextRenderer | undefined;
  readonly #options: TextOptions;
  readonly #mode: LiveMessageMode | undefined;
  readonly #stream: TextStream | undefined;
  readonly #cutter = new BlockCutter();
  readonly #blockParts: TextPart[][] = [];
  #bytes = 0;
  #mayBeSilent = true;
  text = "";
  progress: string[] = [];

  constructor(
    renderer: TextRenderer | undefined,
    options: TextOptions,
    mode: LiveMessageMode | undefined,
  ) {
    this.#renderer = renderer;
    this.#options = options;
    this.#mode = mode;
    this.#stream = mode === "partial" || mode === "native" ? renderer?.stream(options) : undefined;
  }

  /** The texts that the final answer is rendered from, one by one. */
  get sections(): string[] {
    return this.#mode === "block" ? [...this.#cutter.blocks, this.#cutter.rest] : [this.text];
  }

  /** Whether the text, rather than progress, is what is shown. */
  get showsText(): boolean {
    return this.#mode !== undefined && this.#mode !== "progress" && !this.#mayBeSilent;
  }

  push(delta: string): void {
    if (typeof delta !== "string") {
      throw invalidMessage("A stream must yield strings. With the AI SDK, return its textStream.");
    }
    this.#bytes += Buffer.byteLength(delta);
    if (this.#bytes > MAX_TEXT_BYTES) throw tooLarge("The streamed text", MAX_TEXT_BYTES);
    this.text += delta;
    this.#mayBeSilent &&= STAY_SILENT.startsWith(this.text.trim());
    this.#stream?.push(delta);
    if (this.#mode === "block") this.#cutter.push(delta);
  }

  addProgress(line: string): void {
    this.progress = [...this.progress, String(line)].slice(-PROGRESS_LINES_SHOWN);
  }

  /** What the platform should show now. */
  parts(): TextPart[] {
    if (this.#mode === "block") return this.#finishedBlocks();
    if (this.showsText) return this.#stream?.parts() ?? [{ text: this.text }];
    const plain = { format: "plain", allowMentions: false } as const;
    const lines = renderText(this.#renderer, this.progress.join("\n"), plain).slice(-1);
    return this.#mode === "native" ? lines.map((part) => ({ ...part, isProgress: true })) : lines;
  }

  #finishedBlocks(): TextPart[] {
    for (const block of this.#cutter.blocks.slice(this.#blockParts.length)) {
      this.#blockParts.push(renderText(this.#renderer, block, this.#options));
    }
    return this.#blockParts.flat();
  }
}
