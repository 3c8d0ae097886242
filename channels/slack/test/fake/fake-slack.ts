import { FakePlatform, type HeldMessage, RateLimiter } from "@sendwell/testing";
import type { Clock } from "sendwell/channel-outbound";
import type { SlackOptions } from "../../src/index.ts";
import { chatMethods } from "./chat.ts";
import { escapeText } from "./content.ts";
import { Delivery } from "./delivery.ts";
import { Files } from "./files.ts";
import {
  APP_TOKEN,
  BOT,
  type Method,
  ok,
  PERSON,
  page,
  Refusal,
  rateLimited,
  SIGNING_SECRET,
  TEAM,
  TOKEN,
} from "./protocol.ts";
import { Workspace } from "./workspace.ts";

/** How the fake is set up. */
export interface FakeSlackOptions {
  /** Default: the real clock. */
  clock?: Clock;
  /** Events go by webhook. Default: Socket Mode. */
  webhook?: boolean;
  /** `false` lifts Slack's limits and the adapter's pacing. */
  rateLimits?: boolean;
  /** Passed on to the adapter. */
  replyInThread?: boolean;
}

/** Starts a Slack workspace on loopback that enforces the Web API's documented rules. */
export async function startFakeSlack(setup: FakeSlackOptions = {}) {
  const { clock, webhook = false, rateLimits = true, replyInThread } = setup;
  let lastMicros = 0;
  const messageId = () => {
    lastMicros = Math.max(lastMicros + 1, Math.ceil(platform.clock.now()) * 1000 + 1);
    return String(lastMicros).replace(/\d{6}$/, ".$&");
  };
  const platform = new FakePlatform({ clock, messageId, rateLimited });
  const workspace = new Workspace(platform);
  const files = new Files(platform, workspace);
  const delivery = new Delivery(platform, webhook);
  const reads = new RateLimiter(platform.clock, { count: 50, perMs: 60_000 });
  /** Methods that answer with this refusal. */
  const refusals = new Map<string, { error: string; needed?: string }>();

  function announce(held: HeldMessage) {
    const { conversationId: channel } = held;
    // Users report that events lack the payload of metadata that no manifest declares.
    const message = workspace.toJson(held, held.from === "self");
    const change = { type: "message", subtype: "message_changed", message, ts: messageId() };
    const event = { ...(message.edited ? change : message), channel };
    const isMention = message.text.includes(`<@${BOT.user}>`) && !channel.startsWith("D");
    if (isMention) delivery.event(channel, { ...message, channel, type: "app_mention" });
    delivery.event(channel, event);
  }

  function reading(name: "history" | "replies"): Method {
    return (params) => {
      const waitMs = rateLimits ? reads.take(name) : 0;
      return waitMs > 0 ? rateLimited(waitMs) : ok(workspace[name](params));
    };
  }

  const methods: Record<string, Method> = {
    ...chatMethods(platform, workspace, { rateLimits, announce }),
    ...files.methods,
    "auth.test": () => ok({ user_id: BOT.user, bot_id: BOT.bot_id, team_id: TEAM }),
    "apps.connections.open": () =>
      ok({ url: `ws://127.0.0.1:${server.port}/link?ticket=${delivery.issueTicket()}` }),
    "conversations.history": reading("history"),
    "conversations.replies": reading("replies"),
    "conversations.open"({ users }) {
      workspace.channels.add(`D${users}`);
      return ok({ channel: { id: `D${users}` } });
    },
    "users.conversations"(params) {
      const { items, ...paging } = page([...workspace.channels], params, workspace.pageSize);
      return ok({ ...paging, channels: items.map((id) => ({ id })) });
    },
  };

  async function route(request: Request) {
    const [, root, name = ""] = new URL(request.url).pathname.split("/");
    if (root === "files") return files.transfer(request, name);
    const token = name === "apps.connections.open" ? APP_TOKEN : TOKEN;
    if (request.headers.get("authorization") !== `Bearer ${token}`)
      throw new Refusal("invalid_auth");
    const refusal = methods[name] ? refusals.get(name) : { error: "unknown_method" };
    if (refusal) throw new Refusal(refusal.error, refusal);
    return methods[name](Object.fromEntries(new URLSearchParams(await request.text())));
  }

  const server = await platform.serve(route, {
    upgrade: delivery.upgrade,
  });
  files.origin = server.url;

  const probe = platform.probe({
    conversation(kind, serial) {
      const id = `${kind === "direct" ? "D" : "C"}${String(serial).padStart(8, "0")}`;
      workspace.channels.add(id);
      if (kind !== "thread") return { id };
      const parent = { conversationId: id, from: "person", raw: { text: "A topic" } } as const;
      return { id, threadId: platform.ledger.add(parent).id };
    },
    deliver(held, { conversation, addressed }) {
      const mention = addressed && conversation.kind !== "direct" ? `<@${BOT.user}> ` : "";
      const shared = held.media?.map((file) => files.add({ ...file, isComplete: true }));
      const attached = shared && { subtype: "file_share", files: shared };
      held.raw = { text: mention + escapeText(held.text), ...attached };
      announce(held);
    },
    deliverClick(held, { data: value }) {
      delivery.send(held.conversationId, "interactive", {
        type: "block_actions",
        user: { id: PERSON, team_id: TEAM },
        channel: { id: held.conversationId },
        message: workspace.toJson(held),
        actions: [{ type: "button", value, action_ts: messageId() }],
      });
    },
    attachments: true,
    massMentions: ["<!channel>", "<!here>", "<!subteam^S0TEAM>", "@everyone"],
    nativeSample: {
      content: { blocks: [{ type: "section", text: { type: "mrkdwn", text: "*Own* blocks" } }] },
      shows: "Own blocks",
    },
    webhook: delivery.webhook,
    unacknowledged: () => delivery.unacknowledged,
  });

  const options: SlackOptions = {
    token: TOKEN,
    apiRoot: `${server.url}/api`,
    replyInThread,
    ...(webhook ? { signingSecret: SIGNING_SECRET } : { appToken: APP_TOKEN }),
    ...(!rateLimits && { rateLimits: [] }),
  };
  /** The arguments of each call of one method so far. */
  const calls = (method: string) =>
    server.requests
      .filter(({ url }) => url.pathname === `/api/${method}`)
      .map(({ body }) => Object.fromEntries(new URLSearchParams(String(body))));
  const { stop } = platform;
  return { options, probe, stop, platform, workspace, files, delivery, refusals, announce, calls };
}
