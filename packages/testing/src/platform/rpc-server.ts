import type { Socket } from "node:net";

/** Thrown anywhere below a JSON-RPC handler, to answer with the platform's own error. */
export class RpcRefusal extends Error {
  readonly code: number;
  readonly data: unknown;

  constructor(code: number, message: string, data?: unknown) {
    super(message);
    this.code = code;
    this.data = data;
  }
}

/** Answers JSON-RPC 2.0 requests that come one to a line. Returns the way to notify the client. */
export function serveRpc<Params>(
  socket: Socket,
  handle: (method: string, params: Params) => unknown,
): (method: string, params: unknown) => void {
  const write = (frame: object): void => {
    if (socket.writable) socket.write(`${JSON.stringify({ jsonrpc: "2.0", ...frame })}\n`);
  };

  async function answer(line: string): Promise<void> {
    const { jsonrpc, id, method, params = {} } = JSON.parse(line);
    try {
      if (jsonrpc !== "2.0") throw new RpcRefusal(-32600, "Invalid request");
      write({ id, result: await handle(method, params) });
    } catch (error) {
      if (!(error instanceof RpcRefusal)) throw error;
      write({ id, error: { code: error.code, message: error.message, data: error.data } });
    }
  }

  let buffered = "";
  socket.setNoDelay().setEncoding("utf8");
  socket.on("data", (chunk: string) => {
    buffered += chunk;
    if (!chunk.includes("\n")) return;
    const lines = buffered.split("\n");
    buffered = lines.pop() as string;
    for (const line of lines) void answer(line);
  });
  return (method, params) => write({ method, params });
}
