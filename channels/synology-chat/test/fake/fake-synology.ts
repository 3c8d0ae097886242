import { FakePlatform, RateLimiter, type WebhookBuilder } from "@sendwell/testing";
import type { Clock } from "sendwell";
import type { SynologyChatOptions } from "../../src/index.ts";

const tokenOf = (name: string) => name.padEnd(64, "T");
const BOT_TOKEN = tokenOf("bot");
const CHANNEL_IDS = Array.from({ length: 12 }, (_, index) => index + 1);
const TRIGGER = "helper";

/** Chat answers 200 to nearly everything. */
const failure = (code: number, errors?: string) =>
  Response.json({ success: false, error: { code, errors } });

/** What a reader sees: the spaces that disarm markup have no width. */
const seen = (text: string) => text.replaceAll("\u200b", "");

function form(token: string, fieldsWith: (token: string | undefined) => object): WebhookBuilder {
  return (signature) => {
    const given = { valid: token, wrong: tokenOf("wrong"), missing: undefined }[signature];
    const fields = Object.entries(fieldsWith(given)).filter(([, value]) => value !== undefined);
    const headers = { "content-type": "application/x-www-form-urlencoded" };
    return { body: String(new URLSearchParams(fields)), headers };
  };
}

/** SYNO.Chat.External with one bot and, if asked, channels that have both webhooks. */
export async function startFakeSynology({ clock }: { clock: Clock }, hasChannels: boolean) {
  const tooFast = () => failure(411, "create post too fast");
  const platform = new FakePlatform({
    clock,
    messageId: (serial) => String(6 * 2 ** 32 + serial),
    rateLimited: tooFast,
  });
  const webhook = platform.webhooks({ redelivers: false });
  const limiter = new RateLimiter(clock, { count: 1, perMs: 500 });
  const nas = { maxLength: 2000, nextAnswer: undefined as object | undefined };

  const server = await platform.serve(async (request) => {
    const { nextAnswer } = nas;
    nas.nextAnswer = undefined;
    if (nextAnswer) return Response.json(nextAnswer);
    const query = new URL(request.url).searchParams;
    if (query.get("api") !== "SYNO.Chat.External") return failure(102);
    const isBot = query.get("method") === "chatbot";
    const isToken = (token: string) => query.get("token") === `"${token}"`;
    const channel = CHANNEL_IDS.find((id) => isToken(tokenOf(`in${id}`)));
    if (isBot ? !isToken(BOT_TOKEN) : !channel) return failure(404, "invalid token");

    const payload = (await request.formData()).get("payload");
    if (!payload) return failure(120);
    const { text = "", file_url: url, user_ids: users, attachments } = JSON.parse(`${payload}`);
    if (isBot && !users?.[0]) return failure(800, "no target");
    if (isBot ? !Number.isInteger(users[0]) : attachments) return failure(120);
    if (!text && !url) return failure(101);
    if (text.length > nas.maxLength) return failure(410, "msg too long");
    const conversationId = isBot ? String(users[0]) : `channel:${channel}`;
    if (limiter.take() > 0) return tooFast();
    return platform.visible({ operation: "send", conversationId }, () => {
      const actions: { text: string; value: string }[] | undefined = attachments?.[0].actions;
      const { id } = platform.ledger.add({
        conversationId,
        text: seen(text),
        media: url && [{ url }],
        buttons: actions?.map(({ text: label, value: data }) => ({ label, data })),
        pinged: text.match(/@(channel|here)/g) ?? [],
        raw: JSON.parse(`${payload}`),
      });
      const data = { fail: null, succ: { user_id_post_map: { [conversationId]: Number(id) } } };
      return Response.json({ success: true, data: isBot ? data : undefined });
    });
  });

  let channelsUsed = 0;
  const probe = platform.probe({
    conversation(kind, serial) {
      if (kind === "direct") return { id: String(serial) };
      const id = kind === "group" && hasChannels && CHANNEL_IDS[channelsUsed++];
      return id ? { id: `channel:${id}` } : undefined;
    },
    deliver({ id, conversationId, text, at }, { conversation, addressed }) {
      const post = { post_id: id, timestamp: at, username: "ada", user_id: conversationId, text };
      const channel = conversationId.replace("channel:", "");
      const inChannel = conversation.kind === "group" && {
        user_id: 4,
        channel_id: channel,
        channel_name: "team",
        ...(addressed && { trigger_word: TRIGGER, text: `${TRIGGER} ${text}` }),
      };
      const own = inChannel ? tokenOf(`out${channel}`) : BOT_TOKEN;
      webhook.send(
        conversationId,
        form(own, (token) => ({ token, ...post, ...inChannel })),
      );
    },
    deliverClick({ id, conversationId }, { label, data }) {
      const click = {
        actions: [{ type: "button", name: "action", value: data, text: label }],
        post_id: Number(id),
        user: { user_id: Number(conversationId), username: "ada" },
      };
      const fields = (token?: string) => ({ payload: JSON.stringify({ ...click, token }) });
      webhook.send(conversationId, form(BOT_TOKEN, fields));
    },
    speakers: ["person"],
    massMentions: ["@channel", "@here"],
    webhook,
  });

  const urlOf = (method: string, token: string) =>
    `${server.url}/webapi/entry.cgi?api=SYNO.Chat.External&method=${method}&version=2&token=%22${token}%22`;
  const options: SynologyChatOptions = {
    botUrl: urlOf("chatbot", BOT_TOKEN),
    channels: (hasChannels ? CHANNEL_IDS : []).map((id) => ({
      id,
      incomingUrl: urlOf("incoming", tokenOf(`in${id}`)),
      outgoingToken: tokenOf(`out${id}`),
    })),
  };
  return { probe, options, stop: platform.stop, nas, urlOf, requests: server.requests };
}
