import { request } from "@sendwell/adapter-kit";
import {
  type AdapterContext,
  DeliveryError,
  type MessageSendContext,
  type PlatformMessage,
  type ReconcileResult,
  type StoredMedia,
} from "sendwell/channel-outbound";
import type { Client } from "./client.ts";
import { ignoring } from "./errors.ts";
import type { Settings } from "./options.ts";

/** The ids of a unit's files, which are uploaded and not yet shared. */
export type Uploads = string[];

const SLACK_HOST = /^https:\/\/[\w.-]+\.slack(-gov)?\.com$/;

export async function upload(
  client: Client,
  ctx: MessageSendContext,
  media: StoredMedia,
): Promise<string> {
  const body = (await ctx.readMedia(media)) as Uint8Array<ArrayBuffer>;
  const { upload_url: url = "", file_id: id = "" } = await client.call(ctx, ({ files }) =>
    files.getUploadURLExternal({
      filename: media.filename,
      length: body.length,
      alt_txt: media.alt,
    }),
  );
  const headers = { "content-type": "application/octet-stream" };
  await (await request(url, { signal: ctx.signal, headers, body })).body?.cancel();
  return id;
}

/**
 * Slack scans files before it posts them, and does not say when it has. Until then the unit is
 * left in doubt, so that the next message cannot overtake it.
 */
export async function share(
  client: Client,
  ctx: MessageSendContext<Uploads>,
  caption: string,
): Promise<PlatformMessage> {
  const { id: channel_id, threadId } = ctx.message.target;
  const [first = "", ...others] = ctx.prepared ?? [];
  const place = threadId ? { channel_id, thread_ts: threadId } : { channel_id };
  await client.call(ctx, ({ files }) =>
    files.completeUploadExternal({
      ...place,
      files: [{ id: first }, ...others.map((id) => ({ id }))],
      initial_comment: caption || undefined,
    }),
  );
  // The files are accepted, so no failure of this look may pass for a refusal.
  const found = await findShare(client, ctx).catch(() => undefined);
  if (!found) return { threadId };
  if (found.status === "sent") return found.receipt as PlatformMessage;
  throw new DeliveryError("Slack is still scanning the file", { kind: "transient" });
}

/** A file's message has no metadata, but the file knows where it was shared. */
export async function findShare(
  client: Client,
  ctx: MessageSendContext<Uploads>,
): Promise<ReconcileResult> {
  const { id, threadId } = ctx.message.target;
  const info = await client
    .call(ctx, ({ files }) => files.info({ file: ctx.prepared?.[0] ?? "" }))
    .catch(ignoring("file_not_found"));
  if (!info) return { status: "not_sent" };
  const { shares } = info.file ?? {};
  const ts = (shares?.public?.[id] ?? shares?.private?.[id])?.[0]?.ts;
  return ts
    ? { status: "sent", receipt: { platformMessageId: ts, threadId } }
    : { status: "unresolved" };
}

export async function download(
  client: Client,
  ctx: AdapterContext,
  fileId: string,
  { token, apiRoot }: Settings,
): Promise<Response> {
  const { file } = await client.call(ctx, ({ files }) => files.info({ file: fileId }));
  const url = URL.parse(file?.url_private ?? "");
  // An external file's address is whatever its author gave, and must not get the token.
  if (!url || !(SLACK_HOST.test(url.origin) || url.origin === new URL(apiRoot).origin)) {
    throw new DeliveryError("The file is not stored by Slack", { kind: "not_found" });
  }
  return request(url.href, { signal: ctx.signal, bearer: token });
}
