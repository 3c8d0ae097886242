import { once } from "node:events";
import type { AddressInfo, Server, Socket } from "node:net";
import type { Faults } from "./faults.ts";

/** A server that is listening on 127.0.0.1. */
export interface Listener {
  port: number;
  /** Cuts every open connection. */
  dropConnections(): void;
  close(): Promise<void>;
}

/** Puts any `node:net` server on a free loopback port. In an outage it cuts and refuses connections. */
export async function listenOnLoopback(server: Server, faults?: Faults): Promise<Listener> {
  const sockets = new Set<Socket>();
  let isClosed = false;
  server.on("connection", (socket: Socket) => {
    sockets.add(socket);
    socket.on("close", () => sockets.delete(socket));
    // Clients are killed on purpose here.
    socket.on("error", () => {});
  });
  const dropConnections = (): void => {
    for (const socket of sockets) socket.destroy();
  };
  const listen = async (port: number): Promise<void> => {
    if (!isClosed) await once(server.listen(port, "127.0.0.1"), "listening");
  };
  const stopListening = (): Promise<void> =>
    new Promise((resolve) => {
      server.close(() => resolve());
      dropConnections();
    });

  await listen(0);
  const { port } = server.address() as AddressInfo;
  faults?.onOutage((refusing) => (refusing ? stopListening() : listen(port)));
  return {
    port,
    dropConnections,
    close(): Promise<void> {
      isClosed = true;
      return stopListening();
    },
  };
}
