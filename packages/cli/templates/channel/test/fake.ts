// A stand-in for Acme Chat, on loopback. Write it from the platform's documentation, never from the
// adapter, and make it as strict as the platform: the tests are only as true as this file.
import { createHmac } from "node:crypto";
import {
  FakePlatform,
  type HeldMessage,
  HttpRefusal,
  KeyWindow,
  type RunningPlatform,
  type WebhookBuilder,
} from "@sendwell/testing";
import MarkdownIt from "markdown-it";
import type { Clock } from "sendwell";
import type { AcmeChatOptions } from "../src/index.ts";

const TOKEN = "fake-api-token";
const WEBHOOK_SECRET = "fake-webhook-secret";
const MAX_TEXT_LENGTH = 4000;
const KEY_WINDOW_MS = 3_600_000;
const USER_IDS = { self: "our-bot", bot: "other-bot", person: "person" };

/** Starts an empty platform. Tell all time by `clock`, which the tests move forward. */
export async function startFake(clock: Clock): Promise<RunningPlatform<AcmeChatOptions>> {
  const platform = new FakePlatform({ clock });
  // The ledger is what people see. `platform.visible` is where the tests inject faults.
  const { ledger } = platform;
  const keys = new KeyWindow<HeldMessage>(clock, KEY_WINDOW_MS);

  async function create(request: Request, conversationId: string): Promise<Response> {
    const { text, key } = (await request.json()) as { text: string; key?: string };
    return platform.visible({ operation: "send", conversationId }, () => {
      const { id } = keys.once(key, () => ledger.add({ conversationId, ...asSeen(text) }));
      return Response.json({ id });
    });
  }

  async function edit(request: Request, conversationId: string, id: string): Promise<Response> {
    const { text } = (await request.json()) as { text: string };
    return platform.visible({ operation: "edit", conversationId }, () => {
      ledger.edit(find(conversationId, id), asSeen(text));
      return Response.json({ id });
    });
  }

  function remove(conversationId: string, id: string): Promise<Response> {
    return platform.visible({ operation: "delete", conversationId }, () => {
      ledger.delete(find(conversationId, id));
      return new Response(null, { status: 204 });
    });
  }

  function find(conversationId: string, id: string): HeldMessage {
    return ledger.find(id, conversationId) ?? refuse(404, "no_such_message");
  }

  const server = await platform.serve((request) => {
    if (request.headers.get("authorization") !== `Bearer ${TOKEN}`) refuse(401, "bad_token");
    const { pathname } = new URL(request.url);
    const [, room, id] = /^\/rooms\/([^/]+)\/messages(?:\/([^/]+))?$/.exec(pathname) ?? [];
    if (room && !id && request.method === "POST") return create(request, room);
    if (room && id && request.method === "PUT") return edit(request, room, id);
    if (room && id && request.method === "DELETE") return remove(room, id);
    return refuse(404, "no_such_route");
  });

  // The probe is how the tests look at the platform, and how they speak to the bot.
  const webhook = platform.webhooks({ redelivers: true });
  const probe = platform.probe({
    webhook,
    massMentions: ["@everyone"],
    conversation: (kind, serial) => (kind === "thread" ? undefined : { id: `${kind}-${serial}` }),
    deliver({ id, from, senderId, text }, { conversation, addressed }) {
      const event = {
        type: "message",
        id,
        room: { id: conversation.id, direct: conversation.kind === "direct" },
        user: { id: senderId ?? USER_IDS[from], bot: from !== "person" },
        text,
        mentions: addressed ? [USER_IDS.self] : [],
        botId: USER_IDS.self,
      };
      webhook.send(conversation.id, signed(JSON.stringify(event)));
    },
  });

  const options = { token: TOKEN, webhookSecret: WEBHOOK_SECRET, apiRoot: server.url };
  return { probe, options, stop: platform.stop };
}

/** What a person sees of a text, once its markup is applied, and whom it pings. */
function asSeen(source: string): { text: string; pinged: string[] } {
  if (!source || source.length > MAX_TEXT_LENGTH) refuse(400, "bad_text");
  const markdown = new MarkdownIt();
  const withoutTags = markdown.render(source).replace(/<[^>]*>/g, "");
  const text = markdown.utils.unescapeAll(withoutTags.replaceAll("\\", "\\\\")).trim();
  return { text, pinged: text.match(/@everyone/g) ?? [] };
}

/** The tests ask for a valid signature, a wrong one or none. */
function signed(body: string): WebhookBuilder {
  return (signature) => {
    if (signature === "missing") return { body };
    const secret = signature === "valid" ? WEBHOOK_SECRET : "another-secret";
    const digest = createHmac("sha256", secret).update(body).digest("hex");
    return { body, headers: { "x-signature": digest } };
  };
}

function refuse(status: number, error: string): never {
  throw new HttpRefusal(status, { error });
}
