import {
  type MessageReceipt,
  type RenderedMessageBatch,
  type SendResult,
  SendwellError,
} from "@sendwell/core";
import type { CheckedPayload } from "../compose/payloads.ts";
import type { MessageContentInput, SendRequest } from "../compose/request.ts";
import { LiveMessage } from "../live/live-message.ts";
import { LOOSE_PREVIEW } from "../live/loose-previews.ts";
import type { LivePreference } from "../live/mode.ts";
import { createLiveMessageState, type LiveMessageState } from "../live/state.ts";
import { type MessageOutbox, outboxOf } from "../outbox/create-outbox.ts";
import { checkTerms, outboundMessage, waitOption } from "../outbox/submission.ts";

/** One message, and the bot or outbox that carries it. */
export interface DurableMessageSendParams extends SendRequest {
  outbox: MessageOutbox;
  /** How `previewUpdate` is shown. Default: the channel's first mode. */
  live?: LivePreference;
}

/** The steps of one outbound message. */
export interface DurableMessageSendContext {
  readonly preview: LiveMessageState;
  /** The units that the message would be cut into. It stores and sends nothing. */
  render(): Promise<RenderedMessageBatch>;
  /** Shows the whole text so far in a preview. Updates are coalesced. Needs `required` durability and no `transaction`. */
  previewUpdate(text: string): LiveMessageState;
  /** Stores and sends the message, or `content` in its place. A preview becomes it, or gives way to it. */
  send(content?: MessageContentInput): Promise<SendResult>;
  edit(receipt: MessageReceipt, content: MessageContentInput): Promise<SendResult>;
  delete(receipt: MessageReceipt): Promise<SendResult>;
  /** Ends the context, and removes a preview that nothing replaced. Receipts are stored as they arrive. */
  commit(): Promise<void>;
  /** The same, and it reports the error. What was stored before still goes out. */
  fail(error: unknown): Promise<void>;
}

/** Runs the steps of one message. The context ends when `run` returns or throws. */
export async function withDurableMessageSendContext<Value>(
  params: DurableMessageSendParams,
  run: (ctx: DurableMessageSendContext) => Promise<Value>,
): Promise<Value> {
  const outbox = outboxOf(params.outbox);
  const request = requestOf(params);
  const { runtime } = outbox;
  const submission = outbox.submissionOf({ text: "", ...request });
  const { sender } = submission;
  const wait = { waitMs: params.waitMs, signal: params.signal };
  let live: LiveMessage | undefined;
  let hasEnded = false;
  let isFinal = false;

  function requireOpen(): void {
    if (hasEnded) throw new SendwellError("wrong_state", "This send context has ended.");
  }

  async function commit(): Promise<void> {
    if (hasEnded) return;
    hasEnded = true;
    // Without the signal: an abort is the commonest reason for a preview to be left unfinished.
    if (!isFinal) await live?.discard(waitOption(params.waitMs));
  }

  async function fail(error: unknown): Promise<void> {
    if (!hasEnded) runtime.events.report(error);
    await commit();
  }

  function startPreview(hints: CheckedPayload): LiveMessage {
    // The record must end in the final message's commit, or a restart would remove that message.
    if ((params.durability ?? "required") !== "required") {
      throw new SendwellError("invalid_option", 'A preview needs durability: "required".');
    }
    if (params.transaction !== undefined) {
      throw new SendwellError(
        "invalid_option",
        "A message in a transaction cannot have a preview.",
      );
    }
    const message = outboundMessage(submission, checkTerms(submission).relation, runtime.newId());
    const owner = { key: LOOSE_PREVIEW + message.id };
    return new LiveMessage(outbox, { sender, message, owner, hints, preference: params.live });
  }

  const ctx: DurableMessageSendContext = {
    get preview() {
      return live?.state ?? createLiveMessageState();
    },
    render: () => outbox.render(submission),
    previewUpdate(text) {
      requireOpen();
      const hints = submission.payloads[0] as CheckedPayload;
      live ??= startPreview(hints);
      if (!text.startsWith(live.text)) live.begin(hints);
      live.push(text.slice(live.text.length));
      return live.state;
    },
    async send(content) {
      requireOpen();
      const none = { text: undefined, media: undefined, poll: undefined, buttons: undefined };
      const payloads = content === undefined ? undefined : [content].flat();
      const final = payloads
        ? outbox.submissionOf({ ...request, ...none, card: undefined, native: undefined, payloads })
        : submission;
      if (!live || isFinal) return outbox.submit(final);
      const result = await live.finish(final);
      isFinal = true;
      return result;
    },
    async edit(receipt, content) {
      requireOpen();
      return outbox.edit(receipt, content, wait);
    },
    async delete(receipt) {
      requireOpen();
      return outbox.delete(receipt, wait);
    },
    commit,
    fail,
  };
  try {
    return await run(ctx);
  } finally {
    await commit().catch(runtime.events.report);
  }
}

/** Renders, stores and sends one message of any number of payloads, under one receipt. */
export async function sendDurableMessageBatch(
  params: DurableMessageSendParams,
): Promise<SendResult> {
  return outboxOf(params.outbox).send(requestOf(params));
}

function requestOf({
  outbox: _outbox,
  live: _live,
  ...request
}: DurableMessageSendParams): SendRequest {
  return request;
}
