import type { Clock } from "sendwell/channel-outbound";

export const CLIENT = { clientId: "fakeclientid", clientSecret: "fake-client-secret" };
export const BOT = { id: "900", login: "helper" };

const LIFETIME_MS = 4 * 3_600_000;

export function refuse(status: number, message: string, headers = {}): Response {
  return Response.json({ status, message }, { status, headers });
}

/** id.twitch.tv, for one user who has authorized one application. */
export class FakeOAuth {
  scopes = ["user:read:chat", "user:write:chat", "moderator:manage:chat_messages"];
  /** A public client has no secret, and each of its refresh tokens works once. */
  isPublic = false;
  validations = 0;
  refreshes = 0;
  readonly refreshTokens = new Set(["refresh-token-0"]);
  /** When each access token expires. */
  readonly accessTokens = new Map<string, number>();
  readonly #clock: Clock;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.accessTokens.set("access-token-0", clock.now() + LIFETIME_MS);
  }

  secondsLeft(request: Request): number {
    const token = /^(?:Bearer|OAuth) (.+)/.exec(request.headers.get("authorization"))?.[1];
    return Math.floor(((this.accessTokens.get(token) ?? 0) - this.#clock.now()) / 1000);
  }

  validate(request: Request): Response {
    this.validations++;
    const seconds = this.secondsLeft(request);
    if (seconds <= 0) return refuse(401, "invalid access token");
    const user = { login: BOT.login, user_id: BOT.id, scopes: this.scopes };
    return Response.json({ client_id: CLIENT.clientId, ...user, expires_in: seconds });
  }

  async token(request: Request): Promise<Response> {
    const form = Object.fromEntries(await request.formData());
    if (form.client_id !== CLIENT.clientId) return refuse(400, "invalid client");
    if (!this.isPublic && form.client_secret !== CLIENT.clientSecret) {
      return refuse(403, "invalid client secret");
    }
    if (form.grant_type !== "refresh_token" || !this.refreshTokens.has(form.refresh_token)) {
      return refuse(400, "Invalid refresh token");
    }
    if (this.isPublic) this.refreshTokens.delete(form.refresh_token);
    const [access, refresh] = [
      `access-token-${++this.refreshes}`,
      `refresh-token-${this.refreshes}`,
    ];
    this.accessTokens.set(access, this.#clock.now() + LIFETIME_MS);
    this.refreshTokens.add(refresh);
    return Response.json({
      ...{ access_token: access, refresh_token: refresh, token_type: "bearer" },
      ...{ expires_in: LIFETIME_MS / 1000, scope: this.scopes },
    });
  }

  /** The refusal of a Helix request that lacks a good token or this scope. */
  check(request: Request, scope?: string): Response | undefined {
    if (this.secondsLeft(request) <= 0) return refuse(401, "Invalid OAuth token");
    if (request.headers.get("client-id") !== CLIENT.clientId) {
      return refuse(401, "Client ID and OAuth token do not match");
    }
    return scope && !this.scopes.includes(scope)
      ? refuse(401, `Missing scope: ${scope}`)
      : undefined;
  }
}
