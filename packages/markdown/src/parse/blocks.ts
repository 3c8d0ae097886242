import type { Token } from "markdown-it";
import { type Block, isBlank, type ListItem, paragraphOf } from "../tree.ts";
import { type ParseContext, parseInlines } from "./inlines.ts";
import { buildTable } from "./tables.ts";

const LANGUAGE = /^[\w+#.-]{1,32}(?=\s|$)/;
const TASK = /^\[([ xX])\] +(?=\S)/;

/** Turns markdown-it's flat block tokens into a tree. */
export class BlockBuilder {
  readonly #tokens: Token[];
  readonly #source: string;
  readonly #context: ParseContext;
  readonly #definitions: { token: Token; block: Block; siblings: Block[] }[] = [];
  #next = 0;

  constructor(tokens: Token[], source: string, context: ParseContext) {
    this.#tokens = tokens;
    this.#source = source;
    this.#context = context;
  }

  build(): Block[] {
    const blocks = this.#blocks();
    if (this.#definitions.length > 0) this.#showUnusedDefinitions();
    return blocks;
  }

  /** Reads blocks up to and including the token that closes their container. */
  #blocks(): Block[] {
    const blocks: Block[] = [];
    for (let token = this.#take(); token && token.nesting >= 0; token = this.#take()) {
      this.#add(token, blocks);
    }
    return blocks;
  }

  #take(): Token | undefined {
    return this.#tokens[this.#next++];
  }

  #add(token: Token, blocks: Block[]): void {
    switch (token.type) {
      case "paragraph_open":
        blocks.push({ type: "paragraph", children: parseInlines(this.#content(), this.#context) });
        break;
      case "heading_open":
        blocks.push(this.#heading(token));
        break;
      case "blockquote_open": {
        const children = this.#blocks();
        blocks.push(children.length > 0 ? { type: "quote", children } : paragraphOf(">"));
        break;
      }
      case "bullet_list_open":
      case "ordered_list_open":
        blocks.push(this.#list(token));
        break;
      case "table_open": {
        const start = this.#next;
        while (this.#take()?.type !== "table_close");
        const tokens = this.#tokens.slice(start, this.#next);
        for (const block of buildTable(tokens, this.#context)) blocks.push(block);
        break;
      }
      case "hr":
        blocks.push({ type: "rule" });
        break;
      case "reference_definition": {
        const block = paragraphOf("");
        blocks.push(block);
        this.#definitions.push({ token, block, siblings: blocks });
        break;
      }
      default:
        addCode(token, blocks);
    }
  }

  #content(): string {
    this.#next += 2;
    return this.#tokens[this.#next - 2]?.content ?? "";
  }

  #heading(token: Token): Block {
    const content = this.#content();
    if (content === "") return paragraphOf(token.markup);
    if (!this.#context.features.headings || content.includes("\n")) {
      return { type: "paragraph", children: parseInlines(content, this.#context, true) };
    }
    const level = Number(token.tag[1]);
    return { type: "heading", level, children: parseInlines(content, this.#context) };
  }

  #list(list: Token): Block {
    const items: ListItem[] = [];
    const first = this.#tokens[this.#next] as Token;
    let number: number | undefined;
    for (let token = this.#take(); token && token.nesting > 0; token = this.#take()) {
      if (list.type === "ordered_list_open") {
        // Numbers stay as typed, except that `1. 1. 1.` counts up.
        number = Math.max(Number(token.info), (number ?? -1) + 1);
      }
      const checked = this.#takeCheckbox();
      items.push({ type: "item", number, checked, children: this.#blocks() });
    }
    // An answer such as `42.` or `+` is not a list.
    const isLoneMarker = items.length === 1 && items[0]?.children.length === 0;
    return isLoneMarker
      ? paragraphOf(first.info + first.markup)
      : { type: "list", children: items };
  }

  #takeCheckbox(): boolean | undefined {
    if (this.#tokens[this.#next]?.type !== "paragraph_open") return undefined;
    const inline = this.#tokens[this.#next + 1] as Token;
    const task = TASK.exec(inline.content);
    if (!task) return undefined;
    inline.content = inline.content.slice(task[0].length);
    return task[1] !== " ";
  }

  /** Markdown hides definitions, but one that no link uses is the only place its URL appears. */
  #showUnusedDefinitions(): void {
    const lines = this.#source.split("\n");
    const used = new Set<Block>();
    for (const { token, block } of this.#definitions) {
      if (this.#context.usedReferences.delete(token.meta?.label)) used.add(block);
      const typed = lines.slice(token.map?.[0], token.map?.[1]).join("\n");
      Object.assign(block, paragraphOf(typed.slice(typed.indexOf("["))));
    }
    for (const siblings of new Set(this.#definitions.map((entry) => entry.siblings))) {
      for (const block of siblings.splice(0)) if (!used.has(block)) siblings.push(block);
    }
  }
}

function addCode(token: Token, blocks: Block[]): void {
  const text = token.content.endsWith("\n") ? token.content.slice(0, -1) : token.content;
  const info = token.info.trim();
  const language = isBlank(text) ? undefined : LANGUAGE.exec(info)?.[0];
  // The rest of the opening line is often a file name, or code that began too early.
  const caption = info.slice(language?.length).trim();
  if (caption) blocks.push(paragraphOf(caption));
  if (!isBlank(text)) blocks.push({ type: "codeBlock", text, language });
}
