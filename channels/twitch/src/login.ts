import { hash } from "node:crypto";
import { type AccessToken, accessToken, HttpError, requestJson } from "@sendwell/adapter-kit";
import { type AdapterContext, DeliveryError } from "sendwell/channel-outbound";
import type { Settings } from "./options.ts";

/** Twitch requires an application to validate its token this often. */
export const VALIDATE_EVERY_MS = 3_600_000;
const REFRESH_WITHIN_SECONDS = 300;
const STATE_KEY = "tokens";

/** What Twitch says about a token. */
interface Grant {
  client_id: string;
  user_id: string;
  login: string;
  scopes: string[] | null;
  /** In seconds. 0 for a token that never expires. */
  expires_in: number;
}

/** `of` names the configured tokens that these descend from, so that new ones replace them. */
type Tokens = { of: string; access?: string; refresh?: string };

/** The bot's token, and whose it is. */
export interface Login extends AccessToken {
  whoAmI(ctx: AdapterContext): Promise<Grant>;
}

/** Validates the token every hour, and refreshes it when it runs out or is refused. */
export function createLogin(settings: Settings): Login {
  const { authRoot, clientId, clientSecret } = settings;
  const configured = { access: settings.accessToken, refresh: settings.refreshToken };
  const of = hash("sha256", JSON.stringify(configured));
  let tokens: Tokens = { of, ...configured };
  let isSaved = true;
  let grant: Grant;

  function validate({ signal }: AdapterContext): Promise<Grant> {
    const headers = { authorization: `OAuth ${tokens.access}` };
    return requestJson(`${authRoot}/validate`, { signal, headers });
  }

  async function save({ state }: AdapterContext): Promise<void> {
    await state.set(STATE_KEY, tokens);
    isSaved = true;
  }

  async function refresh(ctx: AdapterContext, refreshToken: string): Promise<Grant> {
    const grantFields = { grant_type: "refresh_token", refresh_token: refreshToken };
    const body = new URLSearchParams({ ...grantFields, client_id: clientId });
    if (clientSecret) body.set("client_secret", clientSecret);
    const answer = await requestJson<{ access_token: string; refresh_token?: string }>(
      `${authRoot}/token`,
      { signal: ctx.signal, body },
    );
    // A public client's refresh token works once, so its successor must not be lost.
    tokens = { of, access: answer.access_token, refresh: answer.refresh_token ?? refreshToken };
    isSaved = false;
    await save(ctx);
    return validate(ctx);
  }

  async function currentGrant(ctx: AdapterContext): Promise<Grant> {
    if (!isSaved) await save(ctx);
    const stored = await ctx.state.get<Tokens>(STATE_KEY);
    if (stored?.of === of) tokens = stored;
    if (!tokens.refresh) return validate(ctx);
    const known = tokens.access ? await validate(ctx).catch(ignoreRefusal) : undefined;
    const lasts = known && (known.expires_in === 0 || known.expires_in > REFRESH_WITHIN_SECONDS);
    return lasts ? known : refresh(ctx, tokens.refresh);
  }

  const token = accessToken(async (ctx) => {
    // Two workers must not both spend a refresh token that works once.
    grant = await ctx.state.locked(ctx.signal, () => currentGrant(ctx));
    if (!grant.user_id) throw refused("It is an app token, and chat needs a user's token");
    if (grant.client_id !== clientId) throw refused("It was issued to another clientId");
    const expiresInMs = Math.min(grant.expires_in * 1000 || Infinity, VALIDATE_EVERY_MS);
    return { token: tokens.access as string, expiresInMs };
  });

  return {
    ...token,
    derivedSecrets: () => [...token.derivedSecrets(), tokens.access ?? "", tokens.refresh ?? ""],
    whoAmI: (ctx) => token.get(ctx).then(() => grant),
  };
}

function ignoreRefusal(error: unknown): undefined {
  if (error instanceof HttpError && error.status === 401) return undefined;
  throw error;
}

function refused(reason: string): DeliveryError {
  return new DeliveryError(reason, { kind: "auth" });
}
