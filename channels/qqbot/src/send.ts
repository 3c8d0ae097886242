import { path } from "@sendwell/adapter-kit";
import {
  DeliveryError,
  type MessageSendAdapter,
  type MessageSendContext,
  type PlatformMessage,
  type Preparation,
  type RenderedUnit,
  type UnitPayload,
} from "sendwell/channel-outbound";
import type { Client } from "./client.ts";
import type { Markup } from "./dialect.ts";
import { finishStream } from "./live.ts";
import { upload } from "./media.ts";
import type { Speak } from "./options.ts";
import { closeWindow, type Passive, releasePassive, takePassive } from "./passive.ts";
import { findRemainder } from "./remainder.ts";
import { routeOf } from "./target.ts";

/** An uploaded file, and the route. Without `passive`, the message is proactive. */
interface Prepared {
  fileInfo?: string;
  passive?: Passive["fields"];
  /** Where the text starts, if a stream shows what comes before. */
  from?: number;
}

type Context = MessageSendContext<Prepared>;

/** Turns each unit into one API call. */
export function createSend(client: Client, speak?: Speak): MessageSendAdapter<Markup, Prepared> {
  return {
    needsPrepare: ({ kind }, { relation }) => kind !== "text" || relation?.kind === "reply",
    async prepare(ctx: Context, { payload }: RenderedUnit<Markup>): Promise<Preparation<Prepared>> {
      const file = await upload(client, ctx, payload, speak);
      const passive = await takePassive(ctx);
      const rest = ctx.previousParts.length === 0 ? await findRemainder(ctx) : undefined;
      const from = rest?.text === payload.text ? rest.from : undefined;
      const ends = [file?.validUntil, passive?.closesAt].filter((at) => at !== undefined);
      return {
        data: { fileInfo: file?.fileInfo, passive: passive?.fields, from },
        nativeKeyWindowMs: passive ? passive.closesAt - ctx.clock.now() : 0,
        validUntil: ends.length > 0 ? Math.min(...ends) : undefined,
      };
    },
    send: (ctx, { payload }) => send(client, ctx, payload),
    edit: (ctx, unit) => finishStream(client, ctx, unit),
    delete: (ctx, { subject }) => recall(client, ctx, subject.platformMessageId),
  };
}

async function recall(client: Client, ctx: Context, id: string): Promise<unknown> {
  if ((await findRemainder(ctx))?.streamId === id) {
    throw new DeliveryError("The stream holds the start of the answer", { kind: "permission" });
  }
  const route = routeOf(ctx.message.target) + path`/messages/${id}`;
  return client.call(ctx, route, { method: "DELETE" });
}

async function send(
  client: Client,
  ctx: Context,
  payload: UnitPayload<Markup>,
): Promise<PlatformMessage> {
  const { fileInfo, passive, from } = ctx.prepared ?? {};
  const json = {
    ...contentOf({ ...payload, text: payload.text.slice(from) }, fileInfo),
    ...passive,
  };
  try {
    const route = `${routeOf(ctx.message.target)}/messages`;
    const sent = await client.call<{ id?: string } | undefined>(ctx, route, { json });
    return { platformMessageId: sent?.id };
  } catch (error) {
    if (passive && error instanceof DeliveryError) await noteRefusal(ctx, passive.msg_id, error);
    throw error;
  }
}

async function noteRefusal(ctx: Context, id: string, refusal: DeliveryError): Promise<void> {
  const { kind, prepareAgain } = refusal.verdict;
  if (prepareAgain) return closeWindow(ctx, id);
  if (ctx.inDoubtSince !== undefined) return;
  if (kind === "invalid_payload") return releasePassive(ctx, id);
  if (kind !== "conflict") return;
  // Another program has answered under this number, so the message takes the next.
  await releasePassive(ctx, id);
  throw new DeliveryError(refusal.message, { kind, prepareAgain: true });
}

function contentOf({ text, markup }: UnitPayload<Markup>, fileInfo: string | undefined): object {
  if (fileInfo) return { msg_type: 7, media: { file_info: fileInfo } };
  if (markup?.as === "markdown") return { msg_type: 2, markdown: { content: text } };
  return { msg_type: 0, content: text };
}
