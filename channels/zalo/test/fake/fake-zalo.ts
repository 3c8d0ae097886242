import { FakePlatform, type HeldMessage, type NewMessage } from "@sendwell/testing";
import type { Clock } from "sendwell";
import type { ZaloOptions } from "../../src/index.ts";

export const TOKEN = "1234567890:a-bots-token";
export const SECRET = "a-webhook-secret";

const BOT_NAME = "Bot Helper Shop";

const failure = (code: number, description: string) =>
  Response.json({ ok: false, error_code: code, description });
const isGroup = (chatId: string) => chatId.startsWith("zgr-");

interface Body {
  chat_id: string;
  text?: string;
  text_styles?: { start: number; len: number; st: string[] }[];
  photo?: string;
  voice_url?: string;
  sticker?: string;
}

/** What a call shows, unless Zalo would refuse it. */
function contentOf(method: string, body: Body): Omit<NewMessage, "conversationId"> | undefined {
  const { text = "", text_styles: styles = [], photo, voice_url: voice, sticker } = body;
  if (method === "sendPhoto" && photo) return { media: [{ kind: "image", url: photo }] };
  if (method === "sendVoice" && voice) return { media: [{ kind: "voice", url: voice }] };
  if (method === "sendSticker" && sticker) return { text: `Sticker ${sticker}` };
  const isStyled = styles.every(
    ({ start, len, st }) => start + len <= text.length && st.every((one) => /^[bius]$/.test(one)),
  );
  const fits = text.length >= 1 && text.length <= 2000;
  return method === "sendMessage" && fits && isStyled ? { text, raw: body } : undefined;
}

/** The Bot API, with a webhook set or without. */
export async function startFakeZalo({ clock }: { clock: Clock }, polling: boolean) {
  const platform = new FakePlatform({
    clock,
    messageId: (serial) => serial.toString(16).padStart(20, "a"),
  });
  const { ledger } = platform;
  const webhook = polling ? undefined : platform.webhooks({ redelivers: false });
  const script = { nextAnswer: undefined as Response | undefined, hidesName: false };
  const updates: object[] = [];
  const polls = new Set<() => void>();

  /** Gives one update, which is then gone. */
  function getUpdates({ signal }: Request): Promise<Response> {
    const { promise, resolve } = Promise.withResolvers<Response>();
    const end = (response: Response) => {
      polls.delete(serve);
      cancel();
      resolve(response);
    };
    const serve = () => {
      if (updates.length > 0) end(Response.json({ ok: true, result: updates.shift() }));
    };
    const cancel = clock.after(30_000, () => end(failure(408, "Request timeout")), true);
    signal.addEventListener("abort", () => end(Response.error()));
    polls.add(serve);
    serve();
    return promise;
  }

  const server = await platform.serve(async (request) => {
    const [, owner, method = ""] = new URL(request.url).pathname.split("/");
    if (owner === "files")
      return new Response(Buffer.from(ledger.find(method)?.media?.[0]?.bytes ?? []));
    if (owner !== `bot${TOKEN}`) return failure(401, "Unauthorized");
    if (method === "getMe") {
      const me = { id: "1234567890", account_name: "bot.VDKyGxQvc", display_name: BOT_NAME };
      return script.hidesName
        ? failure(403, "Internal server error")
        : Response.json({ ok: true, result: me });
    }
    if (method === "getUpdates")
      return webhook ? failure(400, "A webhook is set") : getUpdates(request);
    const body = (await request.json()) as Body;
    const conversationId = body.chat_id;
    if (method === "sendChatAction") {
      ledger.signal(conversationId, "typing");
      return Response.json({ ok: true });
    }
    const { nextAnswer } = script;
    script.nextAnswer = undefined;
    const content = contentOf(method, body);
    if (nextAnswer || !content) return nextAnswer ?? failure(400, "Bad request");
    return platform.visible({ operation: "send", conversationId }, () => {
      const deleted = method === "sendVoice" && isGroup(conversationId);
      const { id, at } = ledger.add({ ...content, conversationId, deleted });
      return Response.json({ ok: true, result: { message_id: id, date: at } });
    });
  });

  function updateOf({ id, at, conversationId, text, media, from }: HeldMessage): object {
    const message = {
      message_id: id,
      date: at,
      from: { id: "6ede9afa66b88fe6d6a9", display_name: "An", is_bot: from === "bot" },
      chat: { id: conversationId, chat_type: isGroup(conversationId) ? "GROUP" : "PRIVATE" },
      ...(media ? { caption: text, photo_url: `${server.url}/files/${id}` } : { text }),
    };
    return { event_name: `message.${media ? "image" : "text"}.received`, message };
  }

  const probe = platform.probe({
    conversation: (kind, serial) =>
      kind === "thread" ? undefined : { id: `${kind === "group" ? "zgr-" : ""}f00d${serial}` },
    deliver(message, { conversation, addressed }) {
      if (conversation.kind === "group" && !addressed) return;
      if (conversation.kind === "group") message.text = `@${BOT_NAME} ${message.text}`;
      const result = updateOf(message);
      webhook?.send(message.conversationId, (signature) => ({
        body: JSON.stringify(result),
        headers:
          signature === "missing"
            ? undefined
            : { "x-bot-api-secret-token": signature === "valid" ? SECRET : "another-secret" },
      }));
      if (polling) updates.push(result);
      for (const serve of polls) serve();
    },
    speakers: ["person", "bot"],
    attachments: true,
    nativeSample: { content: { sticker: "0e078a2fb66a5f34067b" }, shows: "0e078a2fb66a5f34067b" },
    webhook,
  });

  const options: ZaloOptions = {
    token: TOKEN,
    apiRoot: server.url,
    webhookSecret: webhook && SECRET,
    allowPrivateUrls: true,
  };
  return { probe, options, stop: platform.stop, script, polls };
}
