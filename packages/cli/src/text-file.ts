import { isUtf8 } from "node:buffer";
import { Refusal } from "./exit.ts";

/** A user's file as text, without a byte order mark and with plain line feeds. */
export function decodeText(bytes: Uint8Array, name: string): string {
  if (!isUtf8(bytes) || bytes.includes(0)) {
    throw new Refusal(`${name} is not UTF-8 text. Save it as UTF-8.`);
  }
  return new TextDecoder().decode(bytes).replace(/\r\n?/g, "\n");
}
