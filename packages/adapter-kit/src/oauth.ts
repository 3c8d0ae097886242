import type { AdapterContext } from "sendwell/channel-outbound";
import type { IssuedToken } from "./access-token.ts";
import { requestJson } from "./http.ts";

/** For `accessToken`: trades the form fields of an OAuth 2.0 grant for a token. */
export async function requestOAuthToken(
  { signal }: Pick<AdapterContext, "signal">,
  tokenUrl: string,
  grant: Record<string, string>,
): Promise<IssuedToken> {
  const answer = await requestJson<{ access_token: string; expires_in: number }>(tokenUrl, {
    signal,
    body: new URLSearchParams(grant),
  });
  return { token: answer.access_token, expiresInMs: answer.expires_in * 1000 };
}
