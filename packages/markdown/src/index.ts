export type { Dialect, Features, MentionOptions } from "./dialect.ts";
export { type HtmlDialectOptions, htmlDialect } from "./dialects/html.ts";
export type { RangeStyle, StyleRange } from "./dialects/layout.ts";
export { type Marker, type MarkupDialectOptions, markupDialect } from "./dialects/markup.ts";
export { type PlainDialectOptions, plainDialect } from "./dialects/plain.ts";
export { type RangesDialectOptions, rangesDialect } from "./dialects/ranges.ts";
export type { Limits } from "./limits.ts";
export { type TextRendererOptions, textRenderer } from "./renderer.ts";
export type { Block, Inline, ListItem, TableCell, TableRow } from "./tree.ts";
