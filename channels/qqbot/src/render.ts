import { posix } from "node:path";
import type { MessageRenderAdapter, TextRenderer, UnitDraft } from "sendwell/channel-outbound";
import { bareText, growingOnly, type Markup, markdownText } from "./dialect.ts";
import type { Settings } from "./options.ts";
import { withTags } from "./tags.ts";

type Unit = UnitDraft<Markup>;

const MAX_UPLOAD_BYTES = 5 * 1024 * 1024;

/** QQ's limits, by which the core cuts a message into units. */
export function createRender(
  settings: Pick<Settings, "markdown" | "mediaTags" | "speak">,
): MessageRenderAdapter<Markup> {
  const bare = bareText();
  return {
    text: growingOnly(withTags(settings.markdown ? markdownText() : bare, settings)),
    media: { takes: "both", maxBytes: MAX_UPLOAD_BYTES },
    units: (units) => units.map(withTagAsMedia),
    fallback(unit) {
      const { markup, media } = unit.payload;
      if (unit.subject) return undefined;
      if (markup) return asBareText(unit, bare);
      const [file] = media ?? [];
      if (!file || file.kind === "file" || file.kind === "audio") return undefined;
      return [
        { ...unit, kind: "media", payload: { text: "", media: [{ ...file, kind: "file" }] } },
      ];
    },
  };
}

function withTagAsMedia(unit: Unit): Unit {
  const { markup, text: url } = unit.payload;
  if (markup?.as === "speech") return { ...unit, kind: "voice" };
  if (markup?.as !== "tag") return unit;
  const { kind } = markup;
  const filename = posix.basename(new URL(url).pathname) || "file";
  const media = [{ kind, url, filename, mimeType: "application/octet-stream" }];
  return { ...unit, kind: kind === "voice" ? kind : "media", payload: { ...unit.payload, media } };
}

/** Markdown without its markup, the words of a speech, or the URL of a tag. */
function asBareText({ payload, required }: Unit, bare: TextRenderer<Markup>): Unit[] {
  const { text, markup, allowMentions = false } = payload;
  const format = markup?.as === "markdown" ? "markdown" : "plain";
  return bare
    .render(text, { format, allowMentions })
    .map((part) => ({ kind: "text", required, payload: { ...part, allowMentions } }));
}
