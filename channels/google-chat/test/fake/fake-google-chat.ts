import { verify } from "node:crypto";
import { AccessTokens, FakePlatform, HttpRefusal, rsaKeyPair } from "@sendwell/testing";
import type { Clock } from "sendwell/channel-outbound";
import type { GoogleChatOptions } from "../../src/index.ts";
import { refusal } from "./content.ts";
import { type Connection, ENDPOINT_URL, Events, PROJECT_NUMBER, PUSH_ACCOUNT } from "./events.ts";
import { Messages } from "./messages.ts";

const APP_ACCOUNT = "app@example.iam.gserviceaccount.com";

/** Starts the Chat API, Google's token endpoint and its key set on loopback, with one app. */
export async function startFakeGoogleChat(clock: Clock, connection: Connection) {
  const platform = new FakePlatform({
    clock,
    rateLimited: (waitMs) => {
      const { response } = refusal("RESOURCE_EXHAUSTED", "Quota exceeded");
      response.headers.set("retry-after", String(Math.ceil(waitMs / 1000)));
      return response;
    },
    serverError: () => refusal("INTERNAL", "Internal error encountered.").response,
  });
  const tokens = new AccessTokens(clock, 3_599_000);
  const messages = new Messages(platform);
  const events = new Events(platform, connection);
  const { publicKey, privateKey } = rsaKeyPair("service account");

  async function issueToken(request: Request) {
    const { grant_type: grant, assertion } = Object.fromEntries(await request.formData());
    const [header, payload, proof] = String(assertion).split(".");
    const { iss, aud, scope, iat, exp } = JSON.parse(Buffer.from(payload, "base64url").toString());
    const isGood =
      grant === "urn:ietf:params:oauth:grant-type:jwt-bearer" &&
      verify(
        "sha256",
        Buffer.from(`${header}.${payload}`),
        publicKey,
        Buffer.from(proof, "base64url"),
      ) &&
      iss === APP_ACCOUNT &&
      aud === request.url &&
      scope === "https://www.googleapis.com/auth/chat.bot" &&
      exp - iat <= 3600 &&
      exp * 1000 > clock.now();
    if (!isGood) throw new HttpRefusal(400, { error: "invalid_grant" });
    return tokens.issue();
  }

  function download(reference: string) {
    const bytes = platform.ledger.find(Buffer.from(reference, "base64url").toString())?.media?.[0]
      ?.bytes;
    if (!bytes) throw refusal("NOT_FOUND", "No such media");
    return new Response(new Uint8Array(bytes));
  }

  const server = await platform.serve(async (request) => {
    const { pathname, searchParams: query } = new URL(request.url);
    if (pathname === "/token") return issueToken(request);
    if (pathname === "/keys") return Response.json(events.issuer.keySet({ alg: "RS256" }));
    if (!tokens.accepts(request)) throw refusal("UNAUTHENTICATED", "Invalid credentials");
    if (query.get("alt") === "media") return download(pathname.replace("/v1/media/", ""));
    const [, space, id] = /^\/v1\/(spaces\/[\w-]+)\/messages(?:\/([\w.-]+))?$/.exec(pathname) ?? [];
    if (!space) throw refusal("NOT_FOUND", "No such method");
    if (!/^spaces\/(direct|group|thread)\d+$/.test(space)) {
      throw refusal("PERMISSION_DENIED", "This Chat app is not a member of this space.");
    }
    if (request.method === "POST") return messages.create(space, query, await request.json());
    if (request.method === "PATCH") return messages.patch(space, id, query, await request.json());
    return request.method === "DELETE" ? messages.delete(space, id) : messages.get(space, id);
  });

  const pem = privateKey.export({ type: "pkcs8", format: "pem" }).toString();
  const options: GoogleChatOptions = {
    credentials: { client_email: APP_ACCOUNT, private_key: pem },
    projectNumber: PROJECT_NUMBER,
    endpointUrl: connection === "projectNumber" ? undefined : ENDPOINT_URL,
    pushServiceAccount: connection === "pubSub" ? PUSH_ACCOUNT : undefined,
    apiRoot: server.url,
    tokenUrl: `${server.url}/token`,
    keysUrl: `${server.url}/keys`,
  };
  const probe = platform.probe({
    conversation(kind, serial) {
      const id = `spaces/${kind}${serial}`;
      return { id, threadId: kind === "thread" ? messages.newName(id, "threads") : undefined };
    },
    deliver(held, { conversation, addressed }) {
      if (addressed || conversation.kind === "direct") events.say(held);
    },
    deliverClick: (held, button) => events.click(held, button),
    speakers: ["person", "bot"],
    attachments: true,
    massMentions: ["<users/all>"],
    nativeSample: {
      content: { header: { title: "A card of our own" } },
      shows: "A card of our own",
    },
    webhook: events.webhook,
  });
  // The ledger cannot name a message by its space.
  const { say } = probe;
  probe.say = (where, said) => say(where, { id: messages.newName(where.id, "messages"), ...said });
  return { options, probe, platform, server, events, messages, tokens, stop: platform.stop };
}
