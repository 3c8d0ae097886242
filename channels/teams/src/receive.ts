import { bearerVerifier } from "@sendwell/adapter-kit/jwt";
import type {
  AdapterContext,
  InboundEvent,
  MessageReceiveAdapter,
  WebhookRequest,
} from "sendwell/channel-outbound";
import { type Activity, toEvents } from "./events.ts";
import type { Settings } from "./options.ts";
import { isConnector, rememberServiceUrl, withoutSlash } from "./service-urls.ts";
import { splitConversationId } from "./target.ts";

const ISSUER = "https://api.botframework.com";
const CHANNEL_ID = "msteams";
// Teams gives up after 15 s.
const ACK_DEADLINE_MS = 12_000;

/** The messaging endpoint. Each request holds one activity. */
export function createReceive({ appId, keysUrl, apiRoot }: Settings): MessageReceiveAdapter {
  const claimsOf = bearerVerifier({
    keysUrl,
    issuer: ISSUER,
    audience: appId,
    acceptsKey: ({ endorsements }) =>
      Array.isArray(endorsements) && endorsements.includes(CHANNEL_ID),
  });

  async function verify(request: WebhookRequest, ctx: AdapterContext): Promise<boolean> {
    const signedUrl = (await claimsOf(request, ctx))?.serviceurl;
    if (typeof signedUrl !== "string") return false;
    const { channelId, serviceUrl = "" }: Partial<Activity> = JSON.parse(request.text);
    // The bot's other channels, such as Web Chat, have good tokens too, and let a sender name itself.
    if (channelId !== CHANNEL_ID) return false;
    return withoutSlash(serviceUrl).toLowerCase() === withoutSlash(signedUrl).toLowerCase();
  }

  /** Any activity makes its conversation known, also the one that says the bot was installed. */
  async function parse({ text }: WebhookRequest, ctx: AdapterContext): Promise<InboundEvent[]> {
    const activity: Activity = JSON.parse(text);
    const { conversation, serviceUrl } = activity;
    if (!conversation) return [];
    if (isConnector(serviceUrl, apiRoot)) {
      await rememberServiceUrl(
        ctx,
        splitConversationId(conversation.id).id,
        withoutSlash(serviceUrl),
      );
    }
    return toEvents(activity);
  }

  return { ackDeadlineMs: ACK_DEADLINE_MS, webhook: { verify, parse } };
}
