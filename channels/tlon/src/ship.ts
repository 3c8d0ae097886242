import {
  type AccessToken,
  accessToken,
  HttpError,
  type HttpRequest,
  request,
} from "@sendwell/adapter-kit";
import { type AdapterContext, DeliveryError } from "sendwell/channel-outbound";
import type { TlonOptions } from "./options.ts";

const SESSION_MS = 6 * 24 * 3_600_000;
const COOKIE = /^urbauth-(~[a-z-]+)=[^;]+/;

/** A ship's web server, and our login to it. */
export class Ship {
  readonly session: AccessToken;
  readonly #apiRoot: string;
  /** Such as `~zod`. The login tells it, so it is known once any request has been made. */
  name = "";

  constructor({ apiRoot, code }: TlonOptions) {
    this.#apiRoot = apiRoot;
    this.session = accessToken(async ({ signal }) => {
      const body = new URLSearchParams({ password: code });
      const response = await request(`${apiRoot}/~/login`, { signal, body });
      await response.body?.cancel();
      const cookies = response.headers.getSetCookie().map((cookie) => COOKIE.exec(cookie));
      const [token, name] = cookies.find(Boolean) ?? [];
      if (!token || !name) {
        throw new DeliveryError("The login gave no session. Is apiRoot a ship?", { kind: "auth" });
      }
      this.name = name;
      return { token, expiresInMs: SESSION_MS };
    });
  }

  request(
    ctx: AdapterContext,
    path: string,
    options: Partial<HttpRequest> = {},
  ): Promise<Response> {
    return this.session.use(ctx, async (cookie) => {
      const headers = { cookie, ...options.headers };
      try {
        return await request(this.#apiRoot + path, { signal: ctx.signal, ...options, headers });
      } catch (error) {
        // A ship answers an expired session with either.
        const isLoggedOut = error instanceof HttpError && [401, 403].includes(error.status);
        throw isLoggedOut ? new DeliveryError(error.message, { kind: "auth" }) : error;
      }
    });
  }

  /** Reads from an agent, such as `/chat/v4/changes/…`. */
  async scry<Answer>(ctx: AdapterContext, path: string): Promise<Answer> {
    return (await this.request(ctx, `/~/scry${path}.json`)).json() as Promise<Answer>;
  }
}
