import type { MessageHandler, SendResult, Sendwell } from "sendwell";
import { runChannelInboundEvent } from "sendwell/channel-inbound";
import { sendDurableMessageBatch, withDurableMessageSendContext } from "sendwell/channel-outbound";
import { compare, type OpenSubject, report } from "../measure.ts";
import { inboundEvent, sends, turns, withBot } from "../sendwell-subjects.ts";
import { longMarkdown, plainText, shortMarkdown } from "../texts.ts";

type Request = { channel: string; to: number; text: string };

function sendsBy(send: (bot: Sendwell, request: Request) => Promise<SendResult>): OpenSubject {
  return withBot({}, async (bot, to, sequence) => {
    const { status } = await send(bot, { channel: "instant", to, text: plainText(sequence) });
    if (status !== "sent") throw new Error(`A send ended as ${status}`);
  });
}

function withHistory(count: number): MessageHandler {
  return async ({ history }) => plainText((await history({ turns: count })).length);
}

const counting: MessageHandler = async ({ state }) => {
  const count = (await state.get<number>("count")) ?? 0;
  state.set("count", count + 1);
  return plainText(count);
};

/** Each way of sending and answering, beside the plainest. */
export async function benchFeatures(): Promise<void> {
  const sending = await compare(64, {
    "bot.send": sends(),
    "short Markdown": sends({ text: shortMarkdown }),
    "9,000 characters": sends({ text: longMarkdown }),
    "90,000 characters": sends({ text: (sequence) => longMarkdown(sequence, 90_000) }),
    "scheduled 1 ms ahead": sendsBy((bot, request) =>
      bot.send({ ...request, sendAt: Date.now() + 1, waitMs: 30_000 }),
    ),
    "with an abort signal": sendsBy((bot, request) =>
      bot.send({ ...request, signal: new AbortController().signal }),
    ),
    sendDurableMessageBatch: sendsBy((outbox, request) =>
      sendDurableMessageBatch({ outbox, ...request }),
    ),
    withDurableMessageSendContext: sendsBy((outbox, request) =>
      withDurableMessageSendContext({ outbox, ...request }, (context) => context.send()),
    ),
  });
  report("Ways to send, 64 in flight", sending, "bot.send");

  const answering = await compare(64, {
    onMessage: turns(),
    "with state": turns({ onMessage: counting }),
    "with 20 turns of history": turns({ onMessage: withHistory(20) }),
    "with 200 turns of history": turns({ onMessage: withHistory(200) }),
    runChannelInboundEvent: withBot({ onMessage: () => plainText(0) }, (bot, chat, sequence) =>
      runChannelInboundEvent({ bot, channel: "instant", event: inboundEvent(chat, sequence) }),
    ),
  });
  report("Ways to answer, 64 in flight", answering, "onMessage");
}
