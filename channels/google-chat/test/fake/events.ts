import {
  type FakePlatform,
  type HeldButton,
  type HeldMessage,
  TokenIssuer,
  type WebhookSender,
} from "@sendwell/testing";
import { resourceOf } from "./messages.ts";

export const PROJECT_NUMBER = "123456789012";
export const ENDPOINT_URL = "https://bot.invalid/google-chat/default";
export const PUSH_ACCOUNT = "push@example.iam.gserviceaccount.com";
const CHAT_ACCOUNT = "chat@system.gserviceaccount.com";
const PERSON = { name: "users/101", displayName: "Ada", email: "ada@example.com", type: "HUMAN" };
const OTHER_APP = { name: "users/202", displayName: "Other app", type: "BOT" };

/** The ways in which an app can be set up to get its events. */
export type Connection = "projectNumber" | "endpointUrl" | "addOn" | "pubSub";

const idToken = (email: string) => ({
  iss: "https://accounts.google.com",
  aud: ENDPOINT_URL,
  email,
  email_verified: true,
});
const CLAIMS: Record<Connection, object> = {
  projectNumber: { iss: CHAT_ACCOUNT, aud: PROJECT_NUMBER },
  endpointUrl: idToken(CHAT_ACCOUNT),
  addOn: idToken(`service-${PROJECT_NUMBER}@gcp-sa-gsuiteaddons.iam.gserviceaccount.com`),
  pubSub: idToken(PUSH_ACCOUNT),
};

/** The interaction events that Chat sends to an app. */
export class Events {
  readonly webhook: WebhookSender;
  readonly issuer: TokenIssuer;
  /** What each token says. */
  claims: object;
  readonly #platform: FakePlatform;
  readonly #connection: Connection;
  #serial = 0;

  constructor(platform: FakePlatform, connection: Connection) {
    this.#platform = platform;
    this.#connection = connection;
    this.claims = CLAIMS[connection];
    this.issuer = new TokenIssuer(platform.clock);
    this.webhook = platform.webhooks({ redelivers: true });
  }

  /** `fields` override those of the message. */
  say(held: HeldMessage, fields: object = {}): void {
    const { conversationId, text, threadId, from, media } = held;
    const sender = from === "bot" ? OTHER_APP : PERSON;
    const mention = isDirect(conversationId) ? "" : "@Bot ";
    const attachment = media?.map(({ filename, mimeType }) => ({
      contentName: filename,
      contentType: mimeType,
      attachmentDataRef: { resourceName: Buffer.from(held.id).toString("base64url") },
      downloadUri: "https://chat.invalid/file?attachment_token=private",
    }));
    const message = {
      ...resourceOf(held),
      sender,
      text: mention + text,
      argumentText: mention.slice(4) + text,
      threadReply: threadId !== undefined,
      attachment,
      ...fields,
    };
    this.#push(conversationId, { type: "MESSAGE", user: sender, message });
  }

  click(held: HeldMessage, { data = "" }: HeldButton): void {
    const action = JSON.parse(data);
    if (this.#connection === "addOn" && action.function !== ENDPOINT_URL) return;
    const parameters = Object.fromEntries(action.parameters.map(({ key, value }) => [key, value]));
    const common = { invokedFunction: action.function, parameters };
    this.#push(held.conversationId, {
      type: "CARD_CLICKED",
      user: PERSON,
      message: resourceOf(held),
      common,
    });
  }

  #push(name: string, event): void {
    const micros = String(++this.#serial % 1000).padStart(3, "0");
    const eventTime = new Date(this.#platform.clock.now()).toISOString().replace("Z", `${micros}Z`);
    const space = isDirect(name)
      ? { name, spaceType: "DIRECT_MESSAGE", spaceThreadingState: "UNTHREADED_MESSAGES" }
      : { name, spaceType: "SPACE", spaceThreadingState: "THREADED_MESSAGES" };
    const body = JSON.stringify(this.#shaped({ ...event, eventTime, space }));
    this.webhook.send(name, (signature) => ({
      body,
      headers: this.issuer.headers(this.claims, signature),
    }));
  }

  #shaped(event): object {
    if (this.#connection === "pubSub") {
      const data = Buffer.from(JSON.stringify(event)).toString("base64");
      return { message: { data }, subscription: "projects/example/subscriptions/chat" };
    }
    if (this.#connection !== "addOn") return event;
    const { type, user, eventTime, common, space, message } = event;
    const payload = type === "MESSAGE" ? "messagePayload" : "buttonClickedPayload";
    return { commonEventObject: common, chat: { user, eventTime, [payload]: { space, message } } };
  }
}

function isDirect(space: string): boolean {
  return space.startsWith("spaces/direct");
}
