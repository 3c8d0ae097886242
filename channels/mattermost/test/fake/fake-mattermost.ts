import { randomUUID } from "node:crypto";
import { FakePlatform, type HeldMessage, RateLimiter } from "@sendwell/testing";
import type { Clock } from "sendwell/channel-outbound";
import type { MattermostOptions } from "../../src/index.ts";
import { Posts } from "./posts.ts";
import { demand, GROUPS, idOf, Refusal, rateLimited, TOKEN, USERS } from "./protocol.ts";
import { Site } from "./site.ts";

/** How the fake is set up. */
export interface FakeMattermostOptions {
  /** Default: the real clock. */
  clock?: Clock;
  /** `false` lifts the server's limit and the adapter's pacing. */
  rateLimits?: boolean;
  /** Passed on to the adapter. */
  clickUrl?: string;
  /** `false` makes it a server without a licence, which has no groups. */
  licensed?: boolean;
}

/** Starts a Mattermost server on loopback that enforces the REST API's rules. */
export async function startFakeMattermost(setup: FakeMattermostOptions = {}) {
  const { clock, clickUrl, rateLimits = true, licensed = true } = setup;
  const messageId = (serial) => idOf("post", serial);
  const platform = new FakePlatform({ clock, messageId, rateLimited });
  const site = new Site(platform);
  const posts = new Posts(platform, site);
  // Ten a second, in bursts of up to a hundred.
  const limiter = new RateLimiter(platform.clock, { count: 100, perMs: 10_000 });

  // Each gets the path's ids, and then the request's content.
  const routes = {
    "GET /users/me": () => USERS.self,
    "GET /users/me/channels": () => site.channels(),
    "GET /users/*": (id) =>
      Object.values(USERS).find((user) => user.id === id) ?? { id, username: `user-${id}` },
    "POST /users/me/typing"({ json }) {
      platform.ledger.signal(site.channel(json().channel_id).id, "typing");
      return { status: "OK" };
    },
    "GET /groups"({ query: { page = 0, per_page = 60 } }) {
      demand(licensed, 501, "api.license_error");
      const others = Array.from({ length: 199 }, (_, index) => `group-${index}`);
      const size = Math.min(Number(per_page), 200);
      return [...others, ...GROUPS]
        .slice(page * size, page * size + size)
        .map((name) => ({ name }));
    },
    "POST /channels/direct"({ json }) {
      const [other] = json().filter((id) => id !== USERS.self.id);
      demand(json().length === 2, 400, "api.context.invalid_body_param.app_error");
      return site.channel(site.addChannel("D", `d${other.slice(1)}`));
    },
    "GET /channels/*": (id) => site.channel(id),
    "GET /channels/*/posts": (id, { query }) => posts.list(id, query),
    "POST /posts": ({ json, query }) => posts.create(json(), query.silent === "true"),
    "GET /posts/*": (id) => posts.get(id),
    "PUT /posts/*/patch": (id, { json }) => posts.patch(id, json()),
    "DELETE /posts/*": (id) => posts.delete(id),
    "POST /reactions": ({ json }) => posts.react(json(), false),
    "DELETE /users/*/posts/*/reactions/*": (user_id, post_id, emoji_name) =>
      posts.react({ user_id, post_id, emoji_name }, true),
    "POST /files"({ query: { channel_id, filename }, bytes }) {
      demand(filename, 400, "api.context.invalid_url_param.app_error");
      const id = site.addFile({ filename, bytes, channelId: site.channel(channel_id).id });
      return Response.json({ file_infos: [{ id, name: filename }] }, { status: 201 });
    },
    "GET /files/*": (id) => new Response(site.files.get(id).bytes),
  };

  async function route(request: Request) {
    const waitMs = rateLimits ? limiter.take() : 0;
    if (waitMs > 0) return rateLimited(waitMs);
    const isKnown = request.headers.get("authorization") === `Bearer ${TOKEN}`;
    demand(isKnown, 401, "api.context.session_expired.app_error");
    const { pathname, searchParams } = new URL(request.url);
    const bytes = await request.bytes();
    const json = () => JSON.parse(Buffer.from(bytes).toString());
    for (const [name, handle] of Object.entries(routes)) {
      const pattern = `^${name.replace(" ", " /api/v4").replaceAll("*", "([^/]+)")}$`;
      const ids = `${request.method} ${pathname}`.match(pattern)?.slice(1).map(decodeURIComponent);
      if (!ids) continue;
      const answer = await handle(...ids, { json, bytes, query: Object.fromEntries(searchParams) });
      return answer instanceof Response ? answer : Response.json(answer);
    }
    throw new Refusal(404, "api.context.404.app_error");
  }

  const server = await platform.serve(route, {
    upgrade: site.upgrade,
  });

  const probe = platform.probe({
    conversation(kind) {
      const id = site.addChannel(kind === "direct" ? "D" : "O");
      if (kind !== "thread") return { id };
      const root = { conversationId: id, from: "person", raw: { message: "A topic" } } as const;
      return { id, threadId: platform.ledger.add(root).id };
    },
    deliver(held, { conversation, addressed }) {
      const mention = addressed && conversation.kind !== "direct" ? `@${USERS.self.username} ` : "";
      const file_ids = held.media?.map((file) => site.addFile(file));
      held.raw = { message: mention + held.text, file_ids };
      site.announce(held);
    },
    attachments: true,
    massMentions: ["@channel", "@all", "@HERE", "@developers"],
    nativeSample: { content: { attachments: [{ text: "**Own** card" }] }, shows: "Own card" },
  });

  /** The request that the server makes when a person clicks. `change` spoils its body. */
  function clickRequest(held: HeldMessage, label: string, change = (body) => body) {
    const { url, context } = JSON.parse(held.buttons.find((one) => one.label === label).data);
    const ids = { user_id: USERS.person.id, channel_id: held.conversationId, post_id: held.id };
    const body = JSON.stringify(change({ ...ids, trigger_id: randomUUID(), context }));
    return new Request(url, {
      method: "POST",
      body,
      headers: { "content-type": "application/json" },
    });
  }

  const options: MattermostOptions = {
    apiRoot: server.url,
    token: TOKEN,
    clickUrl,
    ...(!rateLimits && { rateLimits: [] }),
  };
  return { options, probe, stop: platform.stop, platform, site, posts, clickRequest };
}
