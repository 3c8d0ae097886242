import { randomUUID } from "node:crypto";
import { FakePlatform } from "@sendwell/testing";
import type { Clock } from "sendwell/channel-outbound";
import type { FeishuOptions } from "../../src/index.ts";
import { Cards } from "./cards.ts";
import { commentRoutes } from "./comments.ts";
import { messageRoutes } from "./messages.ts";
import { clicked, received } from "./people.ts";
import { APP, BOT_ID, demand, ok, type Routes, throttled } from "./protocol.ts";
import { ENCRYPT_KEY, LongConnection, sealed } from "./transports.ts";

/** How the fake is set up. */
export interface FakeFeishuOptions {
  clock?: Clock;
  /** `false` lifts Feishu's limits and the adapter's pacing: for load runs. */
  rateLimits?: boolean;
  /** Events go by webhook. Default: the long connection. */
  webhook?: boolean;
}

const TOKEN_SECONDS = 7200;

/** Starts a fake Feishu with one app, which enforces the Open API's documented rules. */
export async function startFakeFeishu(setup: FakeFeishuOptions = {}) {
  const { rateLimits = true, webhook = false } = setup;
  const platform = new FakePlatform({
    clock: setup.clock,
    messageId: (serial) => `om_${serial}`,
    rateLimited: throttled,
  });
  const { clock, ledger } = platform;
  const tokens = new Map<string, number>();
  const cards = new Cards(platform);
  const connection = new LongConnection(platform);
  const webhooks = webhook ? platform.webhooks({ redelivers: true }) : undefined;
  const routes: Routes = {
    ...messageRoutes(platform, cards, rateLimits),
    ...cards.routes,
    ...commentRoutes(platform),
    "GET /bot/v3/info": () => Response.json({ code: 0, bot: { open_id: BOT_ID } }),
  };

  function issueToken({ app_id: id, app_secret: secret }): Response {
    if (id !== APP.appId || secret !== APP.appSecret) {
      return Response.json({ code: 10014, msg: "app secret invalid" });
    }
    const token = `t-${randomUUID()}`;
    tokens.set(`Bearer ${token}`, clock.now() + TOKEN_SECONDS * 1000);
    return Response.json({ code: 0, tenant_access_token: token, expire: TOKEN_SECONDS });
  }

  async function route(request: Request): Promise<Response> {
    const { pathname, searchParams: query, host } = new URL(request.url);
    const type = request.headers.get("content-type") ?? "";
    const body = type.includes("json") ? await request.json() : {};
    if (pathname === "/open-apis/auth/v3/tenant_access_token/internal") return issueToken(body);
    if (pathname === "/callback/ws/endpoint") {
      demand(body.AppID === APP.appId && body.AppSecret === APP.appSecret, 514, "auth failed");
      return ok({ URL: `ws://${host}/ws?service_id=7`, ClientConfig: { PingInterval: 120 } });
    }
    const validUntil = tokens.get(request.headers.get("authorization")) ?? 0;
    demand(clock.now() < validUntil, 99991663, "Invalid access token for authorization.");
    const form = type.includes("multipart") ? await request.formData() : undefined;
    const asked = `${request.method} ${pathname.replace("/open-apis", "")}`;
    for (const [pattern, handle] of Object.entries(routes)) {
      const ids = asked.match(`^${pattern.replaceAll("*", "([^/]+)")}$`)?.slice(1);
      if (ids) return handle({ ids, query, body, form });
    }
    return new Response("404 page not found", { status: 404 });
  }

  function tell(chatId: string, type: string, event: object): void {
    const header = { event_id: randomUUID(), event_type: type, token: "verification-token" };
    const notice = { schema: "2.0", header, event };
    if (webhooks) webhooks.send(chatId, (signature) => sealed(notice, signature, clock.now()));
    else connection.push(notice);
  }

  const server = await platform.serve(route, { upgrade: connection.upgrade });
  const options: FeishuOptions = {
    ...APP,
    apiRoot: server.url,
    ...(webhook && { webhook: { encryptKey: ENCRYPT_KEY } }),
    ...(!rateLimits && { rateLimits: [] }),
  };
  const probe = platform.probe({
    conversation(kind, serial) {
      const id = `${kind === "direct" ? "ou" : "oc"}_${serial}`;
      if (kind !== "thread") return { id };
      return { id, threadId: ledger.add({ conversationId: id, from: "person" }).id };
    },
    deliver(held, { conversation, addressed }) {
      held.raw = { mentionsBot: addressed && conversation.kind !== "direct" };
      tell(conversation.id, "im.message.receive_v1", received(held));
    },
    deliverClick: (held, button) =>
      tell(held.conversationId, "card.action.trigger", clicked(held, button)),
    speakers: ["person", "bot"],
    attachments: true,
    massMentions: ['<at user_id="all"></at>', "<at id=all></at>"],
    nativeSample: { content: { msg_type: "text", content: { text: "Own" } }, shows: "Own" },
    webhook: webhooks,
    unacknowledged: () => webhooks?.unacknowledged ?? connection.waiting.size,
  });
  return { options, probe, platform, server, cards, tokens, tell, stop: platform.stop };
}
