import { randomUUID } from "node:crypto";
import { FakePlatform, type HeldMessage } from "@sendwell/testing";
import { render } from "@urbit/aura";
import type { Clock } from "sendwell";
import { Agents, type Command, OUR, parsePoke } from "./agents.ts";

export const PERSON = "~ravmel-ropdyl";
const CODE = "lidlut-tabwed-pillex-ridrup";
const CHANGES =
  /^\/~\/scry\/(channels\/v6|chat\/v4)\/changes\/~(\d+)\.(\d+)\.(\d+)(?:\.\.(\d\d)\.(\d\d)\.(\d\d))?[.\da-f]*\.json$/;

interface Action {
  id: number;
  action: string;
  ship: string;
  app: string;
  path: string;
  mark: string;
  json: Parameters<typeof parsePoke>[1];
  "event-id": number;
}

/** One channel of the web server. Its events stay until they are acknowledged. */
class Channel {
  readonly subscriptions = new Map<string, number>();
  unacked: { id: number; frame: Buffer }[] = [];
  stream: ReadableStreamDefaultController | undefined;
  #nextId = 0;

  emit(event: object): void {
    const id = this.#nextId++;
    const frame = Buffer.from(`id: ${id}\ndata: ${JSON.stringify(event)}\n\n`);
    this.unacked.push({ id, frame });
    this.stream?.enqueue(frame);
  }

  open({ signal }: Request): Response {
    const leave = () => {
      this.stream = undefined;
    };
    signal.addEventListener("abort", leave);
    const body = new ReadableStream({
      start: (stream) => {
        this.stream = stream;
        for (const { frame } of this.unacked) stream.enqueue(frame);
      },
      cancel: leave,
    });
    return new Response(body, { headers: { "content-type": "text/event-stream" } });
  }
}

/** A ship's web server with Tlon behind it. With `onlyDms`, the probe offers no channel. */
export async function startFakeShip({ clock, onlyDms }: { clock: Clock; onlyDms: boolean }) {
  const platform: FakePlatform = new FakePlatform({ clock, messageId: () => agents.now() });
  const agents: Agents = new Agents(platform);
  const sessions = new Set<string>();
  const channels = new Map<string, Channel>();
  const files = new Map<string, Uint8Array>();
  agents.onFact = (app, json) => {
    for (const channel of channels.values()) {
      const id = channel.subscriptions.get(app);
      if (id) channel.emit({ id, response: "diff", json });
    }
  };
  const answer = (status: number, headers = {}) => new Response(null, { status, headers });

  function poke(channel: Channel, { id, mark, json }: Action): Response | Promise<Response> {
    let command: Command;
    try {
      command = parsePoke(mark, json);
    } catch (error) {
      channel.emit({ id, response: "poke", err: String(error) });
      return answer(204);
    }
    return platform.visible(command, () => {
      channel.emit({ id, response: "poke", ok: "ok" });
      agents.carryOut(command);
      return answer(204);
    });
  }

  async function put(name: string, actions: Action[]): Promise<Response> {
    const channel = channels.get(name) ?? new Channel();
    channels.set(name, channel);
    for (const one of actions) {
      if (one.action === "ack") {
        channel.unacked = channel.unacked.filter(({ id }) => id > one["event-id"]);
      } else if (one.action === "delete") channels.delete(name);
      else if (`~${one.ship}` !== OUR) return answer(400);
      else if (one.action === "poke") return poke(channel, one);
      else if (one.action !== "subscribe" || one.path !== "/v4") return answer(400);
      else {
        channel.subscriptions.set(one.app, one.id);
        channel.emit({ id: one.id, response: "subscribe", ok: "ok" });
      }
    }
    return answer(204);
  }

  const { url } = await platform.serve(async (request) => {
    const { pathname } = new URL(request.url);
    const file = files.get(pathname);
    if (file) return new Response(new Uint8Array(file));
    if (pathname === "/~/login") {
      const cookie = `urbauth-${OUR}=0v${randomUUID()}`;
      if (new URLSearchParams(await request.text()).get("password") !== CODE) return answer(400);
      sessions.add(cookie);
      return answer(204, { "set-cookie": `${cookie}; Path=/; Max-Age=604800` });
    }
    if (!sessions.has(request.headers.get("cookie") ?? "")) return answer(403);
    if (request.method === "PUT") return put(pathname, (await request.json()) as Action[]);
    const [, app, ...date] = CHANGES.exec(pathname) ?? [];
    if (!app) return channels.get(pathname)?.open(request) ?? answer(404);
    const [year = 0, month = 0, ...rest] = date.map((part) => Number(part ?? 0));
    return Response.json(agents.changes(app.slice(0, -3), Date.UTC(year, month - 1, ...rest)));
  });

  function deliver(message: HeldMessage, isMention: boolean): void {
    const { conversationId, from, text, media = [] } = message;
    const person = conversationId.startsWith("~") ? conversationId : PERSON;
    const author = { self: OUR, person, bot: { ship: person, nickname: "Beep", avatar: null } }[
      from
    ];
    if (!conversationId.includes("/")) message.id = `${person}/${agents.now()}`;
    const images = media.map(({ bytes = new Uint8Array() }) => {
      const path = `/files/${files.size}`;
      files.set(path, bytes);
      return { block: { image: { src: url + path, width: 1, height: 1, alt: "" } } };
    });
    const inline = [...(isMention ? [{ ship: OUR }, " "] : []), text, { break: null }];
    agents.keep(message, {
      content: [{ inline }, ...images],
      author,
      sent: message.at,
      blob: null,
    });
  }

  const listening = () =>
    [...channels.values()].filter((one) => one.stream && one.subscriptions.has("chat"));
  const probe = platform.probe({
    attachments: true,
    massMentions: ["@all"],
    unacknowledged: () => listening().flatMap(({ unacked }) => unacked).length,
    conversation(kind, serial) {
      if (kind === "direct") return { id: render("p", BigInt(0x10000 + serial)) };
      if (onlyDms) return kind === "group" ? { id: `0v4.00000.qd4p${serial}` } : undefined;
      const id = `chat/${PERSON}/room-${serial}`;
      if (kind === "group") return { id };
      const root = platform.ledger.add({ conversationId: id, from: "person", text: "A topic" });
      deliver(root, false);
      return { id, threadId: root.id };
    },
    deliver: (message, { addressed, conversation }) =>
      deliver(message, addressed && conversation.kind !== "direct"),
  });
  const options = { apiRoot: url, code: CODE, allowPrivateUrls: true };
  return { probe, options, stop: platform.stop, agents, sessions, listening };
}
