import { emojiName } from "@sendwell/adapter-kit/emoji";
import {
  DeliveryError,
  type MessageSendAdapter,
  type MessageSendContext,
  type PlatformMessage,
  type Preparation,
  type RenderedUnit,
  type SubjectUnit,
} from "sendwell/channel-outbound";
import { contentOf } from "./blocks.ts";
import type { Client } from "./client.ts";
import { classifyError, ignoring } from "./errors.ts";
import { findShare, share, type Uploads, upload } from "./files.ts";
import { findSent } from "./history.ts";
import { metadataOf } from "./metadata.ts";
import { isPerson } from "./options.ts";
import type { Markup } from "./render.ts";

// Slack discards an upload that is not completed, and does not say how soon.
const UPLOAD_KEPT_MS = 10 * 60_000;

/** Turns each unit into one visible Web API call. */
export function createSend(client: Client): MessageSendAdapter<Markup, Uploads> {
  return {
    needsPrepare: ({ payload }, { target }) => payload.media !== undefined || isPerson(target),
    prepare: (ctx, unit) => prepare(client, ctx, unit),
    send: (ctx, unit) =>
      unit.payload.media ? share(client, ctx, unit.payload.text) : post(client, ctx, unit),
    edit: (ctx, unit) => edit(client, ctx, unit),
    delete: (ctx, unit) => client.call(ctx, ({ chat }) => chat.delete(subjectOf(ctx, unit))),
    react: (ctx, unit) => react(client, ctx, unit),
    reconcileUnknownSend: (ctx, unit) =>
      unit.payload.media ? findShare(client, ctx) : findSent(client, ctx, unit),
    classifyError,
  };
}

async function prepare(
  client: Client,
  ctx: MessageSendContext,
  { payload }: RenderedUnit,
): Promise<Preparation<Uploads>> {
  const { target } = ctx.message;
  // History and edits take only a conversation's id, so a person's messages move to theirs.
  if (isPerson(target)) {
    const { channel } = await client.call(ctx, (api) =>
      api.conversations.open({ users: target.id }),
    );
    const moved = { kind: "not_found", movedTo: channel?.id, isAlias: true } as const;
    throw new DeliveryError(`The conversation with ${target.id} is ${channel?.id}`, moved);
  }
  const data: Uploads = [];
  for (const file of payload.media ?? []) data.push(await upload(client, ctx, file));
  return { data, validUntil: ctx.clock.now() + UPLOAD_KEPT_MS };
}

async function post(
  client: Client,
  ctx: MessageSendContext,
  { payload }: RenderedUnit,
): Promise<PlatformMessage> {
  const { id: channel, threadId } = ctx.message.target;
  const { ts } = await client.call(ctx, ({ chat }) =>
    chat.postMessage({
      ...contentOf(payload),
      channel,
      thread_ts: threadId,
      link_names: payload.allowMentions,
      metadata: metadataOf(ctx),
    }),
  );
  return { platformMessageId: ts, threadId };
}

/** The metadata is left out, so that Slack keeps it. */
async function edit(client: Client, ctx: MessageSendContext, unit: SubjectUnit): Promise<unknown> {
  const subject = subjectOf(ctx, unit);
  // Slack would also keep the old blocks and attachments.
  const { text, blocks = [], attachments = [] } = contentOf(unit.payload);
  const parsing = { parse: "none", link_names: unit.payload.allowMentions } as const;
  const update = (): Promise<unknown> =>
    client.call(ctx, ({ chat }) =>
      chat.update({ ...subject, ...parsing, text, blocks, attachments }),
    );
  if (await update().catch(ignoring("streaming_state_conflict"))) return;
  await client
    .call(ctx, ({ chat }) => chat.stopStream(subject))
    .catch(ignoring("message_not_in_streaming_state", "stopped_by_user"));
  return update();
}

function react(client: Client, ctx: MessageSendContext, unit: SubjectUnit): Promise<unknown> {
  const { emoji = "", remove } = unit.payload.reaction ?? {};
  const { channel, ts: timestamp } = subjectOf(ctx, unit);
  const params = { channel, timestamp, name: emojiName(emoji) };
  return client
    .call(ctx, ({ reactions }) => (remove ? reactions.remove(params) : reactions.add(params)))
    .catch(ignoring("already_reacted", "no_reaction"));
}

function subjectOf(ctx: MessageSendContext, unit: SubjectUnit): { channel: string; ts: string } {
  return { channel: ctx.message.target.id, ts: unit.subject.platformMessageId };
}
