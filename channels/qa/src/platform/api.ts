import { once } from "node:events";
import type { FakePlatform, FaultAnswers, HeldMessage, Operation } from "@sendwell/testing";
import type { Settings } from "../options.ts";
import { type QaCall, QaError } from "../protocol.ts";
import type { Audience } from "./audience.ts";
import type { Chats } from "./chats.ts";
import { networkError, rateLimitError } from "./script.ts";

const POLL_TIMEOUT_MS = 25_000;
const VISIBLE: Partial<Record<QaCall["method"], Operation["operation"]>> = {
  send: "send",
  edit: "edit",
  stream: "edit",
  delete: "delete",
  react: "react",
};
const FAULT_ANSWERS: FaultAnswers<unknown> = {
  rateLimited: (retryAfterMs: number) => Promise.reject(rateLimitError(retryAfterMs)),
  serverError: () => Promise.reject(new QaError(500)),
  reset: () => Promise.reject(networkError("ECONNRESET")),
};

/** What the API's methods work on. */
export interface World {
  base: FakePlatform;
  settings: Settings;
  chats: Chats;
  audience: Audience;
  /** Aborts when the platform stops being ready. */
  ready: AbortSignal;
}

/** Answers one call, with the faults that the probe has injected. */
export async function answer(world: World, call: QaCall, signal: AbortSignal): Promise<unknown> {
  if (call.token !== world.settings.token) throw new QaError(401, "Wrong token");
  const operation = VISIBLE[call.method];
  const accept = (): unknown => perform(world, call, signal);
  if (!operation || !("chat" in call.params)) return accept();
  const conversationId = call.params.chat;
  return world.base.faults.run({ operation, conversationId }, accept, FAULT_ANSWERS);
}

function perform(world: World, call: QaCall, signal: AbortSignal): unknown {
  const { base, settings, chats, audience } = world;
  const made = ({ id }: HeldMessage): object => (settings.returnsIds ? { id } : {});
  switch (call.method) {
    case "send":
      return made(chats.post(call));
    case "edit":
      return chats.edit(call);
    case "stream":
      return chats.stream(call);
    case "delete":
      return base.ledger.delete(chats.subject(call.params));
    case "react":
      return base.ledger.react(chats.subject(call.params), call.params.emoji, call.params.remove);
    case "draft":
      return base.ledger.signal(call.params.chat, "draft", call.params.text);
    case "typing":
      return base.ledger.signal(call.params.chat, "typing");
    case "upload": {
      const { base64, kind, filename, mimeType } = call.params;
      return chats.store({ kind, filename, mimeType, bytes: Buffer.from(base64, "base64") });
    }
    case "download":
      return Buffer.from(chats.file(call.params.id).bytes ?? []).toString("base64");
    case "find": {
      const found = chats.findByTag(call.params.tag);
      return found ? made(found) : null;
    }
    case "connect":
      if (world.ready.aborted) throw new QaError(503, "The platform is not ready");
      return null;
    case "watch":
      return untilLost(AbortSignal.any([world.ready, signal]));
    case "poll": {
      const { feed } = audience.mailbox(call.bot);
      const { after, acknowledge } = call.params;
      if (acknowledge && after !== undefined) feed.acknowledge(after);
      return feed.wait({ after, limit: settings.pageSize, timeoutMs: POLL_TIMEOUT_MS, signal });
    }
    case "ack":
      return audience.mailbox(call.bot).acknowledgeOne(call.params.position);
    case "after_send":
    case "after_commit":
      return null;
  }
}

async function untilLost(signal: AbortSignal): Promise<never> {
  if (!signal.aborted) await once(signal, "abort");
  throw networkError("ECONNRESET");
}
