import type { StyleRange } from "@sendwell/markdown";
import type {
  MessageSendAdapter,
  MessageSendContext,
  StoredMedia,
  UnitPayload,
} from "sendwell/channel-outbound";
import type { Call } from "./daemon.ts";
import { classifyError } from "./errors.ts";
import { excerptKey, messageId, readMessageId, recipientOf } from "./names.ts";
import { textStyles } from "./render.ts";

type Payload = UnitPayload<StyleRange[]>;

// Longer than Signal's apps accept an edit or a delete.
const REVISION_KEPT_MS = 3 * 24 * 3_600_000;
const revisionKey = (id: string): string => `revision:${id}`;

/** Sends, edits, deletes and reacts, each with one call. */
export function createSend(call: Call, account: string): MessageSendAdapter<StyleRange[]> {
  async function post(
    { signal, message }: MessageSendContext,
    method: string,
    params: object,
  ): Promise<{ platformMessageId: string }> {
    const all = { ...recipientOf(message.target), ...params };
    const { timestamp } = await call<{ timestamp: number }>(signal, method, all);
    return { platformMessageId: messageId(timestamp, undefined) };
  }

  async function contentOf(ctx: MessageSendContext, payload: Payload): Promise<object> {
    const { text, markup, replyToId, quote } = payload;
    const content = { message: text, textStyle: textStyles(markup) };
    if (replyToId === undefined) return content;
    const { timestamp, author } = readMessageId(replyToId, account);
    const quoteMessage = quote ?? (await ctx.state.get<string>(excerptKey(replyToId)));
    return { ...content, quoteTimestamp: timestamp, quoteAuthor: author, quoteMessage };
  }

  /** Each edit has a time of its own, and some apps drop a change that names an earlier one. */
  async function latestOf({ state }: MessageSendContext, id: string): Promise<number> {
    return readMessageId((await state.get<string>(revisionKey(id))) ?? id, account).timestamp;
  }

  return {
    classifyError,
    async send(ctx, { kind, payload }) {
      const { poll, media = [] } = payload;
      if (poll) {
        const { question, options, multiple } = poll;
        return post(ctx, "sendPollCreate", { question, options, noMulti: !multiple });
      }
      return post(ctx, "send", {
        ...(await contentOf(ctx, payload)),
        attachments: await Promise.all(media.map((file) => dataUri(ctx, file))),
        voiceNote: kind === "voice",
      });
    },
    async edit(ctx, { payload, subject }) {
      const editTimestamp = await latestOf(ctx, subject.platformMessageId);
      const content = await contentOf(ctx, { ...payload, replyToId: subject.replyToId });
      const { platformMessageId } = await post(ctx, "send", { ...content, editTimestamp });
      const key = revisionKey(subject.platformMessageId);
      await ctx.state.set(key, platformMessageId, { ttlMs: REVISION_KEPT_MS });
    },
    async delete(ctx, { subject }) {
      const targetTimestamp = await latestOf(ctx, subject.platformMessageId);
      await post(ctx, "remoteDelete", { targetTimestamp });
    },
    async react(ctx, { payload, subject }) {
      const { timestamp, author } = readMessageId(subject.platformMessageId, account);
      const target = { targetTimestamp: timestamp, targetAuthor: author };
      await post(ctx, "sendReaction", { ...payload.reaction, ...target });
    },
  };
}

/** The daemon may be on another machine, so it gets the bytes and never a path. */
async function dataUri(ctx: MessageSendContext, file: StoredMedia): Promise<string> {
  const base64 = Buffer.from(await ctx.readMedia(file)).toString("base64");
  const [type] = file.mimeType.split(/[;,]/);
  return `data:${type};filename=${encodeURIComponent(file.filename.toWellFormed())};base64,${base64}`;
}
