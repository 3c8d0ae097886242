import { generateKeyPairSync, verify } from "node:crypto";
import {
  HttpRefusal,
  manualClock,
  rsaKeyPair,
  startHttpServer,
  TokenIssuer,
} from "@sendwell/testing";
import { describe, expect, it, onTestFinished } from "vitest";
import { accessToken, requestOAuthToken, withButtonsApart, withoutClosers } from "../src/index.ts";
import { bearerVerifier, tokenSigner } from "../src/jwt.ts";

const clock = manualClock();
const ctx = { clock, signal: new AbortController().signal };

async function serve(handler) {
  const server = await startHttpServer(handler);
  onTestFinished(() => server.close());
  return server;
}

describe("bearer tokens", () => {
  const issuer = new TokenIssuer(clock);
  const good = { iss: "platform", aud: "bot" };
  const seconds = Math.floor(clock.now() / 1000);

  async function verifier(
    rules = {},
    handler = () => Response.json(issuer.keySet({ for: "chat" })),
  ) {
    const { url: keysUrl, requests } = await serve(handler);
    const claimsOf = bearerVerifier({ keysUrl, issuer: "platform", audience: "bot", ...rules });
    return { requests, check: (headers) => claimsOf({ headers: new Headers(headers) }, ctx) };
  }

  it("gives the claims, allows for skew, and fetches the keys once", async () => {
    const { check, requests } = await verifier();
    expect(await check(issuer.headers({ ...good, sub: "a" }))).toMatchObject({ sub: "a" });
    expect(await check(issuer.headers({ ...good, exp: seconds - 299 }))).toMatchObject(good);
    expect(requests).toHaveLength(1);
  });

  const unsigned = [{ alg: "none" }, { ...good, exp: seconds + 60 }]
    .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
    .join(".");
  it.each([
    ["missing", () => ({})],
    ["malformed", () => ({ authorization: "Bearer a.b.c" })],
    ["unsigned", () => ({ authorization: `Bearer ${unsigned}.` })],
    ["signed by a stranger", () => issuer.headers(good, "wrong")],
    ["for another bot", () => issuer.headers({ ...good, aud: "other" })],
    ["from another issuer", () => issuer.headers({ ...good, iss: "other" })],
    ["stale", () => issuer.headers({ ...good, exp: seconds - 301 })],
    ["not yet valid", () => issuer.headers({ ...good, nbf: seconds + 301 })],
    ["endless", () => issuer.headers({ ...good, exp: undefined })],
  ])("refuses one that is %s", async (_name, headers) => {
    expect(await (await verifier()).check(headers())).toBeUndefined();
  });

  it.each([
    ["chat", true],
    ["mail", false],
  ])("asks whether the key is for %s", async (use, passes) => {
    const { check } = await verifier({ acceptsKey: (key) => key.for === use });
    expect((await check(issuer.headers(good))) !== undefined).toBe(passes);
  });

  it("does not blame the token when the keys cannot be had", async () => {
    const { check } = await verifier({}, () => {
      throw new HttpRefusal(503, {});
    });
    await expect(check(issuer.headers(good))).rejects.toMatchObject({
      verdict: { kind: "transient" },
    });
  });

  it("signs with an RSA key, and refuses any other at once", async () => {
    const pem = ({ privateKey }) => privateKey.export({ type: "pkcs8", format: "pem" });
    const pair = rsaKeyPair("stranger");
    const [header, claims, proof] = (await tokenSigner(pem(pair), "k1")(good)).split(".");
    const signed = Buffer.from(`${header}.${claims}`);
    expect(verify("sha256", signed, pair.publicKey, Buffer.from(proof, "base64url"))).toBe(true);
    expect(JSON.parse(Buffer.from(header, "base64url"))).toMatchObject({ kid: "k1" });
    expect(() => tokenSigner(pem(generateKeyPairSync("ed25519")))).toThrow("not an RSA key");
  });
});

describe("OAuth grants", () => {
  it.each([
    [3599, 3_599_000],
    ["3599", 3_599_000],
    [undefined, 600_000],
  ])("posts a form, and reads a life of %j", async (life, expiresInMs) => {
    const { url } = await serve(async (request) =>
      Response.json({ access_token: (await request.formData()).get("secret"), expires_in: life }),
    );
    const issued = await requestOAuthToken(ctx, url, { secret: "a&b+c" });
    expect(issued).toEqual({ token: "a&b+c", expiresInMs });
  });

  it("counts an answer without a token as not sent", async () => {
    const { url } = await serve(() => Response.json({}));
    const token = accessToken((call) => requestOAuthToken(call, url, {}));
    await expect(token.get(ctx)).rejects.toMatchObject({ verdict: { certainty: "not_sent" } });
  });
});

it("moves buttons off a unit that cannot carry them, and keeps them as quiet", () => {
  const buttons = [{ label: "Yes", token: "t" }];
  const file = { kind: "media", required: true, payload: { text: "", silent: true, buttons } };
  const text = { kind: "text", required: true, payload: { text: "Well?", buttons } };
  expect(withButtonsApart([file, text], ({ kind }) => kind === "text")).toEqual([
    { kind: "media", required: true, payload: { text: "", silent: true } },
    { kind: "card", required: true, payload: { text: "", silent: true, buttons } },
    text,
  ]);
});

it("leaves out the markers that close streamed text", () => {
  expect(["**bol**", "```js\nlet a\n```"].map(withoutClosers)).toEqual(["**bol", "```js\nlet a"]);
});
