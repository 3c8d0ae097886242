import { bearerVerifier } from "@sendwell/adapter-kit/jwt";
import type {
  MessageReceiveAdapter,
  WebhookReceiver,
  WebhookRequest,
} from "sendwell/channel-outbound";
import { toEvents } from "./events.ts";
import type { Settings } from "./options.ts";

const CHAT_ACCOUNT = "chat@system.gserviceaccount.com";
const CHAT_KEYS_URL = `https://www.googleapis.com/service_accounts/v1/jwk/${CHAT_ACCOUNT}`;
const ID_TOKEN_KEYS_URL = "https://www.googleapis.com/oauth2/v3/certs";
const ID_TOKEN_ISSUERS = ["https://accounts.google.com", "accounts.google.com"];
// Pub/Sub's default. Chat itself waits 30 s.
const PUSH_ACK_DEADLINE_MS = 8000;

/** The webhook. Its answer is empty, because a reply in it would have no key and no receipt. */
export function createReceive(settings: Settings): MessageReceiveAdapter {
  const { endpointUrl, pushServiceAccount } = settings;
  return {
    ackDeadlineMs: pushServiceAccount ? PUSH_ACK_DEADLINE_MS : undefined,
    webhook: {
      verify: endpointUrl ? verifyIdToken(settings, endpointUrl) : verifyProjectToken(settings),
      parse: (request) => toEvents(unwrap(request)),
      respond: () => Response.json({}),
    },
  };
}

function verifyProjectToken(settings: Settings): WebhookReceiver["verify"] {
  const { keysUrl = CHAT_KEYS_URL, projectNumber: audience } = settings;
  const claimsOf = bearerVerifier({ keysUrl, issuer: CHAT_ACCOUNT, audience });
  return async (request, ctx) => (await claimsOf(request, ctx)) !== undefined;
}

/** Anyone can get an ID token for our address from Google, so it must also be the right caller's. */
function verifyIdToken(settings: Settings, audience: string): WebhookReceiver["verify"] {
  const { keysUrl = ID_TOKEN_KEYS_URL, projectNumber, pushServiceAccount } = settings;
  const claimsOf = bearerVerifier({ keysUrl, issuer: ID_TOKEN_ISSUERS, audience });
  const addOnAccount = `service-${projectNumber}@gcp-sa-gsuiteaddons.iam.gserviceaccount.com`;
  const callers = pushServiceAccount ? [pushServiceAccount] : [CHAT_ACCOUNT, addOnAccount];
  return async (request, ctx) => {
    const claims = await claimsOf(request, ctx);
    return claims?.email_verified === true && callers.includes(String(claims.email));
  };
}

/** Pub/Sub puts the event in an envelope. */
function unwrap({ text }: WebhookRequest): object {
  const body = JSON.parse(text);
  return body.subscription ? JSON.parse(Buffer.from(body.message.data, "base64").toString()) : body;
}
