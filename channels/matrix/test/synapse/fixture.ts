import { FakePlatform } from "@sendwell/testing";
import { matrix } from "../../src/index.ts";
import { shownText } from "../fake/protocol.ts";
import { register, startPerson } from "./person.ts";

const MAKES_EVENT = /\/rooms\/([^/]+)\/(send|redact)\/([^/]+)/;

/** A real Synapse, behind a proxy that can lose its answers. The ledger is what a real client reads. */
export function synapseFixture({ url, encrypted }) {
  if (new URL(url).hostname !== "127.0.0.1") {
    throw new Error("SENDWELL_SYNAPSE must be on 127.0.0.1, because the suite registers accounts.");
  }
  return { start: ({ clock }) => start(url, encrypted, clock), createAdapter: matrix };
}

async function start(url: string, encrypted: boolean, clock) {
  const platform = new FakePlatform({ clock });
  const { ledger } = platform;
  const [person, bot, bystander] = await Promise.all([
    startPerson(url),
    register(url),
    register(url),
  ]);
  const seen = new Set();

  async function forward(request: Request, signal?: AbortSignal) {
    const { pathname, search } = new URL(request.url);
    const { method } = request;
    const headers = [...request.headers].filter(([name]) =>
      /^(authorization|content-type)$/.test(name),
    );
    const body = method === "GET" ? undefined : await request.bytes();
    const answer = await fetch(url + pathname + search, { method, headers, body, signal });
    return new Response(await answer.bytes(), { status: answer.status });
  }

  async function show(conversationId: string, id: string) {
    if (seen.has(id)) return;
    seen.add(id);
    const content = await person.read(conversationId, id);
    const relation = (await person.client.fetchRoomEvent(conversationId, id)).content[
      "m.relates_to"
    ];
    const subject = ledger.find(relation?.event_id);
    if (relation?.rel_type === "m.annotation") return;
    if (relation?.rel_type !== "m.replace") {
      ledger.add({ id, conversationId, text: shownText(content), raw: content });
    } else if (subject) ledger.edit(subject, { text: shownText(content["m.new_content"]) });
  }

  // Reading is slower than the bot, so it is done in order, and the probe waits for it.
  let reading = Promise.resolve();
  const server = await platform.serve((request) => {
    const [, conversationId, verb, last] =
      MAKES_EVENT.exec(request.url)?.map(decodeURIComponent) ?? [];
    if (!verb) return forward(request, request.signal).catch(() => Response.error());
    return platform.visible(
      { operation: verb === "send" ? "send" : "delete", conversationId },
      async () => {
        const answer = await forward(request);
        const { event_id: id } = await answer.clone().json();
        const erase = () => ledger.find(last) && ledger.delete(ledger.find(last));
        if (id) reading = reading.then(verb === "send" ? () => show(conversationId, id) : erase);
        return answer;
      },
    );
  });

  let writing = Promise.resolve();
  const probe = platform.probe({
    async conversation(kind) {
      if (kind === "thread") return undefined;
      const guests = kind === "direct" ? [bot] : [bot, bystander];
      const id = await person.createRoom(
        guests.map(({ userId }) => userId),
        encrypted,
      );
      for (const { accessToken } of guests) {
        const headers = { authorization: `Bearer ${accessToken}` };
        await fetch(`${url}/_matrix/client/v3/join/${id}`, { method: "POST", headers, body: "{}" });
      }
      return { id };
    },
    deliver({ conversationId, text: body }, { addressed }) {
      const content = {
        msgtype: "m.text",
        body,
        "m.mentions": { user_ids: addressed ? [bot.userId] : [] },
      };
      // What is encrypted before the bot has any keys is not for it, so the person waits for them.
      writing = writing.then(async () => {
        if (encrypted) await person.knowsDeviceOf(bot.userId);
        await person.client.sendMessage(conversationId, content);
      });
    },
  });
  return {
    person,
    bot,
    written: () => writing,
    probe: { ...probe, messages: (where) => reading.then(() => probe.messages(where)) },
    options: { apiRoot: server.url, accessToken: bot.accessToken, rateLimits: [] },
    async stop() {
      await Promise.all([reading, writing]).finally(() => person.client.stopClient());
      await platform.stop();
    },
  };
}
