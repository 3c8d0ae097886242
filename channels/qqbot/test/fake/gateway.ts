import { randomUUID } from "node:crypto";
import { type WebSocket, WebSocketServer } from "ws";

interface Session {
  id: string;
  dispatches: string[];
  socket: WebSocket;
}

/** The gateway. Only a session gets events, and a resume replays those after its `seq`. */
export class Gateway {
  session: Session | undefined;
  readonly heartbeats: unknown[] = [];
  readonly #server = new WebSocketServer({ noServer: true });
  readonly #accepts: (token: string) => boolean;

  constructor(accepts: (token: string) => boolean) {
    this.#accepts = accepts;
  }

  readonly upgrade = (request, stream, head): void =>
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      socket.on("error", () => {});
      socket.on("message", (frame) => this.#take(socket, JSON.parse(String(frame))));
      socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 41_250 } }));
    });

  dispatch(t: string, d: unknown): void {
    if (!this.session) return;
    const { dispatches, socket } = this.session;
    dispatches.push(JSON.stringify({ op: 0, s: dispatches.length + 1, t, d }));
    socket.send(dispatches.at(-1));
  }

  #take(socket: WebSocket, { op, d }): void {
    if (op === 1) {
      this.heartbeats.push(d);
      socket.send('{"op":11}');
    } else if (!this.#accepts(d.token)) {
      socket.close(4004);
    } else if (op === 2 && d.intents & (1 << 25)) {
      this.session = { id: randomUUID(), dispatches: [], socket };
      this.dispatch("READY", { version: 1, session_id: this.session.id });
    } else if (op === 6 && d.session_id === this.session?.id) {
      this.session.socket = socket;
      for (const missed of this.session.dispatches.slice(d.seq)) socket.send(missed);
      this.dispatch("RESUMED", "");
    } else {
      socket.send('{"op":9,"d":false}');
    }
  }
}
