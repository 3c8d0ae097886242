import type { Readable, Writable } from "node:stream";
import { DeliveryError } from "sendwell/channel-outbound";

/** The other side answered a call with an error. */
export class RpcError extends Error {
  override readonly name = "RpcError";
  readonly code: number;
  readonly data: unknown;

  constructor({ code, message, data }: { code: number; message: string; data?: unknown }) {
    super(message);
    this.code = code;
    this.data = data;
  }
}

/** Gets each notification, in order. A throw ends the link with that error. */
export type RpcListener = (method: string, params: unknown) => void;

/** JSON-RPC 2.0, one object to a line, over a socket or a child's pipes. It never reconnects. */
export class RpcLink {
  readonly #output: Writable;
  readonly #listener: RpcListener | undefined;
  readonly #calls = new Map<number, PromiseWithResolvers<unknown>>();
  readonly #end = Promise.withResolvers<Error>();
  #serial = 0;
  #hasEnded = false;
  /** Resolves with the reason for the end. Close the transport then. */
  readonly ended: Promise<Error> = this.#end.promise;

  /** The link lasts until `signal` aborts or `end` is called. Call that when the transport closes. */
  constructor(
    pipes: { input: Readable; output: Writable; signal: AbortSignal },
    listener?: RpcListener,
  ) {
    const { input, output, signal } = pipes;
    this.#output = output;
    this.#listener = listener;
    // Not node:readline, which also breaks at U+2028, and JSON leaves that unescaped.
    let unfinished = "";
    input.setEncoding("utf8").on("data", (chunk: string) => {
      const lines = chunk.split("\n");
      lines[0] = unfinished + lines[0];
      unfinished = lines.pop() as string;
      for (const line of lines) this.#read(line);
    });
    const abort = (): void => this.end(new Error("The connection was closed"));
    signal.addEventListener("abort", abort);
    void this.ended.then(() => signal.removeEventListener("abort", abort));
    if (signal.aborted) abort();
  }

  /** Makes one call. It is not sent if the link has ended, and in doubt if the link ends first. */
  async call<Result>(signal: AbortSignal, method: string, params: object = {}): Promise<Result> {
    if (this.#hasEnded || signal.aborted) throw notConnected();
    const id = ++this.#serial;
    const answer = Promise.withResolvers<unknown>();
    const abort = (): void => answer.reject(signal.reason);
    this.#calls.set(id, answer);
    signal.addEventListener("abort", abort);
    this.#output.write(`${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`);
    try {
      return (await answer.promise) as Result;
    } finally {
      signal.removeEventListener("abort", abort);
      this.#calls.delete(id);
    }
  }

  end(reason: Error): void {
    this.#hasEnded = true;
    this.#end.resolve(reason);
    const doubt = new DeliveryError(reason.message, { kind: "transient" });
    for (const call of this.#calls.values()) call.reject(doubt);
  }

  #read(line: string): void {
    if (this.#hasEnded || line.trim() === "") return;
    try {
      const { id, method, params, result, error } = JSON.parse(line);
      if (method) this.#listener?.(method, params);
      else if (!error) this.#calls.get(id)?.resolve(result);
      // An error without an id could belong to any call.
      else if (typeof id !== "number") this.end(new RpcError(error));
      else this.#calls.get(id)?.reject(new RpcError(error));
    } catch (error) {
      this.end(error as Error);
    }
  }
}

/** The failure of a call that found its connection closed, and so wrote nothing. */
export function notConnected(reason = "The connection is closed"): DeliveryError {
  return new DeliveryError(reason, {
    kind: "transient",
    certainty: "not_sent",
    unreachable: true,
  });
}
