import type { MessageAddress, MessageOutbox } from "@sendwell/channel-outbound";
import { checkPayloads, isStaySilent } from "@sendwell/channel-outbound/runtime";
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
export interface ChannelInboundReplyParams {
  outbox: MessageOutbox;
  message: ChannelMessage;
  /** A stream is read to its end first. */
  reply: Reply;
  /** Your own way to deliver. It is the only one used, unless you also ask for `durable`. */
  deliver?(payload: MessagePayload): unknown;
  /** Send through the outbox to this target, and fall back on `deliver` only if the channel cannot. */
  durable?: Pick<MessageAddress, "to" | "threadId">;
  /** Default: one for each inbound message, so that dispatching again does not send again. */
  idempotencyKey?: string;
  waitMs?: number;
}

/** How a reply was delivered. */
export interface ChannelInboundReplyResult {
  status: DurableReplyStatus;
  /** Set when it went through the outbox. */
  result?: SendResult;
  /** How many payloads `deliver` was given. */
  delivered: number;
}

/** Delivers a reply: durably to the message's conversation, unless the caller brings its own way. */
export async function dispatchChannelInboundReply(
  params: ChannelInboundReplyParams,
): Promise<ChannelInboundReplyResult> {
  const { outbox, message, deliver, waitMs } = params;
  const { channel, accountId, target, id } = message;
  const payloads = await collect(params.reply);
  const address = params.durable ?? (deliver ? undefined : { to: target });
  if (address) {
    try {
      const result = await outbox.send({
        ...address,
        channel,
        accountId,
        payloads,
        waitMs,
        relation: { kind: "reply", inboundMessageId: id },
        idempotencyKey:
          params.idempotencyKey ??
          `reply:${digest(JSON.stringify([channel, accountId, target.id, id]))}`,
      });
      return { status: statusOf(result), result, delivered: 0 };
    } catch (error) {
      if (!(error instanceof SendwellError && error.code === "unsupported")) throw error;
    }
  }
  const visible = checkPayloads(payloads).filter((payload) => !isStaySilent(payload));
  if (deliver) for (const payload of visible) await deliver(payload);
  return {
    status: address ? "unsupported" : "not_applicable",
    delivered: deliver ? visible.length : 0,
  };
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
