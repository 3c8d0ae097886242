import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";

const READY_FOR_QUERY = Buffer.from("Z\0\0\0\x05I", "latin1");

/** The network between one worker and a server on loopback. */
export async function startWire(serverUrl: string) {
  const url = new URL(serverUrl);
  const serverPort = Number(url.port);
  const sockets = new Set<Socket>();
  let trap: { marker: string; sprung(): void } | undefined;

  const listener = createServer({ noDelay: true }, (worker) => {
    const server = connect({ port: serverPort, host: "127.0.0.1", noDelay: true });
    let sprung: (() => void) | undefined;
    for (const [one, other] of [
      [worker, server],
      [server, worker],
    ]) {
      sockets.add(one);
      one.on("error", () => {}).on("close", () => sockets.delete(one) && other.destroy());
    }
    worker.on("data", (chunk) => {
      if (trap && chunk.includes(trap.marker)) [sprung, trap] = [trap.sprung, undefined];
      server.write(chunk);
    });
    server.on("data", (chunk) => {
      if (!sprung) return void worker.write(chunk);
      if (!chunk.includes(READY_FOR_QUERY)) return;
      worker.destroy();
      sprung();
    });
  }).listen(0, "127.0.0.1");
  await once(listener, "listening");
  url.port = String(listener.address().port);

  const cut = () => {
    for (const socket of sockets) socket.resetAndDestroy();
  };
  return {
    url: url.href,
    /** Resets every open connection. */
    cut,
    /** Lets the next commit that adds a row go through, and cuts the line in place of its answer. */
    loseAnswer: () =>
      new Promise<void>((sprung) => {
        trap = { marker: '"adds":', sprung };
      }),
    close() {
      listener.close();
      cut();
    },
  };
}
