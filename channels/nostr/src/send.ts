import type { EventTemplate } from "nostr-tools/pure";
import {
  DeliveryError,
  type MessageSendAdapter,
  type MessageSendContext,
  type RenderedUnit,
  type SubjectUnit,
} from "sendwell/channel-outbound";
import { type Envelope, KIND, type Scheme, signLegacy, wrap } from "./envelope.ts";
import { SENT_BY_A_BOT } from "./events.ts";
import { publishFile } from "./files.ts";
import { HEX_32, type Settings } from "./options.ts";
import { nextSecond, type Route, routeTo } from "./peers.ts";
import type { Pool } from "./pool.ts";

const REACTION_KEPT_MS = 365 * 24 * 3_600_000;

/** What is stored before the first attempt, and published unchanged by each. */
export type Frozen = Envelope & Route;

type Draft = Omit<EventTemplate, "created_at">;

/** Signs in `prepare`, so that a repeat is the same event, which relays and apps keep once. */
export function createSend(
  settings: Settings,
  pool: () => Pool,
): MessageSendAdapter<unknown, Frozen> {
  const { keys, publishMedia } = settings;

  function route(ctx: MessageSendContext, scheme?: Scheme): Promise<Route> {
    return routeTo(ctx, { pool: pool(), settings }, ctx.message.target.id, scheme);
  }

  async function freeze(ctx: MessageSendContext, way: Route, draft: Draft): Promise<Frozen> {
    const to = ctx.message.target.id;
    const created_at = await nextSecond(ctx, to);
    const isLegacy = way.scheme === "nip04";
    const tags = [["p", to], ...draft.tags, ...(isLegacy ? [] : [SENT_BY_A_BOT])];
    return { ...way, ...(isLegacy ? signLegacy : wrap)(keys, to, { ...draft, tags, created_at }) };
  }

  async function publish({ relays, event, copy }: Frozen): Promise<void> {
    await pool().publish(relays, event);
    // The copy is a courtesy to the operator, so the message neither waits for it nor fails with it.
    if (copy)
      pool()
        .publish(settings.relays, copy)
        .catch(() => {});
  }

  async function draftOf(
    ctx: MessageSendContext,
    unit: RenderedUnit,
    scheme: Scheme,
  ): Promise<Draft> {
    const { text, replyToId, media: [file] = [] } = unit.payload;
    const tags = replyToId === undefined ? [] : [parentTag(replyToId)];
    if (!file || !publishMedia) {
      return { kind: textKind(scheme), content: text, tags };
    }
    if (scheme === "nip04") throw legacyLacks("files");
    const published = await publishFile(ctx, file, publishMedia);
    return { kind: KIND.file, content: published.content, tags: [...tags, ...published.tags] };
  }

  async function retract(
    ctx: MessageSendContext,
    { id, kind, scheme }: { id: string; kind: number; scheme?: Scheme },
  ): Promise<void> {
    const draft = { kind: KIND.deletion, content: "", tags: [parentTag(id), ["k", String(kind)]] };
    await publish(await freeze(ctx, await route(ctx, scheme), draft));
  }

  // The reaction is kept, so that a repeat is the same event and a removal can name it.
  async function react(ctx: MessageSendContext, { subject, payload }: SubjectUnit): Promise<void> {
    const { emoji = "", remove } = payload.reaction ?? {};
    const key = `reaction:${subject.platformMessageId}:${emoji}`;
    const kept = await ctx.state.get<string>(key);
    let reaction: Frozen | undefined = kept && JSON.parse(kept);
    if (remove) {
      if (reaction) await retract(ctx, { ...reaction, kind: KIND.reaction });
      return ctx.state.delete(key);
    }
    if (!reaction) {
      const way = await route(ctx);
      if (way.scheme === "nip04") throw legacyLacks("private reactions");
      const tags = [parentTag(subject.platformMessageId)];
      reaction = await freeze(ctx, way, { kind: KIND.reaction, content: emoji, tags });
      await ctx.state.set(key, JSON.stringify(reaction), { ttlMs: REACTION_KEPT_MS });
    }
    await publish(reaction);
  }

  return {
    async prepare(ctx, unit) {
      const way = await route(ctx);
      return { data: await freeze(ctx, way, await draftOf(ctx, unit, way.scheme)) };
    },
    async send(ctx) {
      const frozen = ctx.prepared as Frozen;
      await publish(frozen);
      return { platformMessageId: frozen.id, editToken: frozen.scheme };
    },
    delete(ctx, { subject }) {
      const scheme = subject.editToken as Scheme | undefined;
      const kind = subject.kind === "text" ? textKind(scheme) : KIND.file;
      return retract(ctx, { id: subject.platformMessageId, kind, scheme });
    },
    react,
  };
}

function textKind(scheme: Scheme | undefined): number {
  return scheme === "nip04" ? KIND.legacyMessage : KIND.message;
}

function parentTag(id: string): string[] {
  if (HEX_32.test(id)) return ["e", id];
  throw new DeliveryError("A message's id is 64 hex digits", { kind: "invalid_payload" });
}

function legacyLacks(feature: string): DeliveryError {
  return new DeliveryError(`This person uses NIP-04, which has no ${feature}`, {
    kind: "invalid_payload",
  });
}
