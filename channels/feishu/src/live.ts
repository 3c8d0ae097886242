import { path } from "@sendwell/adapter-kit";
import {
  type AdapterContext,
  DeliveryError,
  type MessageLiveAdapter,
  type MessageSendContext,
  type NativeStreamUpdate,
  type PlatformMessage,
} from "sendwell/channel-outbound";
import type { Client } from "./client.ts";
import { cardMarkdown, cardOf, encode, TEXT_ELEMENT } from "./content.ts";
import type { Markup } from "./dialect.ts";
import { ignoring } from "./errors.ts";
import type { FeishuRenderMode } from "./options.ts";
import { postMessage } from "./post.ts";
import { documentOf } from "./target.ts";

/** A card entity that streams. */
export interface Stream {
  cardId: string;
  createdAt: number;
}

const MAX_TEXT_EDITS = 20;
const INTERVAL_MS = 500;
// Above any stream's own updates, which end after ten minutes.
const FIRST_EDIT_SEQUENCE = 100_000;
const SEQUENCE_STEP_MS = 10;

/** Streaming cards, with edited messages as the other modes. */
export function createLive(client: Client, mode: FeishuRenderMode): MessageLiveAdapter<Markup> {
  const edited = ["partial", "block", "progress"] as const;
  if (mode === "raw") return { modes: edited, maxEdits: MAX_TEXT_EDITS };
  return {
    modes: ["native", ...edited],
    minIntervalMs: INTERVAL_MS,
    native: {
      accepts: ({ target }) => !documentOf(target),
      start: (ctx, update) => start(client, ctx, update),
      update: (ctx, handle, update) => extend(client, ctx, handle, update),
    },
  };
}

export function streamOf({ editToken = "" }: PlatformMessage): Stream | undefined {
  const [kind, cardId = "", createdAt] = editToken.split(":");
  return kind === "stream" ? { cardId, createdAt: Number(createdAt) } : undefined;
}

/**
 * Ends the stream and replaces the card. Each change needs a higher sequence than the last, also
 * after a restart, so it is taken from the card's age. A card's 14 days fit the 32 bits.
 */
export async function finishStream(
  client: Client,
  ctx: AdapterContext,
  { cardId, createdAt }: Stream,
  card: object,
): Promise<void> {
  const route = path`/cardkit/v1/cards/${cardId}`;
  const age = Math.floor((ctx.clock.now() - createdAt) / SEQUENCE_STEP_MS);
  const sequence = FIRST_EDIT_SEQUENCE + 2 * age;
  const settings = JSON.stringify({ config: { streaming_mode: false } });
  await client.call(ctx, `${route}/settings`, { method: "PATCH", json: { settings, sequence } });
  await client.call(ctx, route, {
    method: "PUT",
    json: { card: entityOf(card), sequence: sequence + 1 },
  });
}

async function start(
  client: Client,
  ctx: MessageSendContext,
  { part, replyToId }: NativeStreamUpdate<Markup>,
): Promise<PlatformMessage> {
  const { target } = ctx.message;
  const entity = await client
    .call<{ card_id: string }>(ctx, "/cardkit/v1/cards", {
      json: entityOf(cardOf(part, target, true)),
    })
    .catch(ignoring("permission"))
    .catch(nothingShown);
  // An app without the CardKit scope can still edit an ordinary card.
  const card = entity ? { type: "card", data: { card_id: entity.card_id } } : cardOf(part, target);
  const sent = await postMessage(client, ctx, encode("interactive", card), replyToId);
  return entity ? { ...sent, editToken: `stream:${entity.card_id}:${ctx.clock.now()}` } : sent;
}

function extend(
  client: Client,
  ctx: MessageSendContext,
  handle: PlatformMessage,
  { part, sequence }: NativeStreamUpdate<Markup>,
): Promise<unknown> {
  const cardId = streamOf(handle)?.cardId;
  if (cardId) {
    return client.call(ctx, path`/cardkit/v1/cards/${cardId}/elements/${TEXT_ELEMENT}/content`, {
      method: "PUT",
      json: { content: cardMarkdown(part), sequence },
    });
  }
  return client.call(ctx, path`/im/v1/messages/${handle.platformMessageId ?? ""}`, {
    method: "PATCH",
    json: { content: JSON.stringify(cardOf(part, ctx.message.target)) },
  });
}

function entityOf(card: object): object {
  return { type: "card_json", data: JSON.stringify(card) };
}

/** A card entity is invisible until it is sent. */
function nothingShown(error: Error): never {
  const verdict = error instanceof DeliveryError ? error.verdict : ({ kind: "transient" } as const);
  throw new DeliveryError(error.message, { ...verdict, certainty: "not_sent" });
}
