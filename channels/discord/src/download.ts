import { request } from "@sendwell/adapter-kit";
import { type APIAttachment, type APIMessage, Routes } from "discord-api-types/v10";
import { type AdapterContext, DeliveryError } from "sendwell/channel-outbound";
import type { Client } from "./client.ts";

const EXPIRY_MARGIN_MS = 60_000;

/** All that `download` needs to know. */
export function attachmentIdOf(message: APIMessage, file: APIAttachment): string {
  return [message.channel_id, message.id, file.id, file.url].join(" ");
}

/** Fetches an attachment by its signed link, which takes no token. An expired link is renewed. */
export async function download(
  client: Client,
  ctx: AdapterContext,
  attachmentId: string,
): Promise<Response> {
  const { signal } = ctx;
  const [channelId = "", messageId = "", fileId, link = ""] = attachmentId.split(" ");
  const expiresAt = Number.parseInt(new URL(link).searchParams.get("ex") ?? "", 16) * 1000;
  if (!(expiresAt < ctx.clock.now() + EXPIRY_MARGIN_MS)) return request(link, { signal });

  const route = Routes.channelMessage(channelId, messageId);
  const { attachments } = await client.call<APIMessage>(ctx, "GET", route);
  const renewed = attachments.find(({ id }) => id === fileId);
  if (renewed) return request(renewed.url, { signal });
  throw new DeliveryError("The file has been removed from its message", { kind: "not_found" });
}
