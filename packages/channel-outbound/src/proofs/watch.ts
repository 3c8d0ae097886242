import type { AdapterContext, ChannelMessageAdapter } from "@sendwell/core";

/** One call that the engine made to an adapter. */
export interface AdapterCall {
  name: string;
  args: unknown[];
  signal: AbortSignal | undefined;
  outcome?: { value: unknown } | { error: unknown };
  /** The platform has chosen never to answer it. */
  hung?: boolean;
}

const SEND_CALLS = [
  "send",
  "edit",
  "delete",
  "react",
  "prepare",
  "reconcileUnknownSend",
  "afterSendSuccess",
  "afterCommit",
] as const;

/** The same adapter, with each call that may wait on the platform listed in `calls`. Polls are left out. */
export function watchAdapter(
  adapter: ChannelMessageAdapter,
  calls: AdapterCall[],
): ChannelMessageAdapter {
  function watch<Owner extends object>(
    owner: Owner,
    names: readonly (keyof Owner & string)[],
  ): Owner {
    const watched = names
      .filter((name) => typeof owner[name] === "function")
      .map((name) => [name, logged(calls, name, (owner[name] as Call).bind(owner))]);
    return { ...owner, ...Object.fromEntries(watched) };
  }

  const { send, live, receive } = adapter;
  return {
    ...watch(adapter, ["connect", "disconnect", "refreshCredential", "download"]),
    send: watch(send, SEND_CALLS),
    live: live && {
      ...watch(live, ["typing", "stopTyping"]),
      native: live.native && watch(live.native, ["start", "update"]),
    },
    receive: receive && {
      ...receive,
      webhook: receive.webhook && watch(receive.webhook, ["verify", "parse"]),
    },
  };
}

type Call = (...args: unknown[]) => unknown;

function logged(calls: AdapterCall[], name: string, run: Call): Call {
  return async (...args) => {
    const call: AdapterCall = {
      name,
      args,
      signal: (args[0] as AdapterContext | undefined)?.signal,
    };
    calls.push(call);
    try {
      const value = await run(...args);
      call.outcome = { value };
      return value;
    } catch (error) {
      call.outcome = { error };
      throw error;
    }
  };
}

/** Whether the platform may still answer, so that time must not jump past the call's deadline. */
export function isUnderWay(call: AdapterCall): boolean {
  return !call.outcome && !call.hung && !call.signal?.aborted;
}
