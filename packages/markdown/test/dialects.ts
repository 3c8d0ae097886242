import type { TextPart } from "@sendwell/core";
import MarkdownIt from "markdown-it";
import {
  type Dialect,
  htmlDialect,
  markupDialect,
  plainDialect,
  rangesDialect,
  SINGLE_MARKERS,
  type StyleRange,
  textRenderer,
} from "../src/index.ts";

export const MARKDOWN = { format: "markdown", allowMentions: false } as const;
export const PLAIN = { format: "plain", allowMentions: false } as const;
const mentions = /@everyone|<!channel>|<@&\d+>/;

export const reader = MarkdownIt({ html: true });

export function decode(text: string) {
  return text
    .replaceAll("&lt;", "<")
    .replaceAll("&gt;", ">")
    .replaceAll("&quot;", '"')
    .replaceAll("&amp;", "&");
}

function htmlText(html: string) {
  return decode(html.replace(/<a href="([^"]*)">/g, "$1").replace(/<[^>]*>/g, "")).trim();
}

function isBalanced(html: string) {
  const open: string[] = [];
  for (const [, slash, tag = ""] of html.matchAll(/<(\/?)(\w+)/g)) {
    if (tag === "br" || tag === "hr") continue;
    if (!slash) open.push(tag);
    else if (open.pop() !== tag) return false;
  }
  return open.length === 0;
}

function areInside({ text, markup }: TextPart) {
  return (markup as StyleRange[]).every(({ offset, length }) => {
    return (
      length > 0 &&
      offset + length <= text.length &&
      text.slice(offset, offset + length).isWellFormed()
    );
  });
}

interface Case {
  dialect: Dialect;
  visibleText(part: TextPart): string;
  wellFormed?(part: TextPart): boolean;
}

const readAsMarkdown: Omit<Case, "dialect"> = {
  visibleText: (part) => htmlText(reader.render(part.text)),
  // An open fence would swallow what follows it.
  wellFormed: (part) => reader.render(`${part.text}\n\nend`).endsWith("<p>end</p>\n"),
};

export const dialects = {
  plain: { dialect: plainDialect({ mentions }), visibleText: (part) => part.text },
  ranges: {
    dialect: rangesDialect({ mentions }),
    visibleText: (part) => part.text,
    wellFormed: areInside,
  },
  html: {
    dialect: htmlDialect({ mentions }),
    visibleText: (part) => htmlText(part.markup as string),
    wellFormed: (part) => isBalanced(part.markup as string),
  },
  markdown: { dialect: markupDialect({ mentions }), ...readAsMarkdown },
  entities: { dialect: markupDialect({ mentions, escape: "entity" }), ...readAsMarkdown },
  singleAsterisk: {
    dialect: markupDialect({
      ...SINGLE_MARKERS,
      link: (label, url) => `<${url}|${label}>`,
      encode: (text) =>
        text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;"),
      mentions,
    }),
    visibleText: (part) => decode(part.text),
    wellFormed: (part) => part.text.split("```").length % 2 === 1,
  },
  controlCodes: {
    dialect: markupDialect({
      ...SINGLE_MARKERS,
      bold: "\x02",
      italic: ["\x0e", "\x0f"],
      strike: false,
      code: "\x11",
      escape: "none",
      link: false,
      codeBlock: (text) => text,
      encode: (text) => text.replace(/[^\P{Cc}\n\t]/gu, ""),
      mentions,
    }),
    visibleText: (part) => part.text,
    wellFormed: (part) => part.text.split("\x02").length % 2 === 1,
  },
} satisfies Record<string, Case>;

export const cases: [string, Case][] = Object.entries(dialects);

export function rendererFor(name: keyof typeof dialects, size = 4096) {
  return textRenderer<unknown>({ dialect: dialects[name].dialect, limit: { size, unit: "utf16" } });
}

export function texts(name: keyof typeof dialects, source: string, size = 4096) {
  return rendererFor(name, size)
    .render(source, MARKDOWN)
    .map((part) => part.text);
}
