import { spawn } from "node:child_process";
import { RpcError, RpcLink, type RpcListener } from "@sendwell/adapter-kit";
import type { Settings } from "./options.ts";

const METHOD_NOT_FOUND = -32601;
const DIAGNOSTICS_KEPT = 300;

/** What a build of imsg can do at this moment. */
export interface Status {
  methods?: string[];
  bridge?: { ready: boolean };
}

/** Runs `imsg rpc` until `signal` aborts, and resolves once it has answered. */
export async function startImsg(
  signal: AbortSignal,
  { program, args }: Settings,
  listener?: RpcListener,
): Promise<RpcLink> {
  const child = spawn(program, args);
  const link = new RpcLink({ input: child.stdout, output: child.stdin, signal }, listener);
  let diagnostics = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    diagnostics = (diagnostics + text).slice(-DIAGNOSTICS_KEPT);
  });
  // A broken pipe means that the child has ended, and `close` says why.
  child.stdin.on("error", () => {});
  child.on("error", ({ message }) =>
    link.end(new Error(`Cannot run imsg (${message}). Install it, or set the command option`)),
  );
  child.on("close", (code, killedBy) =>
    link.end(new Error(`imsg ended with ${killedBy ?? `code ${code}`}. ${diagnostics}`.trim())),
  );
  // If its input were only closed, it would go on with the sends that we have given up on.
  void link.ended.then(() => child.kill("SIGKILL"));
  await statusOf(link, signal);
  return link;
}

/** Builds older than `status` count as having no bridge. */
export async function statusOf(link: RpcLink, signal: AbortSignal): Promise<Status> {
  return (await callIfKnown<Status>(link, signal, "status")) ?? {};
}

/** Gives nothing if this build lacks the method. */
export function callIfKnown<Result>(
  link: RpcLink,
  ...call: Parameters<RpcLink["call"]>
): Promise<Result | undefined> {
  return link.call<Result>(...call).catch((error: unknown) => {
    if (error instanceof RpcError && error.code === METHOD_NOT_FOUND) return undefined;
    throw error;
  });
}
