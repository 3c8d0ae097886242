import type {
  ChannelMessageAdapter,
  MessageSendContext,
  Store,
  StoreSession,
  StoreWrite,
} from "@sendwell/core";
import { marksIn } from "./workload.ts";

/** One call to the platform. */
export interface PlatformCall {
  /** The adapter's function, such as `send`. */
  name: string;
  ctx: MessageSendContext;
  /** The errand whose preview this call creates, if it does. */
  previewOf: number | undefined;
}

/** Stands around a step, and decides when it is made. */
export type Around<Step> = <Value>(step: Step, make: () => Promise<Value>) => Promise<Value>;

const SEND_CALLS = ["send", "edit", "delete", "prepare", "reconcileUnknownSend"];

/** The same adapter, with each call that sending and previewing make passing through `around`. */
export function watchCalls(
  adapter: ChannelMessageAdapter,
  around: Around<PlatformCall>,
): ChannelMessageAdapter {
  function watched<Part extends object>(part: Part, names: string[]): Part {
    const wrappers = Object.entries(part)
      .filter(([name, call]) => call && names.includes(name))
      .map(([name, call]) => [
        name,
        (ctx: MessageSendContext, ...rest: unknown[]) => {
          const creates = ctx.preview && (name === "send" || name === "start");
          const previewOf = creates ? marksIn(JSON.stringify(rest))[0]?.errand : undefined;
          return around({ name, ctx, previewOf }, async () => call.call(part, ctx, ...rest));
        },
      ]);
    return { ...part, ...Object.fromEntries(wrappers) };
  }
  const { send, live } = adapter;
  return {
    ...adapter,
    send: watched(send, SEND_CALLS),
    live: live?.native ? { ...live, native: watched(live.native, ["start", "update"]) } : live,
  };
}

/** The same store, with each commit passing through `around`. `opened` sees it before the bot does. */
export function watchCommits(
  store: Store,
  around: Around<readonly StoreWrite[]>,
  opened: (session: StoreSession) => Promise<void> | void = () => {},
): Store {
  return {
    async open(listener) {
      const session = await store.open(listener);
      const commit = session.commit.bind(session);
      session.commit = (writes) => around(writes, () => commit(writes));
      await opened(session);
      return session;
    },
  };
}
