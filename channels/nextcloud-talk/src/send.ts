import { randomBytes } from "node:crypto";
import { type HttpRequest, path, publishing, request } from "@sendwell/adapter-kit";
import {
  DeliveryError,
  type MessageSendAdapter,
  type MessageSendContext,
} from "sendwell/channel-outbound";
import { classifyError, hasStatus } from "./errors.ts";
import type { NextcloudTalkOptions } from "./options.ts";
import { OCS_HEADERS, sign, TALK_API } from "./protocol.ts";
import type { Reader } from "./reader.ts";
import { reconcile, referenceOf } from "./reconcile.ts";
import { linkTo } from "./render.ts";

// A 400 leaves doubt, in which the core keeps a unit as it is. So its next attempt drops the quote here.
const QUOTE_REFUSED = "quote-refused/";
const REFUSAL_KEPT_MS = 7 * 24 * 3_600_000;

/** Posts and reacts as the bot. `reader` adds reconciliation. */
export function createSend(
  { apiRoot, secret, publishMedia }: NextcloudTalkOptions,
  reader: Reader | undefined,
): MessageSendAdapter<unknown, string> {
  /** Talk checks the signature against `signed`, the text or emoji, and not against the body. */
  async function call(
    { message, signal }: MessageSendContext,
    route: string,
    signed: string,
    content: Pick<HttpRequest, "method" | "json" | "query">,
  ): Promise<void> {
    const random = randomBytes(32).toString("hex");
    const headers = {
      ...OCS_HEADERS,
      "x-nextcloud-talk-bot-random": random,
      "x-nextcloud-talk-bot-signature": sign(secret, random, signed),
    };
    const url = apiRoot + TALK_API + path`/v1/bot/${message.target.id}` + route;
    const response = await request(url, { ...content, signal, headers });
    await response.body?.cancel();
    // A login page or a proxy's own page comes with 200 too.
    if (!response.headers.get("content-type")?.includes("json")) {
      throw new Error("The answer is not Talk's. Check that apiRoot is your Nextcloud's address");
    }
  }

  return {
    ...publishing(publishMedia),
    classifyError,
    reconcileUnknownSend: reader && ((ctx) => reconcile(reader, ctx)),
    async send(ctx, { payload }) {
      const message = ctx.prepared ? linkTo(ctx.prepared) : payload.text;
      const refusedKey = QUOTE_REFUSED + ctx.sendId;
      const wasRefused = payload.replyToId && ctx.attempt > 1 && (await ctx.state.get(refusedKey));
      const quoted = wasRefused ? undefined : payload.replyToId;
      // Talk stores a post to a thread as a reply to its first message, and bots of Talk 22 have no other way.
      const replyTo = Number(quoted) || Number(ctx.message.target.threadId) || undefined;
      const json = { message, replyTo, silent: payload.silent, referenceId: referenceOf(ctx) };
      try {
        await call(ctx, "/message", message, { json });
      } catch (error) {
        if (!hasStatus(error, 400)) throw error;
        if (quoted) await ctx.state.set(refusedKey, true, { ttlMs: REFUSAL_KEPT_MS });
        throw new DeliveryError(
          "Talk answered 400: the quoted message or thread is gone, or it failed after storing the message",
          { kind: "unknown" },
        );
      }
      // Talk tells a bot no id.
      return {};
    },
    async react(ctx, { payload, subject }) {
      const { emoji: reaction = "", remove } = payload.reaction ?? {};
      const route = path`/reaction/${subject.platformMessageId}`;
      if (!remove) return call(ctx, route, reaction, { json: { reaction } });
      await call(ctx, route, reaction, { method: "DELETE", query: { reaction } }).catch((error) => {
        if (!hasStatus(error, 404)) throw error;
      });
    },
  };
}
