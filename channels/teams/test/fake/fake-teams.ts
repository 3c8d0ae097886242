import { AccessTokens, FakePlatform, HttpRefusal } from "@sendwell/testing";
import type { Clock } from "sendwell/channel-outbound";
import type { TeamsOptions } from "../../src/index.ts";
import { Activities, throttled } from "./activities.ts";
import { demand, refusal } from "./content.ts";
import { APP_ID, Events, PERSON, TENANT_ID } from "./events.ts";

const APP_PASSWORD = "fake~client.secret+value";
const GRANT = {
  grant_type: "client_credentials",
  client_id: APP_ID,
  client_secret: APP_PASSWORD,
  scope: "https://api.botframework.com/.default",
};

/** Starts the Bot Connector, its token endpoint and its key set on loopback, with one bot. */
export async function startFakeTeams({ clock }: { clock: Clock }) {
  const platform = new FakePlatform({
    clock,
    messageId: (serial) => String(1_728_640_934_000 + serial),
    rateLimited: throttled,
    serverError: () => refusal(502, "ServiceError").response,
  });
  const tokens = new AccessTokens(clock, 3_599_000);
  const activities = new Activities(platform);
  const events = new Events(platform);
  const conversations = new Set<string>();
  const signingKey = { endorsements: ["msteams", "webchat"] };

  async function issueToken(request: Request) {
    const form = await request.formData();
    if (Object.entries(GRANT).every(([name, value]) => form.get(name) === value))
      return tokens.issue();
    throw new HttpRefusal(401, { error: "invalid_client" });
  }

  function fileOf(id: string) {
    const bytes = platform.ledger.find(id)?.media?.[0]?.bytes;
    if (!bytes) throw refusal(404, "NotFound");
    return new Response(new Uint8Array(bytes));
  }

  function openChat({ members, channelData }) {
    demand(channelData?.tenant?.id === TENANT_ID, "Invalid or unencrypted tenant id");
    const isInstalled = [PERSON.id, PERSON.aadObjectId].includes(members[0].id);
    if (!isInstalled) throw refusal(403, "ForbiddenOperationException");
    return Response.json(
      { id: [...conversations].find((id) => id.startsWith("a:")) },
      { status: 201 },
    );
  }

  async function inConversation(
    request: Request,
    [named = "", collection, id, _, reaction]: string[],
  ) {
    const [conversationId, threadId] = named.split(";messageid=");
    if (collection !== "activities" || !conversations.has(conversationId)) {
      throw refusal(404, "ConversationNotFound");
    }
    if (reaction)
      return activities.react(conversationId, id, reaction, request.method === "DELETE");
    if (request.method === "DELETE") return activities.delete(conversationId, id);
    const activity = await request.json();
    demand(activity.conversation?.id === named, "The activity must name its conversation");
    demand(activity.from?.id === `28:${APP_ID}`, "The activity must name its bot");
    if (request.method === "PUT") return activities.put(conversationId, id, activity);
    return activities.post(conversationId, threadId, activity);
  }

  const server = await platform.serve(async (request) => {
    const segments = new URL(request.url).pathname.split("/").map(decodeURIComponent);
    const [, region, version, resource, ...rest] = segments;
    if (region === "token") return issueToken(request);
    if (region === "keys") return Response.json(events.issuer.keySet(signingKey));
    if (region === "sharepoint") return fileOf(version);
    if (!tokens.accepts(request))
      throw refusal(401, "BotNotRegistered", "Authorization has been denied");
    if (version !== "v3") throw refusal(404, "NotFound");
    if (resource === "attachments") return fileOf(rest[0]);
    return rest.length === 0 ? openChat(await request.json()) : inConversation(request, rest);
  });
  events.serviceUrl = `${server.url}/emea/`;

  const options: TeamsOptions = {
    appId: APP_ID,
    appPassword: APP_PASSWORD,
    tenantId: TENANT_ID,
    apiRoot: `${server.url}/teams`,
    tokenUrl: `${server.url}/token`,
    keysUrl: `${server.url}/keys`,
  };
  const probe = platform.probe({
    conversation(kind, serial) {
      const ids = {
        direct: `a:1chat${serial}`,
        group: `19:g${serial}@thread.v2`,
        thread: `19:c${serial}@thread.tacv2`,
      };
      conversations.add(ids[kind]);
      return {
        id: ids[kind],
        threadId: kind === "thread" ? String(1_700_000_000_000 + serial) : undefined,
      };
    },
    deliver: (held, { addressed }) => events.say(held, addressed),
    deliverClick: (held, { data = "" }) =>
      events.push(held, { replyToId: held.id, value: JSON.parse(data) }),
    // A bot is told neither of its own messages nor of other bots'.
    speakers: ["person"],
    attachments: true,
    nativeSample: {
      content: {
        type: "AdaptiveCard",
        version: "1.5",
        body: [{ type: "TextBlock", text: "Our own card" }],
      },
      shows: "Our own card",
    },
    webhook: events.webhook,
  });
  return {
    options,
    probe,
    platform,
    server,
    events,
    activities,
    tokens,
    signingKey,
    stop: platform.stop,
  };
}
