import { FakePlatform } from "@sendwell/testing";
import { readBody } from "./content.ts";
import { Gateway } from "./gateway.ts";
import { Messages, noContent } from "./messages.ts";
import { createPeople } from "./people.ts";
import { Refusal, ROLES, snowflakes, TOKEN, tooManyRequests, USERS } from "./protocol.ts";
import { World } from "./world.ts";

const MESSAGE_CONTENT_LIMITED = 1 << 19;
const INTERACTION_DEADLINE_MS = 3000;

export interface FakeDiscordOptions {
  /** Whether the platform has rate limits, and the adapter paces itself. Default: yes. */
  rateLimits?: boolean;
}

/** Discord's HTTP API, gateway and CDN, on loopback, with one server. */
export async function startFakeDiscord({ clock, rateLimits = true }) {
  const newId = snowflakes(clock);
  const platform = new FakePlatform({ clock, messageId: newId, rateLimited: tooManyRequests });
  const world = new World(platform, newId);
  const gateway = new Gateway(world);
  const people = createPeople(world, gateway);
  const messages = new Messages(world, people.announce, rateLimits);
  const commands = new Map<string, object>();

  const directWith = (userId: string) =>
    [...world.channels.values()].find((channel) => channel.userId === userId) ??
    world.open("direct", { userId });

  /** By method and path, with each id or name as `*`. A channel's routes get the channel first. */
  const routes = {
    "GET users/@me": () => Response.json(USERS.self),
    "POST users/@me/channels": ({ body }) =>
      Response.json(world.channelJson(directWith(body.recipient_id))),
    "GET applications/@me": () =>
      Response.json({
        id: USERS.self.id,
        flags: gateway.mayReadContent ? MESSAGE_CONTENT_LIMITED : 0,
      }),
    "GET applications/*/commands": () => Response.json([...commands.values()]),
    "POST applications/*/commands": ({ body }) =>
      Response.json(commands.set(body.name, body).get(body.name)),
    "GET gateway/bot": () =>
      Response.json({
        url: world.url.replace("http", "ws"),
        session_start_limit: { total: 1000, remaining: gateway.loginsLeft, reset_after: 3_600_000 },
      }),
    "GET guilds/*/roles": () => Response.json(ROLES),
    "GET channels/*": ({ channel }) => Response.json(world.channelJson(channel)),
    "POST channels/*/typing": ({ channel }) => {
      platform.ledger.signal(world.place(channel).conversationId, "typing");
      return noContent();
    },
    "GET channels/*/messages": ({ channel, query }) => messages.list(channel, query),
    "POST channels/*/messages": (call) => messages.create(call.channel, call),
    "GET channels/*/messages/*": ({ channel, id }) =>
      Response.json(world.messageJson(world.message(channel, id))),
    "PATCH channels/*/messages/*": (call) => messages.edit(call.channel, call.id, call),
    "DELETE channels/*/messages/*": ({ channel, id }) => messages.delete(channel, id),
    "PUT channels/*/messages/*/reactions/*/@me": ({ channel, id, emoji }) =>
      messages.react(channel, id, emoji, false),
    "DELETE channels/*/messages/*/reactions/*/@me": ({ channel, id, emoji }) =>
      messages.react(channel, id, emoji, true),
  };

  function answerInteraction(id: string, token: string, body: object) {
    const interaction = people.interactions.get(id);
    if (interaction?.token !== token || clock.now() - interaction.at > INTERACTION_DEADLINE_MS) {
      throw new Refusal(404, 10062, "Unknown interaction");
    }
    if (interaction.answer) throw new Refusal(400, 40060, "Already acknowledged");
    interaction.answer = body;
    return noContent();
  }

  function serveFile({ pathname, searchParams }: URL) {
    const [, , id, index] = pathname.split("/");
    const isFresh = Number.parseInt(searchParams.get("ex"), 16) * 1000 > clock.now();
    const file = isFresh && platform.ledger.find(id)?.media[index];
    return file ? new Response(file.bytes) : new Response("No longer available", { status: 404 });
  }

  async function handle(request: Request) {
    const url = new URL(request.url);
    if (url.pathname.startsWith("/attachments/")) return serveFile(url);
    const parts = url.pathname.replace("/api/v10/", "").split("/").map(decodeURIComponent);
    const { body, media } = await readBody(request);
    if (parts[0] === "interactions") return answerInteraction(parts[1], parts[2], body);
    if (request.headers.get("authorization") !== `Bot ${TOKEN}`) {
      throw new Refusal(401, 0, "401: Unauthorized");
    }
    const shape = parts.map((part, index) => (/^\d+$/.test(part) || index === 5 ? "*" : part));
    const route = routes[`${request.method} ${shape.join("/")}`];
    if (!route) throw new Refusal(404, 0, "404: Not Found");
    const channel = parts[0] === "channels" ? world.channel(parts[1]) : undefined;
    return route({ channel, id: parts[3], emoji: parts[5], query: url.searchParams, body, media });
  }

  const server = await platform.serve(handle, { upgrade: gateway.upgrade });
  world.url = server.url;

  const probe = platform.probe({
    conversation(kind) {
      if (kind === "direct") {
        const { id, userId } = directWith(newId());
        return { id, to: `user:${userId}` };
      }
      const { id } = world.open("group");
      return {
        id,
        threadId: kind === "thread" ? world.open(kind, { parentId: id }).id : undefined,
      };
    },
    deliver: people.deliver,
    deliverClick: people.click,
    attachments: true,
    massMentions: ["@everyone", "@here", "<@&100000000000000008>"],
    nativeSample: { content: { embeds: [{ title: "Sunny", color: 0xffcc00 }] }, shows: "Sunny" },
  });
  const options = {
    token: TOKEN,
    apiRoot: `${server.url}/api`,
    rateLimits: rateLimits ? undefined : [],
  };
  return {
    platform,
    server,
    world,
    gateway,
    people,
    commands,
    probe,
    options,
    stop: platform.stop,
  };
}
