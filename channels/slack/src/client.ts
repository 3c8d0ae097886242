import { AsyncLocalStorage } from "node:async_hooks";
import type { AuthTestResponse, Logger, LogLevel, WebClient } from "@slack/web-api";
import type { AdapterContext } from "sendwell/channel-outbound";

type CallContext = Pick<AdapterContext, "signal">;

/** The bot's own ids. */
export type Identity = Pick<AuthTestResponse, "user_id" | "bot_id" | "team_id">;

/** The Web API. Each method call is one request. */
export interface Client {
  /** Whatever `work` asks of the API ends with the context's signal. */
  call<Answer>(ctx: CallContext, work: (api: WebClient) => Promise<Answer>): Promise<Answer>;
  /** It is asked for once. */
  me(ctx: CallContext): Promise<Identity>;
}

export function createClient(token: string, apiRoot: string): Client {
  // WebClient takes no signal for a call, so the signal travels beside it to `fetch`.
  const signals = new AsyncLocalStorage<AbortSignal>();
  async function load(): Promise<WebClient> {
    const { WebClient, LogLevel } = await import("@slack/web-api");
    return new WebClient(token, {
      slackApiUrl: apiRoot,
      retryConfig: { retries: 0 },
      rejectRateLimitedCalls: true,
      maxRequestConcurrency: Number.POSITIVE_INFINITY,
      logger: silentLogger(LogLevel.ERROR),
      fetch: (url, init) => fetch(url, { ...init, signal: signals.getStore() }),
    });
  }
  let api: Promise<WebClient> | undefined;
  const call: Client["call"] = async (ctx, work) => {
    api ??= load();
    return signals.run(ctx.signal, work, await api);
  };
  let me: Identity | undefined;

  return {
    call,
    async me(ctx: CallContext): Promise<Identity> {
      me ??= await call(ctx, ({ auth }) => auth.test());
      return me;
    },
  };
}

/** Failures reach the bot's own logger, with the credentials cut out. */
function silentLogger(level: LogLevel): Logger {
  const skip = (): void => {};
  const levels = { debug: skip, info: skip, warn: skip, error: skip };
  return { ...levels, setLevel: skip, setName: skip, getLevel: () => level };
}
