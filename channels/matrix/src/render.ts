import { htmlDialect, textRenderer } from "@sendwell/markdown";
import { type MessageRenderAdapter, SendwellError, type TextPart } from "sendwell/channel-outbound";
import type { Content } from "./protocol.ts";

// An event holds 65,536 bytes. An edit carries its text twice, and encryption adds a third.
const MAX_TEXT_BYTES = 20_000;

/** Matrix's limits, by which the core cuts a message into units. */
export function createRender(): MessageRenderAdapter<string> {
  const text = textRenderer({
    // `m.mentions` decides who is pinged, but older clients still look at the text.
    dialect: htmlDialect({ mentions: /@room/, mentionsInCode: false }),
    limit: { size: MAX_TEXT_BYTES, unit: "bytes" },
    measure: (part) => Buffer.byteLength(JSON.stringify(textFields(part))),
  });
  return {
    text,
    media: { caption: text },
    native: true,
    units(units) {
      for (const { payload } of units)
        if (payload.native !== undefined) checkNative(payload.native);
      return units;
    },
  };
}

/** Text with no formatting goes without HTML, which would collapse its spaces. */
export function textFields({ text: body, markup }: TextPart<string>): Content {
  const isFormatted = markup !== undefined && /<(?!\/?p>|br>)/.test(markup);
  return isFormatted
    ? { body, format: "org.matrix.custom.html", formatted_body: markup }
    : { body };
}

function checkNative(native: unknown): void {
  const { msgtype, body } = (native ?? {}) as Content;
  if (typeof msgtype === "string" && typeof body === "string") return;
  throw new SendwellError(
    "invalid_message",
    "On Matrix, native is the content of an m.room.message, so it needs a msgtype and a body.",
  );
}
