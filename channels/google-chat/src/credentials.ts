import { type AccessToken, accessToken, requestOAuthToken } from "@sendwell/adapter-kit";
import { type Claims, tokenSigner } from "@sendwell/adapter-kit/jwt";
import { requiredOption, SendwellError } from "sendwell/channel-outbound";

const SCOPE = "https://www.googleapis.com/auth/chat.bot";
const ASSERTION_LIFE_SECONDS = 3600;
const FIX = "Give the contents of a service account's JSON key file, not its path.";

/** The fields that are read from a service account's JSON key. */
export interface ServiceAccountKey {
  client_email: string;
  private_key: string;
  private_key_id?: string;
}

/** A service account that can sign. */
export interface ServiceAccount {
  email: string;
  privateKey: string;
  sign(claims: Claims): Promise<string>;
}

/** Reads a key. What the parsers say is left out of the error, because it quotes their input. */
export function readServiceAccount(given: string | ServiceAccountKey): ServiceAccount {
  const isParsed = typeof given === "object" && given !== null;
  const source = isParsed ? given : requiredOption("googleChat: credentials", given, FIX);
  try {
    const key: ServiceAccountKey = typeof source === "string" ? JSON.parse(source) : source;
    // An environment variable often holds the key's line breaks as they stood in the JSON.
    const privateKey = key.private_key.replaceAll("\\n", "\n").trim();
    const sign = tokenSigner(privateKey, key.private_key_id);
    return { email: key.client_email.trim(), privateKey, sign };
  } catch (error) {
    const isNotJson = error instanceof SyntaxError;
    const problem = isNotJson ? "is not valid JSON" : "must hold a client_email and a private_key";
    throw new SendwellError("invalid_option", `googleChat: credentials ${problem}. ${FIX}`);
  }
}

/** The app's own access token, renewed as it runs out. */
export function appToken({ email, sign }: ServiceAccount, tokenUrl: string): AccessToken {
  return accessToken(async (ctx) => {
    const iat = Math.floor(ctx.clock.now() / 1000);
    const exp = iat + ASSERTION_LIFE_SECONDS;
    return requestOAuthToken(ctx, tokenUrl, {
      grant_type: "urn:ietf:params:oauth:grant-type:jwt-bearer",
      assertion: await sign({ iss: email, scope: SCOPE, aud: tokenUrl, iat, exp }),
    });
  });
}
