import { posix } from "node:path";
import type { MediaKind, TextOptions, TextPart, TextRenderer } from "sendwell/channel-outbound";
import type { Markup } from "./dialect.ts";
import type { Settings } from "./options.ts";

type Rules = Pick<Settings, "mediaTags" | "speak">;

const KINDS: Record<string, MediaKind> = {
  img: "image",
  video: "video",
  voice: "voice",
  file: "file",
};
// Code is matched first, so that a tag inside it stays text.
const CODE_OR_TAG =
  /```[\s\S]*?(?:```|$)|`[^`\n]*`|<qq(img|video|voice|file|media)>([^<]{1,2000})<\/qq\1>/g;
const RENDERED_TAG = /\s*\\?<qq(?:img|video|voice|file|media)>.*/s;
// For `<qqmedia>`, which leaves the kind to the URL's extension. Without one, it is an image.
const EXTENSIONS: [RegExp, MediaKind][] = [
  [/^(\.(jpe?g|png|gif|webp|bmp))?$/i, "image"],
  [/^\.mp4$/i, "video"],
  [/^\.(silk|wav|mp3|flac)$/i, "voice"],
];

/** Makes a part of each tag that the options allow. A tag never names a local file. */
export function withTags(renderer: TextRenderer<Markup>, rules: Rules): TextRenderer<Markup> {
  if (!rules.mediaTags && !rules.speak) return renderer;
  return {
    limit: renderer.limit,
    render(source: string, options: TextOptions): TextPart<Markup>[] {
      if (options.format === "plain") return renderer.render(source, options);
      const parts: TextPart<Markup>[] = [];
      let start = 0;
      for (const { 0: whole, 1: name = "", 2: inner = "", index } of source.matchAll(CODE_OR_TAG)) {
        const part = partOf(name, inner.trim(), rules);
        if (!part) continue;
        parts.push(...renderer.render(source.slice(start, index), options), part);
        start = index + whole.length;
      }
      return [...parts, ...renderer.render(source.slice(start), options)];
    },
    stream(options) {
      const stream = renderer.stream(options);
      return {
        push: (delta) => stream.push(delta),
        // What follows a tag belongs to a later message.
        parts: () =>
          stream.parts().map((part) => ({ ...part, text: part.text.replace(RENDERED_TAG, "") })),
      };
    },
  };
}

function partOf(
  name: string,
  text: string,
  { mediaTags, speak }: Rules,
): TextPart<Markup> | undefined {
  if (text === "") return undefined;
  if (/^https?:\/\/\S+$/.test(text) && URL.canParse(text)) {
    const kind = KINDS[name] ?? kindOf(new URL(text));
    return mediaTags ? { text, markup: { as: "tag", kind } } : undefined;
  }
  return name === "voice" && speak ? { text, markup: { as: "speech" } } : undefined;
}

function kindOf({ pathname }: URL): MediaKind {
  return EXTENSIONS.find(([pattern]) => pattern.test(posix.extname(pathname)))?.[1] ?? "file";
}
