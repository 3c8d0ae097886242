import type {
  MessageContext,
  MessageSendAdapter,
  MessageSendContext,
  RenderedUnit,
  SubjectUnit,
} from "sendwell/channel-outbound";
import { classifyError, ignoreNotModified } from "./errors.ts";
import type { Settings } from "./options.ts";
import type { Client, QaContent } from "./protocol.ts";
import type { Markup } from "./render.ts";

/** What `prepare` stores: the ids of a unit's uploads. */
export type Uploads = string[];
type Send = MessageSendAdapter<Markup, Uploads>;

export function placeOf({ message }: MessageContext): { chat: string; threadId?: string } {
  return { chat: message.target.id, threadId: message.target.threadId };
}

function subjectOf(ctx: MessageContext, unit: SubjectUnit): { chat: string; id: string } {
  return { chat: ctx.message.target.id, id: unit.subject.platformMessageId };
}

function contentOf(ctx: MessageSendContext<Uploads>, { payload }: RenderedUnit): QaContent {
  const { text, markup, poll, buttons, card, native, silent, replyToId, quote } = payload;
  const fields = card?.fields?.flatMap(({ name, value }) => [name, value]) ?? [];
  return {
    ...{ text, markup, poll, buttons, native, silent, replyToId, quote },
    card: card && [card.title, card.text ?? [], fields].flat(),
    files: ctx.prepared,
    hidden: ctx.nativeOrigin,
  };
}

export function createSend(call: Client, settings: Settings): Send {
  const { guarantee, deadlineMs } = settings;
  return {
    async send(ctx, unit) {
      const key = guarantee === "native_key" ? ctx.idempotencyKey : undefined;
      const params = { ...placeOf(ctx), ...contentOf(ctx, unit), key, tag: ctx.sendId };
      const { id } = await call("send", params, ctx.signal);
      return { platformMessageId: id, threadId: params.threadId };
    },
    needsPrepare: (unit) => Boolean(unit.payload.media),
    async prepare(ctx, unit) {
      const data: Uploads = [];
      for (const media of unit.payload.media ?? []) {
        const base64 = Buffer.from(await ctx.readMedia(media)).toString("base64");
        data.push(await call("upload", { ...media, base64 }, ctx.signal));
      }
      return { data };
    },
    async react(ctx, unit) {
      const { emoji = "", remove } = unit.payload.reaction ?? {};
      await call("react", { ...subjectOf(ctx, unit), emoji, remove }, ctx.signal);
    },
    classifyError,
    deadlineMs,
    recordSentIds: !settings.hiddenField || undefined,
    ...(settings.edits && editing(call)),
    ...(guarantee === "reconcile" && reconciling(call)),
    ...(settings.hooks && hooks(call)),
  };
}

function editing(call: Client): Partial<Send> {
  return {
    async edit(ctx, unit) {
      const params = { ...subjectOf(ctx, unit), ...contentOf(ctx, unit) };
      await call("edit", params, ctx.signal).catch(ignoreNotModified);
    },
    delete: (ctx, unit) => call("delete", subjectOf(ctx, unit), ctx.signal),
  };
}

function reconciling(call: Client): Partial<Send> {
  return {
    async reconcileUnknownSend(ctx) {
      const found = await call("find", { ...placeOf(ctx), tag: ctx.sendId }, ctx.signal);
      if (!found) return { status: "not_sent" };
      return { status: "sent", receipt: { platformMessageId: found.id } };
    },
  };
}

function hooks(call: Client): Partial<Send> {
  return {
    async afterSendSuccess(ctx, part) {
      await call("after_send", { ...placeOf(ctx), id: part.platformMessageId }, ctx.signal);
    },
    async afterCommit(ctx, receipt) {
      await call("after_commit", { ...placeOf(ctx), ids: receipt.platformMessageIds }, ctx.signal);
    },
  };
}
