import type {
  ChannelMessageAdapter,
  LiveMessageMode,
  TextOptions,
  TextPart,
  TextRenderer,
  TextStream,
  UnitDraft,
} from "@sendwell/core";
import { MAX_TEXT_BYTES, tooLarge } from "@sendwell/core/runtime";
import { type CheckedPayload, checkPayloads, invalidMessage } from "../compose/payloads.ts";
import { STAY_SILENT } from "../compose/request.ts";
import { draft, renderText, textOptions, withDeliveryHints } from "../compose/units.ts";
import { BlockCutter } from "./blocks.ts";

const PROGRESS_LINES_SHOWN = 5;

/** An answer that is being written, and what of it each mode shows. */
export class Draft {
  /** The reply target and the like, as the final answer will have them. */
  readonly hints: CheckedPayload;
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
    adapter: ChannelMessageAdapter,
    hints: CheckedPayload,
    mode: LiveMessageMode | undefined,
  ) {
    const renderer = adapter.render?.text;
    const options = textOptions(hints);
    this.hints = hints;
    this.#renderer = renderer;
    this.#options = options;
    this.#mode = mode;
    this.#stream = mode === "partial" || mode === "native" ? renderer?.stream(options) : undefined;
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

  /** The text, cut as the preview cut it, with the hints' extras last. */
  finalPayloads(): CheckedPayload[] {
    const sections =
      this.#mode === "block" ? [...this.#cutter.blocks, this.#cutter.rest] : [this.text];
    const { format, silent, allowMentions, replyTo, quote } = this.hints;
    return checkPayloads(
      sections.map((text, index) => ({
        ...(index === sections.length - 1 ? this.hints : { format, silent, allowMentions }),
        replyTo: index === 0 ? replyTo : undefined,
        quote: index === 0 ? quote : undefined,
        text,
      })),
    );
  }

  /** What the platform should show now. */
  units(): UnitDraft[] {
    const units = this.#parts().map((part) => draft("text", { ...part }));
    return withDeliveryHints(units, this.hints);
  }

  #parts(): TextPart[] {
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
