import { RpcError, type RpcLink } from "@sendwell/adapter-kit";
import type { StyleRange } from "@sendwell/markdown";
import {
  DeliveryError,
  type MessageContext,
  type MessageSendAdapter,
  type MessageSendContext,
  type PlatformMessage,
  type UnitPayload,
} from "sendwell/channel-outbound";
import { classifyError, LANE_BLOCKED } from "./errors.ts";
import { withFile } from "./files.ts";
import { statusOf } from "./imsg.ts";
import { chatOf, recipientOf } from "./names.ts";
import { textFormatting } from "./render.ts";

// A tracked send's GUID is refused for as long as Messages keeps the row, which is 30 days at least.
const TRACKED_WINDOW_MS = 7 * 24 * 3_600_000;
const TAPBACKS: Readonly<Record<string, string>> = {
  "❤": "love",
  "👍": "like",
  "👎": "dislike",
  "😂": "laugh",
  "‼": "emphasize",
  "❓": "question",
};

/** `tracked` is the bridge with our key as the message's GUID. */
type Route = "tracked" | "bridge" | "applescript";
type Payload = UnitPayload<StyleRange[]>;

/** Chooses each unit's route once, so that imsg never falls from one to another by itself. */
export function createSend(current: () => RpcLink): MessageSendAdapter<StyleRange[], Route> {
  /** The sends that the bridge has turned down, such as the first to a new contact. */
  const turnedDown = new Set<string>();

  async function prepare(ctx: MessageSendContext, payload: Payload): Promise<Route> {
    const { methods, bridge } = await statusOf(current(), ctx.signal);
    if (turnedDown.delete(ctx.sendId) || !bridge?.ready) return "applescript";
    return methods?.includes("send.tracked") && !payload.media ? "tracked" : "bridge";
  }

  async function send(ctx: MessageSendContext<Route>, payload: Payload): Promise<PlatformMessage> {
    const link = current();
    const isFirst = ctx.inDoubtSince === undefined;
    try {
      const [media] = payload.media ?? [];
      if (media) return await withFile(ctx, media, (file) => post(link, ctx, payload, { file }));
      return await post(link, ctx, payload, { text: payload.text });
    } catch (error) {
      const verdict = classifyError(error);
      const isRefusal = verdict?.kind !== "transient" || verdict.certainty === "not_sent";
      // Also on what looks like a first try, as after a store was restored from a backup.
      const mayBeRepeat = verdict && isRefusal && !verdict.unreachable;
      if (mayBeRepeat && ctx.prepared === "tracked" && (await hasRow(link, ctx))) {
        return { platformMessageId: ctx.idempotencyKey };
      }
      const mayReroute = isFirst && ctx.prepared !== "applescript" && !verdict?.unreachable;
      if (!verdict || !isRefusal || !mayReroute) throw error;
      turnedDown.add(ctx.sendId);
      throw new DeliveryError(verdict.message ?? "", { ...verdict, prepareAgain: true });
    }
  }

  async function revise(ctx: MessageContext, method: string, params: object): Promise<void> {
    const link = current();
    if (!(await statusOf(link, ctx.signal)).methods?.includes(method)) {
      const problem = `${method} needs imsg's bridge. Run imsg launch, with a current imsg`;
      throw new DeliveryError(problem, { kind: "permission" });
    }
    await mutate(link, ctx.signal, method, { ...chatOf(ctx.message.target), ...params });
  }

  return {
    classifyError,
    async prepare(ctx, { payload }) {
      const data = await prepare(ctx, payload);
      return { data, nativeKeyWindowMs: data === "tracked" ? TRACKED_WINDOW_MS : 0 };
    },
    send: (ctx, { payload }) => send(ctx, payload),
    edit: (ctx, { subject, payload }) =>
      revise(ctx, "message.edit", { message_id: subject.platformMessageId, text: payload.text }),
    delete: (ctx, { subject }) =>
      revise(ctx, "message.unsend", { message_id: subject.platformMessageId }),
    react(ctx, { subject, payload }) {
      const { emoji = "", remove = false } = payload.reaction ?? {};
      const reaction = TAPBACKS[emoji.replaceAll("\ufe0f", "")];
      const which = reaction ? { reaction } : { emoji };
      return revise(ctx, "tapback", { message_id: subject.platformMessageId, ...which, remove });
    },
  };
}

async function post(
  link: RpcLink,
  ctx: MessageSendContext<Route>,
  { markup, replyToId }: Payload,
  content: object,
): Promise<PlatformMessage> {
  const isTracked = ctx.prepared === "tracked";
  const bridged = { reply_to: replyToId, text_formatting: textFormatting(markup) };
  const params = {
    ...recipientOf(ctx.message.target),
    ...content,
    ...(ctx.prepared === "applescript"
      ? { transport: "applescript" }
      : { transport: "bridge", ...bridged }),
    attempt_id: isTracked ? ctx.idempotencyKey : undefined,
    allow_sms_fallback: false,
  };
  const method = isTracked ? "send.tracked" : "send";
  const { guid } = await mutate<{ guid?: string }>(link, ctx.signal, method, params);
  return { platformMessageId: guid };
}

/** A repeated key is answered with an error, which does not say what became of the first attempt. */
async function hasRow(link: RpcLink, ctx: MessageSendContext): Promise<boolean> {
  const row = await link.call<{ send_state: string; status_fields: object | null }>(
    ctx.signal,
    "message.send_status",
    { guid: ctx.idempotencyKey },
  );
  if (row.send_state !== "failed") return Boolean(row.status_fields);
  throw new DeliveryError("Messages shows it as not delivered", { kind: "permission" });
}

/** imsg makes one change at a time, so one that is stuck holds up the rest until it is restarted. */
async function mutate<Result>(
  link: RpcLink,
  signal: AbortSignal,
  method: string,
  params: object,
): Promise<Result> {
  try {
    return await link.call<Result>(signal, method, params);
  } catch (error) {
    const isBlocked = error instanceof RpcError && error.code === LANE_BLOCKED;
    if (isBlocked || signal.aborted) link.end(new Error("imsg is stuck on a send"));
    throw error;
  }
}
