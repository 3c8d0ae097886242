import { type AdapterContext, classifyHttpStatus, DeliveryError } from "sendwell/channel-outbound";
import { HttpError } from "./http.ts";

const RENEW_EARLY_MS = 60_000;

/** A token, as a platform issues it. */
export interface IssuedToken {
  token: string;
  expiresInMs: number;
}

/** A short-lived token. `refreshCredential` and `derivedSecrets` go straight into an adapter. */
export interface AccessToken {
  get(ctx: AdapterContext): Promise<string>;
  /** Makes one call with the token. If that throws an `auth` failure, the next gets a new token. */
  use<Answer>(ctx: AdapterContext, call: (token: string) => Promise<Answer>): Promise<Answer>;
  refreshCredential(ctx: AdapterContext): Promise<void>;
  derivedSecrets(): string[];
}

/**
 * Keeps a token fresh, with one request in flight. A failure to get one counts as not sent, because
 * the message's own request has not begun.
 */
export function accessToken(issue: (ctx: AdapterContext) => Promise<IssuedToken>): AccessToken {
  let current: { token: string; renewAt: number } | undefined;
  let issuing: Promise<string> | undefined;
  let recent: string[] = [];

  async function issueOnce(ctx: AdapterContext): Promise<string> {
    try {
      const { token, expiresInMs } = await issue(ctx);
      current = {
        token,
        renewAt: ctx.clock.now() + expiresInMs - Math.min(RENEW_EARLY_MS, expiresInMs / 2),
      };
      recent = [token, ...recent.slice(0, 1)];
      return token;
    } catch (error) {
      throw asNotSent(error);
    }
  }

  function renew(ctx: AdapterContext): Promise<string> {
    issuing ??= issueOnce(ctx).finally(() => {
      issuing = undefined;
    });
    return issuing;
  }

  async function get(ctx: AdapterContext): Promise<string> {
    return current && ctx.clock.now() < current.renewAt ? current.token : renew(ctx);
  }

  return {
    get,
    async use(ctx, call) {
      const token = await get(ctx);
      return call(token).catch((error: unknown) => {
        // The core refreshes only for sends, so a receiver would go on with a revoked token.
        const isRefused = error instanceof DeliveryError && error.verdict.kind === "auth";
        if (isRefused && current?.token === token) current = undefined;
        throw error;
      });
    },
    async refreshCredential(ctx) {
      current = undefined;
      await renew(ctx);
    },
    derivedSecrets: () => recent,
  };
}

function asNotSent(error: unknown): DeliveryError {
  const message = `No access token: ${(error as Error).message}`;
  if (error instanceof DeliveryError) {
    return new DeliveryError(message, { ...error.verdict, certainty: "not_sent" });
  }
  const verdict =
    error instanceof HttpError
      ? classifyHttpStatus(error.status, error.headers.get("retry-after"))
      : undefined;
  if (verdict?.kind === "rate_limit") return new DeliveryError(message, verdict);
  if (verdict && verdict.kind !== "transient") return new DeliveryError(message, { kind: "auth" });
  // An outage of the token service is no fault of the message, so it waits until it expires.
  return new DeliveryError(message, {
    kind: "transient",
    certainty: "not_sent",
    unreachable: true,
  });
}
