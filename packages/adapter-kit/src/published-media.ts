import {
  DeliveryError,
  type MediaRules,
  type MessageSendAdapter,
  type MessageSendContext,
  type StoredMedia,
} from "sendwell/channel-outbound";

/** Puts a file where the platform can fetch it, and returns its URL. It may be called again for the same file. */
export type PublishMedia = (file: {
  data: Uint8Array;
  filename: string;
  mimeType: string;
  signal: AbortSignal;
}) => Promise<string>;

/** For `render.media.takes` on a platform that fetches files itself: bytes are refused without a publisher. */
export function takesPublished(publish: PublishMedia | undefined): MediaRules["takes"] {
  return publish ? "both" : "url";
}

/** A file's URL, publishing it if it has none. Call it from `prepare`, so that the URL is stored. */
export async function mediaUrl(
  ctx: MessageSendContext,
  media: StoredMedia,
  publish: PublishMedia | undefined,
): Promise<string> {
  const { url, filename, mimeType } = media;
  if (url) return url;
  if (!publish)
    throw new DeliveryError("Sending bytes needs the publishMedia option", {
      kind: "invalid_payload",
    });
  try {
    return await publish({
      data: await ctx.readMedia(media),
      filename,
      mimeType,
      signal: ctx.signal,
    });
  } catch (error) {
    // A 401 from the file host must not pause the chat account.
    throw new DeliveryError(`publishMedia failed: ${(error as Error).message}`, {
      kind: "transient",
      certainty: "not_sent",
    });
  }
}

/** Spread into `send` where a unit holds one file: its URL, percent-encoded, arrives as `ctx.prepared`. */
export function publishing<Markup>(
  publish: PublishMedia | undefined,
): Pick<MessageSendAdapter<Markup, string>, "needsPrepare" | "prepare"> {
  return {
    needsPrepare: ({ payload }) => payload.media !== undefined,
    async prepare(ctx, { payload }) {
      const [media] = payload.media ?? [];
      if (!media) return undefined;
      const url = URL.parse(await mediaUrl(ctx, media, publish));
      if (url) return { data: url.href };
      throw new DeliveryError("publishMedia must return a full URL", { kind: "invalid_payload" });
    },
  };
}
