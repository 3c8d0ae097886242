/** How a text is read: as Markdown, or exactly as typed. */
export type TextFormat = "markdown" | "plain";

/** The most that one platform message holds, in the unit that the platform counts. */
export interface TextLimit {
  size: number;
  unit: "utf16" | "codepoints" | "bytes";
}

/** One platform message's worth of rendered text. It is stored as JSON. */
export interface TextPart<Markup = unknown> {
  text: string;
  /** Formatting that travels beside the text, such as ranges or an HTML twin. */
  markup?: Markup;
  /** Set in a native stream on progress lines, which the answer will replace. */
  isProgress?: true;
}

/** How one text is to be rendered. */
export interface TextOptions {
  format: TextFormat;
  /** Whether mass mentions, such as `@everyone`, may ping. */
  allowMentions: boolean;
}

/** Renders a text while it is being written. */
export interface TextStream<Markup = unknown> {
  /** Adds text. Cheap: the work happens in `parts`. */
  push(delta: string): void;
  /** What to show now, with half-written markup closed or hidden. */
  parts(): TextPart<Markup>[];
}

/** Turns text into parts that fit a platform. `@sendwell/markdown` builds one from a dialect. */
export interface TextRenderer<Markup = unknown> {
  readonly limit: TextLimit;
  /** Returns no parts when nothing would be visible. */
  render(source: string, options: TextOptions): TextPart<Markup>[];
  stream(options: TextOptions): TextStream<Markup>;
}
