import { type PublishMedia, takesPublished } from "@sendwell/adapter-kit";
import { rangesDialect, type StyleRange, textRenderer } from "@sendwell/markdown";
import type { MessageRenderAdapter } from "sendwell/channel-outbound";

const MAX_TEXT_LENGTH = 2000;

/** Styles go as ranges, so no text can be taken for markup. */
export function createRender(
  publish: PublishMedia | undefined,
): MessageRenderAdapter<StyleRange[]> {
  return {
    text: textRenderer({
      dialect: rangesDialect({ styles: ["bold", "italic", "strike"] }),
      limit: { size: MAX_TEXT_LENGTH, unit: "utf16" },
    }),
    media: { takes: takesPublished(publish) },
    native: true,
  };
}

/** Zalo names each of the three styles by its first letter. */
export function textStylesOf(ranges: StyleRange[] | undefined): object[] | undefined {
  if (!ranges?.length) return undefined;
  return ranges.map(({ style, offset, length }) => ({
    start: offset,
    len: length,
    st: [style[0]],
  }));
}
