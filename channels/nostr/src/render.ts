import { plainDialect, textRenderer } from "@sendwell/markdown";
import type { MessageRenderAdapter } from "sendwell/channel-outbound";

// Two layers of padding and base64 make about 40 kB of this, and many relays stop at 64 kB.
const TEXT_BYTES = 16 * 1024;

/** Plain text, measured as the JSON that is encrypted. Files come as bytes, to be encrypted too. */
export function createRender(): MessageRenderAdapter {
  const text = textRenderer({
    dialect: plainDialect(),
    limit: { size: TEXT_BYTES, unit: "bytes" },
    measure: (part) => Buffer.byteLength(JSON.stringify(part.text)),
  });
  return { text, media: { takes: "bytes" } };
}
