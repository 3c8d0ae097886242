import type { MessageAttachment } from "sendwell/channel-outbound";

/** The kind of a received file, where the platform gives only its MIME type. */
export function attachmentKind(mimeType: string | undefined): MessageAttachment["kind"] {
  const kinds = ["image", "video", "audio"] as const;
  return kinds.find((kind) => mimeType?.toLowerCase().startsWith(`${kind}/`)) ?? "file";
}
