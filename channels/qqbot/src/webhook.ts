import { createPrivateKey, type KeyObject, sign, verify } from "node:crypto";
import type { WebhookReceiver, WebhookRequest } from "sendwell/channel-outbound";
import { toEvents } from "./events.ts";

// What PKCS #8 puts before the seed of an Ed25519 key.
const KEY_PREFIX = "302e020100300506032b657004220420";
const SEED_BYTES = 32;
const OP = { ack: 12, challenge: 13 };
// QQ publishes no retry schedule. A replay within this time is dropped by its message id.
const MAX_AGE_MS = 24 * 3_600_000;

/** Takes events that are signed with the key which QQ derives from the secret. */
export function createWebhook(appSecret: string): WebhookReceiver {
  const der = Buffer.concat([Buffer.from(KEY_PREFIX, "hex"), Buffer.alloc(SEED_BYTES, appSecret)]);
  const key = createPrivateKey({ key: der, format: "der", type: "pkcs8" });
  return {
    // The documented test of the address has no signature.
    verify: (request, { clock }) =>
      isSigned(request, key, clock.now()) || challengeOf(request) !== undefined,
    challenge(request: WebhookRequest): Response | undefined {
      const { token, time } = challengeOf(request) ?? {};
      if (token === undefined) return undefined;
      const signature = sign(null, Buffer.from(time + token), key).toString("hex");
      return Response.json({ plain_token: token, signature });
    },
    parse: ({ text }, { clock }) => toEvents(JSON.parse(text), clock.now()),
    respond: () => Response.json({ op: OP.ack, d: 0 }),
  };
}

function isSigned({ headers, body }: WebhookRequest, key: KeyObject, now: number): boolean {
  const timestamp = headers.get("x-signature-timestamp") ?? "";
  const signature = Buffer.from(headers.get("x-signature-ed25519") ?? "", "hex");
  const isRecent = Math.abs(now - Number(timestamp) * 1000) <= MAX_AGE_MS;
  return isRecent && verify(null, Buffer.concat([Buffer.from(timestamp), body]), key, signature);
}

function challengeOf({ text }: WebhookRequest): { token: string; time: string } | undefined {
  const { op, d } = JSON.parse(text);
  const [token, time] = [String(d?.plain_token), String(d?.event_ts)];
  // The same key signs events, so the answer must never sign anything that could be one.
  const isHarmless = /^[\w-]{1,64}$/.test(token) && /^\d{1,13}$/.test(time);
  return op === OP.challenge && isHarmless ? { token, time } : undefined;
}
