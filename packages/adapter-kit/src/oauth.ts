import type { AdapterContext } from "sendwell/channel-outbound";
import type { IssuedToken } from "./access-token.ts";
import { requestJson } from "./http.ts";

const UNSTATED_LIFE_SECONDS = 600;

interface TokenAnswer {
  access_token?: string;
  expires_in?: number | string;
}

/** For `accessToken`: trades the form fields of an OAuth 2.0 grant for a token. */
export async function requestOAuthToken(
  { signal }: Pick<AdapterContext, "signal">,
  tokenUrl: string,
  grant: Record<string, string>,
): Promise<IssuedToken> {
  const body = new URLSearchParams(grant);
  const answer = await requestJson<TokenAnswer | undefined>(tokenUrl, { signal, body });
  if (!answer?.access_token) throw new Error("the answer holds no access_token");
  const lifeSeconds = Number(answer.expires_in) || UNSTATED_LIFE_SECONDS;
  return { token: answer.access_token, expiresInMs: lifeSeconds * 1000 };
}
