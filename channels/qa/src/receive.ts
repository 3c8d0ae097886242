import { safeEqual } from "sendwell/channel-inbound";
import type {
  InboundEvent,
  MessageReceiveAdapter,
  SourceContext,
  WebhookReceiver,
} from "sendwell/channel-outbound";
import type { Settings } from "./options.ts";
import { type Client, kindOfChat, type QaEvent, SIGNATURE_HEADER, sign } from "./protocol.ts";

export function createReceive(call: Client, settings: Settings): MessageReceiveAdapter {
  const { accountId: bot, pageSize, receive } = settings;
  if (receive === "webhook") return { webhook: createWebhook(settings) };
  if (receive === "socket") return { start: (ctx) => listen(call, bot, ctx) };
  return {
    async poll(ctx, cursor) {
      const after = cursor === undefined ? undefined : Number(cursor);
      const page = await call("poll", { after, acknowledge: true }, ctx.signal);
      return {
        events: page.map(({ event, position }) => ({
          ...toInbound(event, bot),
          cursor: String(position),
        })),
        cursor: page.at(-1)?.position.toString() ?? cursor,
        full: page.length === pageSize,
      };
    },
  };
}

/** Like a socket: it reads on without waiting, and acknowledges each event by itself. */
async function listen(call: Client, bot: string, ctx: SourceContext): Promise<void> {
  await call("connect", {}, ctx.signal);
  ctx.ready();
  const failed = Promise.withResolvers<never>();
  const read = async (): Promise<void> => {
    let after: number | undefined;
    while (!ctx.signal.aborted) {
      for (const { event, position } of await call("poll", { after }, ctx.signal)) {
        after = position;
        ctx
          .accept([toInbound(event, bot)])
          .then(() => call("ack", { position }, ctx.signal))
          .catch(failed.reject);
      }
    }
  };
  await Promise.race([failed.promise, read()]);
}

function createWebhook({ token, accountId }: Settings): WebhookReceiver {
  return {
    verify: ({ headers, body }) => safeEqual(headers.get(SIGNATURE_HEADER), sign(token, body)),
    parse: ({ text }) => [toInbound(JSON.parse(text), accountId)],
  };
}

function toInbound(event: QaEvent, bot: string): InboundEvent {
  if (event.type === "moved") return event;
  const { id, chat, threadId, sender, text, replyToId, click, reaction, albumId } = event;
  const [, name, args = ""] = /^\/(\w+)\s*(.*)$/s.exec(text) ?? [];
  return {
    type: "message",
    addressed: event.mentionsBot,
    click,
    albumId,
    message: {
      id,
      target: { kind: kindOfChat(chat), id: chat, threadId },
      sender: { ...sender, isSelf: sender.isBot && sender.id === bot },
      body: { text },
      attachments: event.files.length > 0 ? event.files : undefined,
      relation: replyToId === undefined ? undefined : { kind: "reply", replyToId },
      command: name === undefined ? undefined : { name, args },
      reaction,
      timestamp: event.at,
      raw: { hidden: event.hidden },
    },
  };
}
