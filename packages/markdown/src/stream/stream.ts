import type { TextFormat, TextPart, TextStream } from "@sendwell/core";
import type { Token } from "markdown-it";
import type { Limits } from "../limits.ts";
import { BlockBuilder } from "../parse/blocks.ts";
import { clean, createContext, type ParseOptions, tokenize } from "../parse/parse.ts";
import { Document, firstEndingAfter } from "../split/document.ts";
import { type Cut, Splitter, type Write } from "../split/splitter.ts";
import { type Block, paragraphOf } from "../tree.ts";
import { finishLastBlock, withoutBareMarkers } from "./unfinished.ts";

interface StreamSetup<Markup> {
  format: TextFormat;
  parseOptions: ParseOptions;
  write: Write<Markup>;
  limits: Limits<Markup>;
  /** Cuts off an end that must not be shown until more is known. */
  holdBack?: (text: string) => string;
}

/** Half of a CRLF or of a surrogate pair. */
const INCOMPLETE_END = /[\r\ud800-\udbff]$/;

/** Renders a growing text. Only the last block is parsed again, and only the last part written again. */
export class GrowingText<Markup> implements TextStream<Markup> {
  readonly #setup: StreamSetup<Markup>;
  /** Pushed, and not yet looked at. */
  #incoming = "";
  /** The source of the blocks that can still change. */
  #tail = "";
  /** Blocks that cannot change, from the first one that `#done` does not cover. */
  readonly #settled: Block[] = [];
  readonly #done: TextPart<Markup>[] = [];
  /** How much of the first remaining block `#done` covers. */
  #offset = 0;
  /** Full parts that reach into the tail. Each stands while the text that decided it does. */
  #provisional: (Cut<Markup> & { decidedBy: string })[] = [];
  #shown: TextPart<Markup>[] = [];

  constructor(setup: StreamSetup<Markup>) {
    this.#setup = setup;
  }

  push(delta: string): void {
    this.#incoming += delta;
  }

  parts(): TextPart<Markup>[] {
    const whole = this.#incoming.replace(INCOMPLETE_END, "");
    const ready = this.#setup.holdBack?.(whole) ?? whole;
    if (ready !== "") {
      this.#incoming = this.#incoming.slice(ready.length);
      this.#tail += clean(ready, this.#tail === "");
      const open = this.#setup.format === "plain" ? [paragraphOf(this.#tail)] : this.#parseTail();
      this.#shown = this.#split(new Document([...this.#settled, ...open]));
    }
    return [...this.#shown];
  }

  /** Moves what has settled out of the tail, and returns the blocks that are still open. */
  #parseTail(): Block[] {
    const source = withoutBareMarkers(this.#tail);
    const context = createContext(this.#setup.parseOptions);
    const tokens = tokenize(source, context.env);
    const open = findOpenBlock(tokens, source);
    const settled = new BlockBuilder(tokens.splice(0, open.token), source, context).build();
    for (const block of settled) this.#settled.push(block);
    this.#tail = this.#tail.slice(open.offset);
    finishLastBlock(tokens, source);
    return new BlockBuilder(tokens, source, context).build();
  }

  #split(document: Document): TextPart<Markup>[] {
    const { text } = document;
    const cuts: Cut<Markup>[] = [];
    let from = this.#offset;
    for (const cut of this.#provisional) {
      if (text.slice(from, cut.horizon) !== cut.decidedBy) break;
      cuts.push(cut);
      from = cut.next;
    }
    cuts.push(...new Splitter(document, this.#setup.write, this.#setup.limits).cuts(from));
    const shown = [...this.#done, ...cuts.flatMap((cut) => cut.part ?? [])];
    this.#keep(cuts, document);
    return shown;
  }

  /** Remembers the full parts, and forgets the blocks that final parts cover. */
  #keep(cuts: Cut<Markup>[], { text, blocks }: Document): void {
    const settledEnd = blocks[this.#settled.length - 1]?.end ?? 0;
    this.#provisional = [];
    let from = this.#offset;
    for (const cut of cuts) {
      const horizon = Math.max(cut.horizon, cut.next + 1);
      if (horizon > text.length) break;
      if (horizon <= settledEnd && this.#provisional.length === 0) {
        if (cut.part) this.#done.push(cut.part);
        this.#offset = cut.next;
      } else {
        this.#provisional.push({ ...cut, horizon, decidedBy: text.slice(from, horizon) });
      }
      from = cut.next;
    }
    const covered = Math.min(firstEndingAfter(blocks, this.#offset), this.#settled.length);
    const shift = blocks[covered]?.start ?? 0;
    this.#settled.splice(0, covered);
    this.#offset -= shift;
    for (const cut of this.#provisional) {
      cut.next -= shift;
      cut.horizon -= shift;
    }
  }
}

/** The last top-level block that follows a blank line and has a whole first line. All before it is settled. */
function findOpenBlock(tokens: Token[], source: string): { token: number; offset: number } {
  const lines = source.split("\n");
  const token = tokens.findLastIndex(({ level, map }) => {
    return level === 0 && map && map[0] < lines.length - 1 && lines[map[0] - 1]?.trim() === "";
  });
  const before = lines.slice(0, tokens[token]?.map?.[0] ?? 0);
  return {
    token: Math.max(token, 0),
    offset: before.reduce((sum, line) => sum + line.length + 1, 0),
  };
}
