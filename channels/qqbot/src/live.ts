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
import { finishedPart, noteRemainder } from "./remainder.ts";
import { routeOf } from "./target.ts";

/** A stream's edit token. */
interface Stream {
  fields: Passive["fields"];
  startedAt: number;
}

/** The last frame's index, and the finished paragraphs that QQ has accepted. */
type Progress = { index: number; shown: string };

// QQ recalls within two minutes, and the answer that replaces a stream is sent first.
const REMOVABLE_FOR_MS = 90_000;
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
    removableForMs: REMOVABLE_FOR_MS,
    native: {
      appends: true,
      accepts: ({ target, relation }) =>
        target.kind === "direct" && relation?.kind === "reply" && !!relation.inboundMessageId,
      start: (ctx, { part }) => start(client, ctx, part.text),
      update: (ctx, handle, { part }) => extend(client, ctx, handle, part.text, GENERATING),
    },
  };
}

/** Closes a stream with the final text. If QQ refuses, the core sends it afresh. */
export async function finishStream(
  client: Client,
  ctx: MessageSendContext,
  { subject, payload }: SubjectUnit<Markup>,
): Promise<void> {
  const { editToken, platformMessageId: streamId } = subject;
  if (!editToken) throw new DeliveryError("QQ cannot edit a message", { kind: "permission" });
  const { fields, startedAt }: Stream = JSON.parse(editToken);
  const { text } = payload;
  const { shown } = await progressOf(ctx, streamId);
  const stays = ctx.clock.now() - startedAt >= REMOVABLE_FOR_MS;
  const hasRemainder = stays && shown !== "" && text.startsWith(shown);
  if (hasRemainder) await noteRemainder(ctx, fields.msg_id, { streamId, text, from: shown.length });
  await extend(client, ctx, subject, text, DONE);
  if (hasRemainder) await noteRemainder(ctx, fields.msg_id, undefined);
}

async function start(
  client: Client,
  ctx: MessageSendContext,
  text: string,
): Promise<PlatformMessage> {
  const fields = (await takePassive(ctx))?.fields;
  if (!fields) throw new DeliveryError("No passive reply is left", { kind: "permission" });
  const stream: Stream = { fields, startedAt: ctx.clock.now() };
  try {
    const { id } = await post(client, ctx, fields, text, { index: 0, input_state: GENERATING });
    await noteAccepted(ctx, id, { index: 0, shown: "" }, text);
    return { platformMessageId: id, editToken: JSON.stringify(stream) };
  } catch (error) {
    const isLimited = error instanceof DeliveryError && error.verdict.kind === "rate_limit";
    if (isLimited) await releasePassive(ctx, fields.msg_id);
    throw error;
  }
}

async function extend(
  client: Client,
  ctx: MessageSendContext,
  { platformMessageId: id = "", editToken = "{}" }: PlatformMessage,
  text: string,
  state: number,
): Promise<void> {
  const { fields }: Stream = JSON.parse(editToken);
  const before = await progressOf(ctx, id);
  // The index must rise on every request, also on a repeat after a crash.
  const progress = { ...before, index: before.index + 1 };
  await ctx.state.set(`stream/${id}`, progress, KEPT);
  const frame = { index: progress.index, input_state: state, stream_msg_id: id };
  await post(client, ctx, fields, text, frame);
  if (state === GENERATING) await noteAccepted(ctx, id, progress, text);
}

async function progressOf({ state }: MessageSendContext, id: string): Promise<Progress> {
  return (await state.get<Progress>(`stream/${id}`)) ?? { index: 0, shown: "" };
}

async function noteAccepted(
  { state }: MessageSendContext,
  id: string,
  progress: Progress,
  text: string,
): Promise<void> {
  const shown = finishedPart(text);
  if (shown !== progress.shown) await state.set(`stream/${id}`, { ...progress, shown }, KEPT);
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
