import { randomUUID } from "node:crypto";
import { type WebSocket, WebSocketServer } from "ws";
import { GUILD_ID, TOKEN, USERS } from "./protocol.ts";
import type { World } from "./world.ts";

const HEARTBEAT_MS = 41_250;
// Discord names no figure. A session outlives its socket by a few minutes.
const RESUME_WINDOW_MS = 3 * 60_000;
const MESSAGE_CONTENT = 1 << 15;

interface Session {
  intents: number;
  dispatches: string[];
  socket?: WebSocket;
  leftAt?: number;
}

/** The gateway: sessions that gather dispatches, and replay them on a resume. */
export class Gateway {
  /** The Identify and Resume frames so far. */
  readonly greetings: { op: number; d }[] = [];
  mayReadContent = true;
  answersHeartbeats = true;
  loginsLeft = 1000;
  readonly #world: World;
  readonly #sessions = new Map<string, Session>();
  readonly #server = new WebSocketServer({ noServer: true });

  constructor(world: World) {
    this.#world = world;
  }

  readonly upgrade = (request, stream, head) =>
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      if (!request.url.includes("v=10")) return socket.close(4012, "Invalid API version");
      socket.on("error", () => {});
      socket.on("message", (data) => this.#take(socket, JSON.parse(String(data))));
      socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: HEARTBEAT_MS } }));
    });

  /** Tells every session that asked for this intent. */
  dispatch(t: string, d, intent = 0) {
    for (const session of this.#sessions.values()) {
      if ((session.intents & intent) === intent) this.#push(session, t, redacted(t, d, session));
    }
  }

  /** Sends a frame to every open socket. */
  broadcast(frame: object) {
    for (const socket of this.#server.clients) socket.send(JSON.stringify(frame));
  }

  close(code: number) {
    for (const socket of this.#server.clients) socket.close(code);
  }

  forgetSessions() {
    this.#sessions.clear();
  }

  #take(socket: WebSocket, { op, d }) {
    this.#world.platform.requestCount += op === 1 ? 0 : 1;
    if (op === 1) return this.answersHeartbeats && socket.send(JSON.stringify({ op: 11 }));
    if (op !== 2 && op !== 6) return socket.close(4001, "Unknown opcode");
    this.greetings.push({ op, d });
    if (d.token !== TOKEN) return socket.close(4004, "Authentication failed");
    return op === 2 ? this.#identify(socket, d) : this.#resume(socket, d);
  }

  #identify(socket: WebSocket, { intents }) {
    if (intents & MESSAGE_CONTENT && !this.mayReadContent) return socket.close(4014);
    const id = randomUUID();
    const session: Session = { intents, dispatches: [] };
    this.loginsLeft--;
    this.#sessions.set(id, session);
    this.#attach(id, session, socket);
    this.#push(session, "READY", {
      v: 10,
      user: USERS.self,
      session_id: id,
      resume_gateway_url: `${this.#world.url.replace("http", "ws")}/resume`,
      guilds: [{ id: GUILD_ID, unavailable: true }],
    });
    this.#push(session, "GUILD_CREATE", this.#world.guildJson());
  }

  #resume(socket: WebSocket, { session_id: id, seq }) {
    const session = this.#sessions.get(id);
    const now = this.#world.platform.clock.now();
    if (!session || now - (session.leftAt ?? now) > RESUME_WINDOW_MS) {
      return socket.send(JSON.stringify({ op: 9, d: false }));
    }
    if (!(seq <= session.dispatches.length)) return socket.close(4007, "Invalid seq");
    this.#attach(id, session, socket);
    for (const frame of session.dispatches.slice(seq)) socket.send(frame);
    this.#push(session, "RESUMED", {});
  }

  #attach(id: string, session: Session, socket: WebSocket) {
    Object.assign(session, { socket, leftAt: undefined });
    socket.on("close", (code) => {
      if (session.socket !== socket) return;
      Object.assign(session, { socket: undefined, leftAt: this.#world.platform.clock.now() });
      if (code === 1000 || code === 1001) this.#sessions.delete(id);
    });
  }

  #push(session: Session, t: string, d) {
    const frame = JSON.stringify({ op: 0, s: session.dispatches.length + 1, t, d });
    session.dispatches.push(frame);
    session.socket?.send(frame);
  }
}

/** Without the intent, a server's messages come empty unless they mention the bot. */
function redacted(type: string, data, { intents }: Session) {
  if (type !== "MESSAGE_CREATE" || intents & MESSAGE_CONTENT || !data.guild_id) return data;
  const isForUs = [data.author, ...data.mentions].some(({ id }) => id === USERS.self.id);
  return isForUs ? data : { ...data, content: "", embeds: [], attachments: [], components: [] };
}
