import type { Clock } from "sendwell/channel-outbound";
import { type WebSocket, WebSocketServer } from "ws";
import { BOT, refuse } from "./oauth.ts";

const KEEPALIVE_SECONDS = 10;
const TYPE = "channel.chat.message";

interface Session {
  id: string;
  socket: WebSocket;
  chats: Set<string>;
}

/** EventSub's WebSocket side. It keeps nothing for a client that is away. */
export class FakeEventSub {
  readonly sessions = new Map<string, Session>();
  /** How many chats a user may be in at once. */
  maxChats = 100;
  readonly #server = new WebSocketServer({ noServer: true });
  readonly #clock: Clock;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get openSockets(): number {
    return this.#server.clients.size;
  }

  readonly upgrade = (request, socket, head): void =>
    this.#server.handleUpgrade(request, socket, head, (client) =>
      this.#welcome(client, new URL(request.url, "ws://127.0.0.1").searchParams.get("id")),
    );

  subscribe({ type, version, condition, transport }): Response {
    const session = this.sessions.get(transport.session_id);
    const chat = condition.broadcaster_user_id;
    if (type !== TYPE || version !== "1")
      return refuse(400, "invalid subscription type and version");
    if (transport.method !== "websocket" || !session) return refuse(400, "session does not exist");
    if (condition.user_id !== BOT.id)
      return refuse(403, "subscription missing proper authorization");
    if (session.chats.has(chat)) return refuse(409, "subscription already exists");
    if (session.chats.size >= this.maxChats) {
      return refuse(429, "Too many chats are joined", { "ratelimit-remaining": "799" });
    }
    session.chats.add(chat);
    return Response.json({ data: [subscription(chat, "enabled")] }, { status: 202 });
  }

  notify(event): void {
    const chat = event.broadcaster_user_id;
    for (const { socket, chats } of this.sessions.values()) {
      if (!chats.has(chat)) continue;
      this.#send(socket, "notification", { subscription: subscription(chat, "enabled"), event });
    }
  }

  revoke(chat: string, status: string): void {
    for (const { socket, chats } of this.sessions.values()) {
      if (!chats.delete(chat)) continue;
      this.#send(socket, "revocation", { subscription: subscription(chat, status) });
    }
  }

  /** Asks each client to move, as before a server's maintenance. */
  move(url: string): void {
    for (const { id, socket } of this.sessions.values()) {
      const session = { id, keepalive_timeout_seconds: null, reconnect_url: `${url}?id=${id}` };
      this.#send(socket, "session_reconnect", { session });
    }
  }

  /** Drops every session without closing its socket, as a broken network does. */
  forget(): void {
    this.sessions.clear();
  }

  #welcome(socket: WebSocket, movedId: string | null): void {
    const id = movedId ?? crypto.randomUUID();
    const chats = this.sessions.get(id)?.chats ?? new Set<string>();
    this.sessions.set(id, { id, socket, chats });
    const isCurrent = () => this.sessions.get(id)?.socket === socket;
    const beat = () => {
      if (!isCurrent()) return;
      this.#send(socket, "session_keepalive", {});
      cancel = this.#clock.after(KEEPALIVE_SECONDS * 1000, beat);
    };
    let cancel = this.#clock.after(KEEPALIVE_SECONDS * 1000, beat);
    for (const traffic of ["message", "ping"]) socket.on(traffic, () => socket.close(4001));
    socket.on("error", () => {});
    socket.on("close", () => {
      cancel();
      if (isCurrent()) this.sessions.delete(id);
    });
    const session = { id, keepalive_timeout_seconds: KEEPALIVE_SECONDS, reconnect_url: null };
    this.#send(socket, "session_welcome", { session });
  }

  #send(socket: WebSocket, type: string, payload: object): void {
    const metadata = {
      message_id: crypto.randomUUID(),
      message_type: type,
      message_timestamp: new Date(this.#clock.now()).toISOString().replace("Z", "123456Z"),
    };
    socket.send(JSON.stringify({ metadata, payload }));
  }
}

function subscription(chat: string, status: string) {
  const condition = { broadcaster_user_id: chat, user_id: BOT.id };
  return { id: crypto.randomUUID(), status, type: TYPE, version: "1", condition, cost: 0 };
}
