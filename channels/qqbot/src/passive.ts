import type {
  AdapterContext,
  InboundMessageEvent,
  MessageSendContext,
  MessageTarget,
} from "sendwell/channel-outbound";

// A passive reply names the message that it answers, and a number. QQ shows each pair once.

/** A place among the replies to one message. */
export interface Passive {
  fields: { msg_id: string; msg_seq: number };
  closesAt: number;
}

/** The sends that were given a number, in order. One that QQ refused is `null`, and is not counted. */
type Numbered = (string | null)[];

const DIRECT = { windowMs: 60 * 60_000, replies: 4 };
const GROUP = { windowMs: 5 * 60_000, replies: 5 };
// Leaves a request the time to land.
const MARGIN_MS = 15_000;
// As long as a message can be resent.
const KEPT = { ttlMs: 7 * 24 * 3_600_000 };
// A preview runs beside the lane's sends, so each has its own list and range, and they cannot race.
const FIRST_PREVIEW_SEQ = 101;

/** The end of a message's reply window, to store with the message. */
export function replyWindow(
  id: string,
  target: MessageTarget,
  sentAt: number,
): InboundMessageEvent["state"] {
  return [{ key: `window/${id}`, value: sentAt + rulesOf(target).windowMs - MARGIN_MS, ...KEPT }];
}

/** Gives this send its number, the same on every call, or nothing if it cannot be a passive reply. */
export async function takePassive(ctx: MessageSendContext): Promise<Passive | undefined> {
  const { state, clock, message, sendId, preview } = ctx;
  const id = message.relation?.kind === "reply" ? message.relation.inboundMessageId : undefined;
  if (id === undefined) return undefined;
  const rules = rulesOf(message.target);
  // If the message was not received here, only QQ knows whether its window is open.
  const closesAt = (await state.get<number>(`window/${id}`)) ?? clock.now() + rules.windowMs;
  if (clock.now() + MARGIN_MS >= closesAt) return undefined;

  const own = await numbered(ctx, id, preview);
  if (!own.includes(sendId)) {
    const used = [...own, ...(await numbered(ctx, id, !preview))].filter(Boolean).length;
    // A preview leaves room for the answer that may have to replace it.
    if (used >= rules.replies - (preview ? 1 : 0)) return undefined;
    own.push(sendId);
    await state.set(keyOf(id, preview), own, KEPT);
  }
  const seq = own.indexOf(sendId) + (preview ? FIRST_PREVIEW_SEQ : 1);
  return { fields: { msg_id: id, msg_seq: seq }, closesAt };
}

/** Stops counting a send that QQ refused for good. Its number is not used again. */
export async function releasePassive(ctx: MessageSendContext, id: string): Promise<void> {
  const own = await numbered(ctx, id, ctx.preview);
  const rest = own.map((sendId) => (sendId === ctx.sendId ? null : sendId));
  await ctx.state.set(keyOf(id, ctx.preview), rest, KEPT);
}

/** Notes that QQ takes no more replies to this message. */
export function closeWindow({ state }: AdapterContext, id: string): Promise<void> {
  return state.set(`window/${id}`, 0, KEPT);
}

async function numbered(ctx: AdapterContext, id: string, preview: boolean): Promise<Numbered> {
  return (await ctx.state.get<Numbered>(keyOf(id, preview))) ?? [];
}

function keyOf(id: string, preview: boolean): string {
  return `${preview ? "previews" : "replies"}/${id}`;
}

function rulesOf({ kind }: MessageTarget): typeof DIRECT {
  return kind === "direct" ? DIRECT : GROUP;
}
