import { hash } from "node:crypto";
import type { RouteLike } from "@discordjs/rest";
import { path } from "@sendwell/adapter-kit";
import { type APIMessage, Routes } from "discord-api-types/v10";
import {
  DeliveryError,
  type MessageSendAdapter,
  type MessageSendContext,
  type PlatformMessage,
  type RenderedUnit,
  type SubjectUnit,
} from "sendwell/channel-outbound";
import { type Client, channelOf } from "./client.ts";
import { editBody, messageBody } from "./content.ts";
import { classifyError, isUnknownMessage } from "./errors.ts";
import { receiptOf, reconcile } from "./reconcile.ts";
import { isSnowflake } from "./snowflake.ts";

const MAX_NONCE_LENGTH = 25;

/** Each unit as one call to Discord. */
export function createSend(client: Client): MessageSendAdapter<never> {
  async function subjectOf(ctx: MessageSendContext, unit: SubjectUnit): Promise<RouteLike> {
    const id = unit.subject.platformMessageId;
    if (!isSnowflake(id)) {
      throw new DeliveryError(`"${id}" is not a message's id`, { kind: "invalid_payload" });
    }
    return Routes.channelMessage(await channelOf(client, ctx), id);
  }

  return {
    // Opening a direct channel shows nothing, so a failure in it must raise no doubt.
    needsPrepare: (_unit, { target, relation }) =>
      target.kind === "direct" && relation?.kind !== "reply",
    prepare: async (ctx) => void (await channelOf(client, ctx)),
    send: (ctx, unit) => send(client, ctx, unit),
    edit: async (ctx, unit) =>
      client.call(ctx, "PATCH", await subjectOf(ctx, unit), { body: editBody(unit.payload) }),
    delete: async (ctx, unit) => client.call(ctx, "DELETE", await subjectOf(ctx, unit)),
    async react(ctx: MessageSendContext, unit: SubjectUnit): Promise<unknown> {
      const { emoji = "", remove } = unit.payload.reaction ?? {};
      // A custom emoji is typed as <:name:id>, and named here as name:id.
      const name = emoji.replace(/^<a?:(.+)>$/, "$1");
      const route = `${await subjectOf(ctx, unit)}${path`/reactions/${name}/@me`}` as RouteLike;
      return client.call(ctx, remove ? "DELETE" : "PUT", route);
    },
    reconcileUnknownSend: (ctx, unit) => reconcile(client, ctx, unit),
    classifyError,
  };
}

async function send(
  client: Client,
  ctx: MessageSendContext,
  { payload }: RenderedUnit,
): Promise<PlatformMessage> {
  const route = Routes.channelMessages(await channelOf(client, ctx));
  const nonce = hash("sha256", ctx.sendId, "base64url").slice(0, MAX_NONCE_LENGTH);
  const body = { ...messageBody(payload), nonce, enforce_nonce: true };
  const files = await Promise.all(
    (payload.media ?? []).map(async (file) => ({
      name: file.filename,
      contentType: file.mimeType,
      data: await ctx.readMedia(file),
    })),
  );
  try {
    return receiptOf(ctx, await client.call<APIMessage>(ctx, "POST", route, { body, files }));
  } catch (error) {
    if (ctx.inDoubtSince === undefined || !isUnknownMessage(error)) throw error;
    throw new DeliveryError("The nonce's message arrived, and was deleted", { kind: "conflict" });
  }
}
