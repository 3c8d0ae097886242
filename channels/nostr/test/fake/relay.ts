import { NostrRelay } from "@nostr-relay/core";
import { EventRepositorySqlite } from "@nostr-relay/event-repository-sqlite";
import { Validator } from "@nostr-relay/validator";
import Database from "better-sqlite3";
import type { Event } from "nostr-tools/pure";
import { type WebSocket, WebSocketServer } from "ws";

const MAX_FRAME_BYTES = 64 * 1024;

export interface RelayOptions {
  /** Serves private messages only after NIP-42. */
  auth?: boolean;
  /** The most events that one request is answered with. A multiple of 10. */
  cap?: number;
  /** Stands between a client's `EVENT` and the relay. */
  onPublish?(
    event: Event,
    accept: (client: object) => Promise<{ success: boolean }>,
    socket: WebSocket,
  ): unknown;
}

/** A real relay, which checks signatures, drops repeats and keeps events in SQLite. */
export async function createRelay({ auth, cap = 500, onPublish }: RelayOptions) {
  const repository = new EventRepositorySqlite(new Database(":memory:"), {
    defaultLimit: cap / 10,
  });
  await repository.init();
  const relay = new NostrRelay(repository, {
    hostname: auth ? "127.0.0.1" : undefined,
    filterResultCacheTtl: 0,
    eventHandlingResultCacheTtl: 0,
  });
  const validator = new Validator();
  const server = new WebSocketServer({ noServer: true, maxPayload: MAX_FRAME_BYTES });
  const work = new Set<Promise<unknown>>();
  const crashes: unknown[] = [];

  async function handle(socket: WebSocket, data: Buffer): Promise<unknown> {
    const message = await validator.validateIncomingMessage(data);
    const accept = (client = socket) => track(relay.handleMessage(client, message));
    return message[0] === "EVENT" && onPublish ? onPublish(message[1], accept, socket) : accept();
  }

  function track<Value>(promise: Promise<Value>): Promise<Value> {
    work.add(promise);
    return promise.finally(() => work.delete(promise));
  }

  function connect(socket: WebSocket): void {
    relay.handleConnection(socket);
    socket.on("error", () => {});
    socket.on("close", () => relay.handleDisconnect(socket));
    socket.on("message", (data: Buffer) =>
      handle(socket, data).catch((error) => crashes.push(error)),
    );
  }

  return {
    upgrade: (request, socket, head) => server.handleUpgrade(request, socket, head, connect),
    /** Takes an event as if from another client. */
    async take(event: Event): Promise<void> {
      const { success, message } = await track(relay.handleEvent(event));
      if (!success) throw new Error(message);
    },
    find: (filter) => repository.find(filter),
    sockets: server.clients,
    async close(): Promise<void> {
      await Promise.allSettled(work);
      await repository.destroy();
      if (crashes.length > 0) throw crashes[0];
    },
  };
}
