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
import { falseIfStreamOver } from "./errors.ts";

// Teams takes one update a second, and advises this much between them.
const UPDATE_EVERY_MS = 1500;
// Teams ends a stream after two minutes.
const STREAM_KEPT_MS = 10 * 60_000;
const MAX_INFORMATIVE_LENGTH = 1000;
const STREAM_MARK = "stream";

/**
 * The most that an open stream may hold. It is stored, because a stream can be closed only by a
 * text that extends it, also after a restart.
 */
type Streamed = { text: string; streamType: "informative" | "streaming" };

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
    if (!before || !mayFollow(before, next.text)) {
      // The core goes on by editing the message.
      throw new DeliveryError("The stream cannot take this text", { kind: "conflict" });
    }
    await ctx.state.set(key, next, { ttlMs: STREAM_KEPT_MS });
    const streamId = handle.platformMessageId;
    await client.post(ctx, chunk(next, { streamId, streamSequence: sequence }));
  }

  return {
    modes: ["native", "partial", "block", "progress"],
    minIntervalMs: UPDATE_EVERY_MS,
    native: { accepts: ({ target }) => target.kind === "direct", start, update },
    typing: (ctx) => client.post(ctx, { type: "typing" }),
  };
}

/**
 * Closes the stream that a message is, if it is still open. Says whether the message now shows
 * `content`. If not, it is an ordinary message, to be updated or deleted.
 */
export async function closeStream(
  client: Client,
  ctx: MessageContext,
  handle: PlatformMessage,
  content?: Content,
): Promise<boolean> {
  const key = keyOf(ctx, handle);
  const streamed = handle.editToken === STREAM_MARK && (await ctx.state.get<Streamed>(key));
  if (!streamed) return false;
  const fits = content?.text !== undefined && mayFollow(streamed, content.text);
  const last = fits ? content : toContent({ text: streamed.text });
  const info = { type: "streaminfo", streamType: "final", streamId: handle.platformMessageId };
  const entities = [...(last.entities ?? []), info];
  const isTaken = await client.post(ctx, { ...last, entities }).then(() => true, falseIfStreamOver);
  await ctx.state.delete(key);
  return fits && isTaken;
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
