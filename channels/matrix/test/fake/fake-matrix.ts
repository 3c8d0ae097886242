import { FakePlatform } from "@sendwell/testing";
import { createEvents } from "./events.ts";
import { KeyServer } from "./key-server.ts";
import { People } from "./people.ts";
import { MEGOLM, Refusal, tooManyRequests, USERS } from "./protocol.ts";
import { Rooms } from "./rooms.ts";

const TOKEN = "syt_not_a_real_token";

export interface FakeMatrixOptions {
  /** Whether the server has Synapse's rate limit, and the adapter paces itself. Default: yes. */
  rateLimits?: boolean;
  /** Whether new rooms are encrypted. Default: no. */
  encrypted?: boolean;
}

/** A homeserver's client API, on loopback. */
export async function startFakeMatrix({ clock, rateLimits = true, encrypted = false }) {
  const rooms = new Rooms(clock);
  const platform = new FakePlatform({
    clock,
    messageId: rooms.newId,
    rateLimited: tooManyRequests,
  });
  const keys = new KeyServer(rooms.feed);
  const people = new People(platform.ledger, rooms, keys);
  const events = createEvents({ platform, rooms, people, rateLimits });
  const aliases = new Map();
  keys.addDevice(USERS.self, TOKEN);
  if (encrypted) await people.phone.idle();

  async function sync({ device, query, signal }) {
    const { since, timeout = 0, filter } = query;
    const after = since && Number(since.slice(1));
    if (since) await rooms.feed.wait({ after, timeoutMs: Number(timeout), signal });
    const seen = rooms.sync(since, JSON.parse(filter).room.timeline);
    return { next_batch: `s${rooms.feed.latest}`, rooms: seen, ...keys.sync(device, after) };
  }

  function found(value) {
    if (value === undefined) throw new Refusal(404, "M_NOT_FOUND");
    return value;
  }

  const withMembership = (roomId, test) =>
    rooms.members(roomId).filter(({ content }) => test(content.membership));

  /** By method and path under `/_matrix`. Each `*` is one segment, and becomes an argument. */
  const routes = {
    "GET client/v3/account/whoami": ({ device }) => ({
      user_id: device.userId,
      device_id: device.deviceId,
    }),
    "GET client/v3/sync": sync,
    "GET client/v3/directory/room/*": (_call, alias) => ({ room_id: found(aliases.get(alias)) }),
    "POST client/v3/keys/*": ({ device, body }, name) => keys.answer(device, name, body),
    "POST client/v3/keys/*/upload": ({ device, body }, name) =>
      keys.answer(device, `${name}/upload`, body),
    "PUT client/v3/sendToDevice/*/*": ({ device, body }, type, id) =>
      keys.sendToDevice(device, type, id, body),
    "POST media/v3/upload": ({ bytes }) => ({ content_uri: people.store(bytes) }),
    "GET client/v1/media/download/*/*": (_call, server, id) =>
      new Response(found(people.files.get(`mxc://${server}/${id}`))),
    "POST client/v3/rooms/*/join": (_call, id) => {
      rooms.setMember(id, USERS.self, "join");
      return { room_id: id };
    },
    "GET client/v3/rooms/*/state/*": (_call, id, type) => found(rooms.state(id, type)).content,
    "GET client/v3/rooms/*/members": ({ query }, id) => ({
      chunk: withMembership(id, (membership) => membership !== query.not_membership),
    }),
    "GET client/v3/rooms/*/joined_members": (_call, id) => {
      const joined = withMembership(id, (membership) => membership === "join");
      const named = joined.map((one) => [one.state_key, { display_name: one.content.displayname }]);
      return { joined: Object.fromEntries(named) };
    },
    "GET client/v3/rooms/*/messages": ({ query }, id) => rooms.page(id, query),
    "GET client/v3/rooms/*/event/*": (_call, id, eventId) => rooms.event(id, eventId),
    "GET client/v1/rooms/*/relations/*/*": (_call, id, eventId, type) => ({
      chunk: rooms
        .events(id)
        .filter(
          ({ content: { "m.relates_to": relation } }) =>
            relation?.event_id === eventId && relation.rel_type === type,
        ),
    }),
    "PUT client/v3/rooms/*/typing/*": ({ body }, id) => {
      if (body.typing) platform.ledger.signal(id, "typing");
      return {};
    },
    "PUT client/v3/rooms/*/send/*/*": (call, _id, type) => events.send(call, type),
    "PUT client/v3/rooms/*/redact/*/*": (call, _id, eventId) => events.redact(call, eventId),
  };
  const patterns = Object.keys(routes).map((name) => [
    new RegExp(`^${name.replace(" ", " /_matrix/").replaceAll("*", "([^/]+)")}$`),
    routes[name],
  ]);

  async function handle(request: Request) {
    const url = new URL(request.url);
    const line = `${request.method} ${url.pathname}`;
    const [pattern, route] = patterns.find(([one]) => one.test(line)) ?? [];
    if (!route) throw new Refusal(404, "M_UNRECOGNIZED");
    const device = keys.withToken(request.headers.get("authorization"));
    if (!device) throw new Refusal(401, "M_UNKNOWN_TOKEN");
    const segments = pattern.exec(line).slice(1).map(decodeURIComponent);
    const roomId = line.includes("/rooms/") ? segments[0] : undefined;
    const needed = line.endsWith("/join") ? ["invite", "join"] : ["join"];
    if (roomId && !needed.includes(rooms.membership(roomId))) throw new Refusal(403, "M_FORBIDDEN");
    const bytes = await request.bytes();
    const isJson = bytes.length > 0 && !line.includes("/media/");
    const body = isJson ? JSON.parse(Buffer.from(bytes).toString()) : undefined;
    const query = Object.fromEntries(url.searchParams);
    const call = { device, url, roomId, query, bytes, body, signal: request.signal };
    const answer = await route(call, ...segments);
    return answer instanceof Response ? answer : Response.json(answer);
  }

  const server = await platform.serve(handle);
  const probe = platform.probe({
    conversation(kind) {
      const id = rooms.create([
        USERS.person,
        USERS.self,
        ...(kind === "direct" ? [] : [USERS.bot]),
      ]);
      if (encrypted) rooms.setState(id, "m.room.encryption", MEGOLM);
      if (kind !== "thread") return { id };
      const content = { msgtype: "m.text", body: "A topic", "m.mentions": {} };
      const root = rooms.append(id, { type: "m.room.message", sender: USERS.person, content });
      return { id, threadId: root.event_id };
    },
    deliver: people.deliver,
    attachments: true,
    massMentions: ["@room"],
    nativeSample: {
      content: { msgtype: "m.location", body: "Big Ben", geo_uri: "geo:51.5,-0.12" },
      shows: "Big Ben",
    },
  });
  const options = {
    apiRoot: server.url,
    accessToken: TOKEN,
    rateLimits: rateLimits ? undefined : [],
  };
  return { platform, server, rooms, keys, people, aliases, probe, options, stop: platform.stop };
}
