import {
  DeliveryError,
  type MessageLiveAdapter,
  type MessageSendContext,
  type PlatformMessage,
  type SubjectUnit,
} from "sendwell/channel-outbound";
import type { Client } from "./client.ts";
import type { Markup } from "./dialect.ts";
import { type Passive, releasePassive, takePassive } from "./passive.ts";
import { routeOf } from "./target.ts";

const GENERATING = 1;
const DONE = 10;
const INTERVAL_MS = 500;
// A stream cannot outlive its reply window.
const KEPT = { ttlMs: 2 * 3_600_000 };

/** QQ's stream, which only a reply in a direct chat can have. Elsewhere the answer is sent whole. */
export function createLive(client: Client): MessageLiveAdapter<Markup> {
  return {
    modes: ["native"],
    minIntervalMs: INTERVAL_MS,
    native: {
      appends: true,
      accepts: ({ target, relation }) =>
        target.kind === "direct" && relation?.kind === "reply" && !!relation.inboundMessageId,
      start: (ctx, { part }) => start(client, ctx, part.text),
      update: (ctx, handle, { part }) => extend(client, ctx, handle, part.text, GENERATING),
    },
  };
}

/** Closes a stream with the final text. If QQ refuses, the core sends it afresh and recalls the stream. */
export async function finishStream(
  client: Client,
  ctx: MessageSendContext,
  { subject, payload }: SubjectUnit<Markup>,
): Promise<unknown> {
  if (subject.editToken) return extend(client, ctx, subject, payload.text, DONE);
  throw new DeliveryError("QQ cannot edit a message", { kind: "permission" });
}

async function start(
  client: Client,
  ctx: MessageSendContext,
  text: string,
): Promise<PlatformMessage> {
  const fields = (await takePassive(ctx))?.fields;
  if (!fields) throw new DeliveryError("No passive reply is left", { kind: "permission" });
  try {
    const { id } = await post(client, ctx, fields, text, { index: 0, input_state: GENERATING });
    return { platformMessageId: id, editToken: JSON.stringify(fields) };
  } catch (error) {
    const isLimited = error instanceof DeliveryError && error.verdict.kind === "rate_limit";
    if (isLimited) await releasePassive(ctx, fields.msg_id);
    throw error;
  }
}

async function extend(
  client: Client,
  ctx: MessageSendContext,
  { platformMessageId: id, editToken = "{}" }: PlatformMessage,
  text: string,
  state: number,
): Promise<unknown> {
  // The index must rise on every request, also on a repeat after a crash.
  const key = `stream/${id}`;
  const index = ((await ctx.state.get<number>(key)) ?? 0) + 1;
  await ctx.state.set(key, index, KEPT);
  const frame = { index, input_state: state, stream_msg_id: id };
  return post(client, ctx, JSON.parse(editToken), text, frame);
}

function post(
  client: Client,
  ctx: MessageSendContext,
  fields: Passive["fields"],
  text: string,
  frame: object,
): Promise<{ id: string }> {
  const content = { input_mode: "replace", content_type: "markdown", content_raw: text };
  return client.call(ctx, `${routeOf(ctx.message.target)}/stream_messages`, {
    json: { ...content, ...fields, ...frame, event_id: fields.msg_id },
  });
}
