import type { Dialect, Features, MentionOptions } from "../dialect.ts";
import type { Block, Inline, ListItem, Table } from "../tree.ts";
import { checkbox, Layout } from "./layout.ts";

/** Options of `htmlDialect`. Links, headings and tables are on by default. */
export interface HtmlDialectOptions extends MentionOptions, Features {
  /** The tag for each style. Default: `strong`, `em` and `del`. */
  tags?: { bold?: string; italic?: string; strike?: string };
}

type Tags = Record<"bold" | "italic" | "strike", string>;

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** HTML in `markup`, with its plain twin in `text`. Pass `measure` to count both. */
export function htmlDialect({ tags, ...options }: HtmlDialectOptions = {}): Dialect<string> {
  const allTags = { bold: "strong", italic: "em", strike: "del", ...tags };
  return {
    links: true,
    headings: true,
    tables: true,
    ...options,
    render: (blocks) => ({ text: new Layout(blocks, []).text, markup: flow(blocks, allTags) }),
  };
}

function escapeHtml(text: string): string {
  if (!/[&<>"]/.test(text)) return text;
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character] as string);
}

function escapeLines(text: string): string {
  return /[&<>"\n]/.test(text) ? escapeHtml(text).replaceAll("\n", "<br>") : text;
}

/** A lone paragraph goes without `<p>`, which would add a margin. */
function flow(blocks: readonly Block[], tags: Tags): string {
  const isLone = blocks.every((node, index) => index === 0 || node.type === "list");
  let html = "";
  for (const node of blocks)
    html += isLone && node.type === "paragraph" ? inlines(node.children, tags) : block(node, tags);
  return html;
}

function block(node: Block, tags: Tags): string {
  switch (node.type) {
    case "paragraph":
      return `<p>${inlines(node.children, tags)}</p>`;
    case "heading":
      return `<h${node.level}>${inlines(node.children, tags)}</h${node.level}>`;
    case "codeBlock": {
      const language = node.language ? ` class="language-${node.language}"` : "";
      return `<pre><code${language}>${escapeHtml(node.text)}</code></pre>`;
    }
    case "quote":
      return `<blockquote>${flow(node.children, tags)}</blockquote>`;
    case "list":
      return list(node.children, tags);
    case "table":
      return table(node, tags);
    case "rule":
      return "<hr>";
  }
}

function list(items: ListItem[], tags: Tags): string {
  let html = "";
  let expected: number | undefined;
  for (const item of items) {
    // A gap in the numbers starts a new list, since few clients honour `<li value>`.
    if (item.number !== expected) {
      html += `${html && "</ol>"}<ol${item.number === 1 ? "" : ` start="${item.number}"`}>`;
    }
    if (item.number !== undefined) expected = item.number + 1;
    html += `<li>${checkbox(item)}${flow(item.children, tags)}</li>`;
  }
  return expected === undefined ? `<ul>${html}</ul>` : `${html}</ol>`;
}

function table(node: Table, tags: Tags): string {
  const [header, ...body] = node.children.map((row, index) => {
    const tag = index === 0 ? "th" : "td";
    const cells = row.children.map((cell) => `<${tag}>${inlines(cell.children, tags)}</${tag}>`);
    return `<tr>${cells.join("")}</tr>`;
  });
  return `<table><thead>${header}</thead><tbody>${body.join("")}</tbody></table>`;
}

function inlines(nodes: Inline[], tags: Tags): string {
  let html = "";
  for (const node of nodes) {
    if (node.type === "text") html += escapeLines(node.text);
    else if (node.type === "code") html += `<code>${escapeHtml(node.text)}</code>`;
    else if (node.type === "link") {
      html += `<a href="${escapeHtml(node.url)}">${inlines(node.children, tags)}</a>`;
    } else html += `<${tags[node.type]}>${inlines(node.children, tags)}</${tags[node.type]}>`;
  }
  return html;
}
