import { createPrivateKey, randomUUID, sign } from "node:crypto";
import { FakePlatform, type HeldMessage, type WebhookSignature } from "@sendwell/testing";
import type { Clock } from "sendwell/channel-outbound";
import type { QQBotOptions } from "../../src/index.ts";
import { Gateway } from "./gateway.ts";
import { demand, Messages } from "./messages.ts";

/** How the fake is set up. */
export interface FakeQQOptions {
  clock?: Clock;
  /** `false` lifts the adapter's pacing: for load runs. */
  rateLimits?: boolean;
  /** Events go by webhook. Default: the gateway. */
  webhook?: boolean;
}

// The secret of the example in QQ's documentation.
const APP = { appId: "11111111", appSecret: "DG5g3B4j9X2KOErG" };
const TOKEN_MS = 7_200_000;

/** A payload as a webhook's request, signed as asked. */
export function signed(payload: object, signature: WebhookSignature, nowMs: number) {
  const body = JSON.stringify(payload);
  if (signature === "missing") return { body };
  const seed = (signature === "valid" ? APP.appSecret : "AnotherBotSecret").repeat(2);
  const pem = `MC4CAQAwBQYDK2VwBCIE${btoa(` ${seed}`)}`;
  const key = createPrivateKey(`-----BEGIN PRIVATE KEY-----\n${pem}\n-----END PRIVATE KEY-----`);
  const timestamp = String(Math.floor(nowMs / 1000));
  const proof = sign(null, Buffer.from(timestamp + body), key).toString("hex");
  return { body, headers: { "x-signature-timestamp": timestamp, "x-signature-ed25519": proof } };
}

/** Starts a fake QQ Open Platform with one bot. */
export async function startFakeQQ(setup: FakeQQOptions = {}) {
  const platform = new FakePlatform({
    clock: setup.clock,
    messageId: (serial) => `ROBOT1.0_${serial}.x!`,
  });
  const { clock, ledger } = platform;
  const token = { value: "", endsAt: 0 };
  const accepts = (given) => given === `QQBot ${token.value}` && clock.now() < token.endsAt;
  const messages = new Messages(platform);
  const gateway = new Gateway(accepts);
  const webhooks = setup.webhook ? platform.webhooks({ redelivers: true }) : undefined;

  function issueToken({ appId, clientSecret }): Response {
    demand(appId === APP.appId && clientSecret === APP.appSecret, 100016, "invalid secret", 200);
    if (token.endsAt - clock.now() <= 60_000) {
      Object.assign(token, { value: randomUUID(), endsAt: clock.now() + TOKEN_MS });
    }
    const seconds = Math.floor((token.endsAt - clock.now()) / 1000);
    return Response.json({ access_token: token.value, expires_in: String(seconds) });
  }

  async function route(request: Request): Promise<Response> {
    const { pathname, host } = new URL(request.url);
    const [, root, kind, openid, action, id] = pathname.split("/").map(decodeURIComponent);
    const body = request.method === "POST" ? await request.json() : undefined;
    if (pathname === "/app/getAppAccessToken") return issueToken(body);
    if (root === "download") return new Response(ledger.find(kind).media[0].bytes);
    demand(accepts(request.headers.get("authorization")), 11244, "token not exist or expire", 500);
    if (root === "gateway") return Response.json({ url: `ws://${host}/websocket` });
    const chat = kind === "groups" ? `group:${openid}` : openid;
    if (request.method === "DELETE") return messages.recall(chat, id);
    if (action === "files") return messages.upload(chat, body);
    if (action === "stream_messages") return messages.stream(chat, body);
    demand(root === "v2" && action === "messages", 404, "not found", 404);
    return messages.send(chat, body);
  }

  const server = await platform.serve(route, { upgrade: gateway.upgrade });

  function payloadOf({ id, conversationId: chat, text, media, at }: HeldMessage) {
    const group = chat.split(":")[1];
    const d = {
      id,
      author: group ? { member_openid: "MEMBER1" } : { user_openid: chat },
      group_openid: group,
      content: group ? ` ${text}` : text,
      timestamp: new Date(at).toISOString(),
      attachments: media?.map(({ filename, mimeType, url }) => ({
        filename,
        content_type: mimeType,
        url: url ?? `${server.url}/download/${id}`,
      })),
    };
    return { op: 0, t: group ? "GROUP_AT_MESSAGE_CREATE" : "C2C_MESSAGE_CREATE", d };
  }

  const probe = platform.probe({
    conversation(kind, serial) {
      if (kind === "thread") return undefined;
      const id = kind === "group" ? `group:G${serial}` : `U${serial}`;
      return { id, inboundMessageId: ledger.add({ conversationId: id, from: "person" }).id };
    },
    deliver(held, { conversation, addressed }) {
      if (conversation.kind === "group" && !addressed) return;
      const payload = payloadOf(held);
      if (webhooks) webhooks.send(conversation.id, (how) => signed(payload, how, clock.now()));
      else gateway.dispatch(payload.t, payload.d);
    },
    speakers: ["person"],
    attachments: true,
    massMentions: ["<qqbot-at-everyone />"],
    webhook: webhooks,
  });
  const options: QQBotOptions = {
    ...APP,
    apiRoot: server.url,
    tokenRoot: server.url,
    webhook: setup.webhook,
    ...(setup.rateLimits === false && { rateLimits: [] }),
  };
  return { options, probe, platform, messages, gateway, token, payloadOf, stop: platform.stop };
}
