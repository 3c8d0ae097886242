import { generateKeyPairSync, type KeyPairKeyObjectResult, randomUUID, sign } from "node:crypto";
import type { WebhookSignature } from "@sendwell/channel-outbound/proofs";
import type { Clock } from "@sendwell/core";

const KEY_ID = "fake-key";
const SIGNED_LIFE_SECONDS = 3600;
const keyPairs = new Map<string, KeyPairKeyObjectResult>();

/** The RSA key pair of this name. Making one is slow, so a process makes each only once. */
export function rsaKeyPair(name: string): KeyPairKeyObjectResult {
  const pair = keyPairs.get(name) ?? generateKeyPairSync("rsa", { modulusLength: 2048 });
  keyPairs.set(name, pair);
  return pair;
}

/** A platform that proves its webhooks with an RS256 bearer token. */
export class TokenIssuer {
  readonly #clock: Clock;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** The JSON Web Key Set to serve. `fields` are added to its key. */
  keySet(fields: object = {}): object {
    const key = rsaKeyPair("issuer").publicKey.export({ format: "jwk" });
    return { keys: [{ ...key, kid: KEY_ID, use: "sig", ...fields }] };
  }

  /** The headers of a request. The token lasts an hour, unless `claims` has its own `exp`. */
  headers(claims: object, signature: WebhookSignature = "valid"): Record<string, string> {
    if (signature === "missing") return {};
    const iat = Math.floor(this.#clock.now() / 1000);
    const signed = [
      { alg: "RS256", typ: "JWT", kid: KEY_ID },
      { iat, exp: iat + SIGNED_LIFE_SECONDS, ...claims },
    ]
      .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
      .join(".");
    const { privateKey } = rsaKeyPair(signature === "valid" ? "issuer" : "stranger");
    const proof = sign("sha256", Buffer.from(signed), privateKey).toString("base64url");
    return { authorization: `Bearer ${signed}.${proof}` };
  }
}

/** The short-lived OAuth 2.0 access tokens that a platform has given out. */
export class AccessTokens {
  /** How many have been issued. */
  issued = 0;
  readonly #clock: Clock;
  readonly #lifeMs: number;
  readonly #expiries = new Map<string, number>();

  constructor(clock: Clock, lifeMs: number) {
    this.#clock = clock;
    this.#lifeMs = lifeMs;
  }

  /** The token endpoint's answer to a good grant. */
  issue(): Response {
    const token = `access-${++this.issued}-${randomUUID()}`;
    this.#expiries.set(`Bearer ${token}`, this.#clock.now() + this.#lifeMs);
    const expiresIn = this.#lifeMs / 1000;
    return Response.json({ token_type: "Bearer", access_token: token, expires_in: expiresIn });
  }

  /** Whether the request bears a token that is still good. */
  accepts({ headers }: Request): boolean {
    return this.#clock.now() < (this.#expiries.get(headers.get("authorization") ?? "") ?? 0);
  }

  /** Ends every token early. */
  revokeAll(): void {
    this.#expiries.clear();
  }
}
