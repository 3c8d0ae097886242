import type { MessageAddress, MessageOutbox } from "@sendwell/channel-outbound";
import {
  checkPayloads,
  hasExtras,
  isStaySilent,
  lifecycleOf,
} from "@sendwell/channel-outbound/runtime";
import {
  type ChannelMessage,
  type MessagePayload,
  type SendResult,
  SendwellError,
} from "@sendwell/core";
import { digest } from "@sendwell/core/runtime";
import type { Reply } from "../turn/handler.ts";
import { asStreamed } from "../turn/replier.ts";

/** What durable delivery made of a reply. */
export type DurableReplyStatus =
  /** It was sent, or is stored and under way. */
  | "handled_visible"
  /** There was nothing to show. */
  | "handled_no_send"
  /** The channel lacks something that it needs. Nothing was stored. */
  | "unsupported"
  /** The caller's `deliver` did not ask to be durable. */
  | "not_applicable"
  /** It failed or is held, in whole or in part. */
  | "failed";

/** A reply to one inbound message. */
export interface ChannelInboundReplyParams<Delivered = unknown> {
  outbox: MessageOutbox;
  message: ChannelMessage;
  /** A stream is read to its end first. */
  reply: Reply;
  /** Your own way to deliver. It is the only one used, unless you also ask for `durable`. */
  deliver?(payload: MessagePayload): Delivered | Promise<Delivered>;
  /** Send through the outbox to this target, and fall back on `deliver` only if the channel cannot. */
  durable?: Pick<MessageAddress, "to" | "threadId">;
  /** Default: one for each inbound message, under which the first reply wins. */
  idempotencyKey?: string;
  waitMs?: number;
}

/** How a reply was delivered. */
export interface ChannelInboundReplyResult<Delivered = unknown> {
  status: DurableReplyStatus;
  /** Set when it went through the outbox. */
  result?: SendResult;
  /** What `deliver` returned for each payload, such as the platform's message ids. */
  delivered: Delivered[];
}

/** Delivers a reply: durably to the message's conversation, unless the caller brings its own way. */
export async function dispatchChannelInboundReply<Delivered = unknown>(
  params: ChannelInboundReplyParams<Delivered>,
): Promise<ChannelInboundReplyResult<Delivered>> {
  const { message, deliver } = params;
  const payloads = await collect(params.reply);
  const address = params.durable ?? (deliver ? undefined : { to: message.target });
  const delivered: Delivered[] = [];
  if (address) {
    try {
      const result = await sendDurably(params, address, payloads);
      return { status: statusOf(result), result, delivered };
    } catch (error) {
      if (!(error instanceof SendwellError && error.code === "unsupported")) throw error;
    }
  }
  if (deliver) {
    for (const payload of checkPayloads(payloads)) {
      const text = isStaySilent(payload) ? "" : payload.text;
      if (text.trim() || hasExtras(payload)) delivered.push(await deliver({ ...payload, text }));
    }
  }
  return { status: address ? "unsupported" : "not_applicable", delivered };
}

function sendDurably(
  params: ChannelInboundReplyParams,
  address: Pick<MessageAddress, "to" | "threadId">,
  payloads: (string | MessagePayload)[],
): Promise<SendResult> {
  const { waitMs, idempotencyKey } = params;
  const { channel, accountId, target, id } = params.message;
  const relation = { kind: "reply", inboundMessageId: id } as const;
  const request = { ...address, channel, accountId, payloads, relation, waitMs, idempotencyKey };
  // A model that is asked again seldom gives the same words, so the content is not compared.
  const replyKey = `reply/${digest(JSON.stringify([channel, accountId, target.id, id]))}`;
  const ownKey = idempotencyKey === undefined ? replyKey : undefined;
  return lifecycleOf(params.outbox).use(async (outbox) =>
    outbox.submit({ ...outbox.submissionOf(request), ownKey }),
  );
}

async function collect(reply: Reply): Promise<(string | MessagePayload)[]> {
  if (reply === undefined || reply === null) return [];
  const streamed = asStreamed(reply);
  if (!streamed) return [reply as string | MessagePayload].flat();
  const { stream, ...extras } = streamed;
  let text = "";
  for await (const delta of stream) text += delta;
  return [{ ...extras, text }];
}

function statusOf(result: SendResult): DurableReplyStatus {
  if (result.status === "suppressed") return "handled_no_send";
  return result.status === "sent" || result.status === "queued" ? "handled_visible" : "failed";
}
