import { createPrivateKey } from "node:crypto";
import { createRemoteJWKSet, errors, type JWTVerifyGetKey, jwtVerify, SignJWT } from "jose";
import { type AdapterContext, DeliveryError, type WebhookRequest } from "sendwell/channel-outbound";

const ALGORITHM = "RS256";
const CLOCK_SKEW_SECONDS = 300;
const KEYS_KEPT_MS = 3_600_000;

/** What a token says. */
export type Claims = Record<string, unknown>;

/** Whose tokens to believe. */
export interface BearerRules {
  /** The address of the platform's JSON Web Key Set. */
  keysUrl: string;
  issuer: string | string[];
  /** Names this bot. Without it, a token that was made for any other bot would pass. */
  audience: string | string[];
  /** Whether a key of the set may sign for this platform. Default: each may. */
  acceptsKey?(key: Record<string, unknown>): boolean;
}

/** Gives the claims of a request's bearer token, or nothing if the token is not to be believed. */
export type BearerVerifier = (
  request: Pick<WebhookRequest, "headers">,
  ctx: Pick<AdapterContext, "clock">,
) => Promise<Claims | undefined>;

/**
 * Checks RS256 tokens that expire. Keys are fetched at the first request, kept for an hour, and
 * fetched again for an unknown key at most every 30 s. If they cannot be had, the verifier throws
 * a failure that the core answers with 503, so that the platform may deliver the event again.
 */
export function bearerVerifier(rules: BearerRules): BearerVerifier {
  const { keysUrl, issuer, audience, acceptsKey } = rules;
  const keys = createRemoteJWKSet(new URL(keysUrl), { cacheMaxAge: KEYS_KEPT_MS });
  const findKey: JWTVerifyGetKey = (header, token) =>
    keys(header, token).catch((error: Error) => {
      const isTokenAtFault =
        error instanceof errors.JWKSNoMatchingKey ||
        error instanceof errors.JWKSMultipleMatchingKeys;
      if (isTokenAtFault) throw error;
      throw new DeliveryError(`No signing keys from ${keysUrl}: ${error.message}`, {
        kind: "transient",
      });
    });

  return async ({ headers }, { clock }) => {
    const token = /^Bearer +(\S+)$/i.exec(headers.get("authorization") ?? "")?.[1];
    if (!token) return undefined;
    try {
      const { payload, protectedHeader } = await jwtVerify(token, findKey, {
        issuer,
        audience,
        algorithms: [ALGORITHM],
        requiredClaims: ["exp"],
        clockTolerance: CLOCK_SKEW_SECONDS,
        currentDate: new Date(clock.now()),
      });
      if (!acceptsKey) return payload;
      const key = keys.jwks()?.keys.find(({ kid }) => kid === protectedHeader.kid);
      return key && acceptsKey({ ...key }) ? payload : undefined;
    } catch (error) {
      if (error instanceof errors.JOSEError) return undefined;
      throw error;
    }
  };
}

/**
 * Signs RS256 tokens with a PEM key, as for a service account.
 * @throws Error at once, if `pem` is not a private RSA key.
 */
export function tokenSigner(pem: string, keyId?: string): (claims: Claims) => Promise<string> {
  const key = createPrivateKey(pem);
  if (key.asymmetricKeyType !== "rsa") throw new Error("The key is not an RSA key");
  return (claims) =>
    new SignJWT(claims).setProtectedHeader({ alg: ALGORITHM, typ: "JWT", kid: keyId }).sign(key);
}
