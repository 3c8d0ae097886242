import { withoutClosers } from "@sendwell/adapter-kit";
import {
  DeliveryError,
  type MessageContext,
  type MessageLiveAdapter,
  type NativeStreamUpdate,
  type PlatformMessage,
  type TextPart,
} from "sendwell/channel-outbound";
import type { Client } from "./client.ts";
import { type Content, toContent } from "./content.ts";
import { streamEnding } from "./errors.ts";

// Teams takes one update a second, and advises this much between them.
const UPDATE_EVERY_MS = 1500;
// A stream ends after two minutes, but however late the answer is, it must learn of a Stop.
const STREAM_KEPT_MS = 7 * 24 * 3_600_000;
const MAX_INFORMATIVE_LENGTH = 1000;
const STREAM_MARK = "stream";

/**
 * The most that an open stream may hold. It is stored, because a stream can be closed only by a
 * text that extends it, also after a restart.
 */
type Streamed = { text: string; streamType: "informative" | "streaming"; isStopped?: boolean };

type Outcome = "taken" | "over" | "stopped";

/** Teams' own streaming in personal chats, and an edited message elsewhere. */
export function createLive(client: Client): MessageLiveAdapter {
  async function start(
    ctx: MessageContext,
    { part }: NativeStreamUpdate,
  ): Promise<PlatformMessage> {
    const first = toStreamed(part);
    const made = await client.post(ctx, chunk(first, { streamSequence: 1 }));
    const handle = { platformMessageId: made?.id, editToken: STREAM_MARK };
    await ctx.state.set(keyOf(ctx, handle), first, { ttlMs: STREAM_KEPT_MS });
    return handle;
  }

  async function update(
    ctx: MessageContext,
    handle: PlatformMessage,
    { part, sequence }: NativeStreamUpdate,
  ): Promise<void> {
    const key = keyOf(ctx, handle);
    const [before, next] = [await ctx.state.get<Streamed>(key), toStreamed(part)];
    if (!before || !mayFollow(before, next.text)) throw cannotExtend();
    await ctx.state.set(key, next, { ttlMs: STREAM_KEPT_MS });
    const streamId = handle.platformMessageId;
    const activity = chunk(next, { streamId, streamSequence: sequence });
    if ((await offer(client, ctx, handle, activity)) !== "taken") throw cannotExtend();
  }

  return {
    modes: ["native", "partial", "block", "progress"],
    minIntervalMs: UPDATE_EVERY_MS,
    native: { accepts: ({ target }) => target.kind === "direct", start, update },
    typing: (ctx) => client.post(ctx, { type: "typing" }),
  };
}

/**
 * Closes the stream that a message is, if it is still open. The message has then `taken` `content`,
 * or is `over` and can be updated like any other, or was `stopped` and can no longer be changed.
 */
export async function closeStream(
  client: Client,
  ctx: MessageContext,
  handle: PlatformMessage,
  content?: Content,
): Promise<Outcome> {
  const key = keyOf(ctx, handle);
  const streamed = handle.editToken === STREAM_MARK && (await ctx.state.get<Streamed>(key));
  if (!streamed) return "over";
  if (streamed.isStopped) return "stopped";
  const fits = content?.text !== undefined && mayFollow(streamed, content.text);
  const last = fits ? content : toContent({ text: streamed.text });
  const info = { type: "streaminfo", streamType: "final", streamId: handle.platformMessageId };
  const entities = [...(last.entities ?? []), info];
  const outcome = await offer(client, ctx, handle, { ...last, entities });
  if (outcome === "stopped") return outcome;
  await ctx.state.delete(key);
  return fits ? outcome : "over";
}

/** Sends a step of a stream. A Stop is stored, since Teams may not name it a second time. */
async function offer(
  client: Client,
  ctx: MessageContext,
  handle: PlatformMessage,
  activity: object,
): Promise<Outcome> {
  const outcome = await client.post(ctx, activity).then(() => "taken" as const, streamEnding);
  if (outcome === "stopped") {
    const stopped: Streamed = { text: "", streamType: "streaming", isStopped: true };
    await ctx.state.set(keyOf(ctx, handle), stopped, { ttlMs: STREAM_KEPT_MS });
  }
  return outcome;
}

/** The core goes on by editing the message. */
function cannotExtend(): DeliveryError {
  return new DeliveryError("The stream cannot take this text", { kind: "conflict" });
}

function mayFollow({ text, streamType }: Streamed, next: string): boolean {
  return streamType === "informative" || next.startsWith(text);
}

/** Progress has a bar of its own, which holds one line. */
function toStreamed({ text, isProgress }: TextPart): Streamed {
  if (!isProgress) return { text: withoutClosers(text), streamType: "streaming" };
  const latest = text.trimEnd().slice(text.trimEnd().lastIndexOf("\n") + 1);
  return {
    text: latest.slice(0, MAX_INFORMATIVE_LENGTH).toWellFormed(),
    streamType: "informative",
  };
}

function chunk({ text, streamType }: Streamed, place: object): object {
  return { type: "typing", text, entities: [{ type: "streaminfo", streamType, ...place }] };
}

function keyOf({ message }: MessageContext, { platformMessageId }: PlatformMessage): string {
  return `stream/${message.target.id}/${platformMessageId}`;
}
