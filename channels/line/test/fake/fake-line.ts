import { AccessTokens, FakePlatform, HttpRefusal, KeyWindow } from "@sendwell/testing";
import type { Clock } from "sendwell/channel-outbound";
import type { LineOptions } from "../../src/index.ts";
import { CHANNEL_SECRET, Events } from "./events.ts";
import { demand, readMessage } from "./messages.ts";

const CHANNEL_ID = "1650000001";
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

const refusal = (status: number, message: string) => new HttpRefusal(status, { message });

/** Starts a Messaging API server on loopback, with one account and webhook redelivery on. */
export async function startFakeLine({ clock }: { clock: Clock }) {
  const platform = new FakePlatform({
    clock,
    messageId: (serial) => String(461230966842064000n + BigInt(serial)),
    rateLimited: () =>
      refusal(429, "The API rate limit has been exceeded. Try again later.").response,
  });
  const { ledger } = platform;
  const tokens = new AccessTokens(clock, 15 * 60_000);
  const retryKeys = new KeyWindow<object[]>(clock, 24 * 3_600_000);
  const events = new Events(platform);
  /** Chats that the account is no longer in. */
  const left = new Set<string>();
  const quota = { pushesLeft: Number.POSITIVE_INFINITY };

  function show(conversationId: string, body, route: string): object[] {
    const { messages, notificationDisabled: silent } = body;
    demand(
      messages?.length >= 1 && messages.length <= 5,
      "messages",
      "Size must be between 1 and 5",
    );
    const contents = messages.map((message) => {
      const replyToId = message.quoteToken?.replace("quote-", "");
      if (replyToId && !ledger.find(replyToId, conversationId))
        throw refusal(400, "Invalid quote token");
      return { ...readMessage(message), replyToId };
    });
    return contents.map((content) => {
      const { id, card } = ledger.add({ ...content, conversationId, silent, raw: route });
      return { id, quoteToken: card ? undefined : `quote-${id}` };
    });
  }

  function push(body, key: string | null) {
    demand(/^[UCR][0-9a-f]{32}$/.test(body.to), "to", "The property is invalid");
    if (key !== null && !UUID.test(key)) throw refusal(400, "The retry key is not a UUID");
    if (left.has(body.to)) throw refusal(400, "Failed to send messages");
    return platform.visible({ operation: "send", conversationId: body.to }, () => {
      const earlier = key && retryKeys.get(key);
      if (earlier) {
        const answer = { message: "The retry key is already accepted", sentMessages: earlier };
        return new HttpRefusal(409, answer, { "x-line-accepted-request-id": key }).response;
      }
      if (quota.pushesLeft-- <= 0) throw refusal(429, "You have reached your monthly limit.");
      return Response.json({
        sentMessages: retryKeys.once(key, () => show(body.to, body, "push")),
      });
    });
  }

  function reply(body) {
    const conversationId = events.chatOf(body.replyToken);
    if (!conversationId) throw refusal(400, "Invalid reply token");
    return platform.visible({ operation: "send", conversationId }, () => {
      const sentMessages = show(conversationId, body, "reply");
      events.spend(body.replyToken);
      return Response.json({ sentMessages });
    });
  }

  function startLoading({ chatId, loadingSeconds = 20 }) {
    if (!chatId.startsWith("U")) throw refusal(400, "Only user id is acceptable");
    demand(loadingSeconds % 5 === 0 && loadingSeconds <= 60, "loadingSeconds", "Invalid value");
    ledger.signal(chatId, "typing");
    return Response.json({}, { status: 202 });
  }

  async function issueToken(request: Request) {
    const { grant_type, client_id, client_secret } = Object.fromEntries(await request.formData());
    const isKnown = client_id === CHANNEL_ID && client_secret === CHANNEL_SECRET;
    if (grant_type === "client_credentials" && isKnown) return tokens.issue();
    throw new HttpRefusal(400, {
      error: "invalid_request",
      error_description: "Invalid credentials",
    });
  }

  const server = await platform.serve(async (request) => {
    const route = `${request.method} ${new URL(request.url).pathname}`;
    if (route === "POST /oauth2/v3/token") return issueToken(request);
    if (!tokens.accepts(request)) throw refusal(401, "Authentication failed");
    const key = request.headers.get("x-line-retry-key");
    if (route === "POST /v2/bot/message/push") return push(await request.json(), key);
    if (key !== null) throw refusal(400, "This API does not take a retry key");
    if (route === "POST /v2/bot/message/reply") return reply(await request.json());
    if (route === "POST /v2/bot/chat/loading/start") return startLoading(await request.json());
    const id = /^GET \/v2\/bot\/message\/(\d+)\/content$/.exec(route)?.[1];
    const bytes = id && ledger.find(id)?.media?.[0]?.bytes;
    if (!bytes) throw refusal(404, "Not found");
    return new Response(new Uint8Array(bytes));
  });

  const options: LineOptions = {
    channelId: CHANNEL_ID,
    channelSecret: CHANNEL_SECRET,
    apiRoot: server.url,
  };
  const probe = platform.probe({
    conversation(kind, serial) {
      if (kind === "thread") return undefined;
      return { id: (kind === "direct" ? "U" : "C") + serial.toString(16).padStart(32, "0") };
    },
    deliver: (held, { addressed }) => events.say(held, addressed),
    deliverClick: ({ conversationId }, { data }) =>
      events.push(conversationId, { type: "postback", postback: { data } }),
    // A chat holds one official account, which is not told of its own messages.
    speakers: ["person"],
    attachments: true,
    nativeSample: {
      content: { type: "sticker", packageId: "446", stickerId: "1988" },
      shows: "1988",
    },
    webhook: events.webhook,
  });
  return { options, probe, platform, server, events, tokens, left, quota, stop: platform.stop };
}
