import { once } from "node:events";
import { connect } from "node:net";
import { RpcLink, type RpcListener } from "@sendwell/adapter-kit";
import type { Settings } from "./options.ts";

const KEEP_ALIVE_MS = 15_000;

/** Calls the daemon for this account. */
export type Call = <Result>(signal: AbortSignal, method: string, params: object) => Promise<Result>;

/** Opens one connection to signal-cli's daemon, which lasts until `signal` aborts. */
export async function openDaemon(
  signal: AbortSignal,
  { endpoint }: Settings,
  listener?: RpcListener,
): Promise<RpcLink> {
  const socket = connect(endpoint).setNoDelay().setKeepAlive(true, KEEP_ALIVE_MS);
  const link = new RpcLink({ input: socket, output: socket, signal }, listener);
  socket.on("error", (error) => link.end(error));
  socket.on("close", () => link.end(new Error("signal-cli closed the connection")));
  void link.ended.then(() => socket.destroy());
  await once(socket, "connect", { signal });
  return link;
}
