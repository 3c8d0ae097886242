import { createHmac } from "node:crypto";
import { FakePlatform, type HeldMedia, type HeldMessage, RateLimiter } from "@sendwell/testing";
import type { Clock } from "sendwell/channel-outbound";
import type { WhatsAppOptions } from "../../src/index.ts";
import { demand, graphError, readContent } from "./content.ts";

/** How the fake is set up. */
export interface FakeWhatsAppOptions {
  clock?: Clock;
  /** `false` lifts the limit for each person and the adapter's pacing: for load runs. */
  rateLimits?: boolean;
  /** `false` sends no status webhooks. */
  statuses?: boolean;
}

const NUMBER_ID = "106540352242922";
const TOKEN = "EAAfake-system-user-token";
const WEBHOOK = { appSecret: "fake-app-secret", verifyToken: "fake-verify-token" };
const SERVICE_WINDOW_MS = 24 * 3_600_000;

/** Starts a fake Cloud API with one business number. */
export async function startFakeWhatsApp(setup: FakeWhatsAppOptions = {}) {
  const { rateLimits = true, statuses = true } = setup;
  const platform = new FakePlatform({
    clock: setup.clock,
    messageId: (serial) => `wamid.HBg${serial}==`,
    rateLimited: () =>
      graphError(130429, "Cloud API message throughput has been reached.").response,
    serverError: () => graphError(131000, "Something went wrong", 500).response,
  });
  const { clock, ledger } = platform;
  const webhook = platform.webhooks({ redelivers: true });
  const files = new Map<string, HeldMedia>();
  const perPerson = new RateLimiter(clock, { count: 45, perMs: 260_000 });

  function notify(queue: string, change: object, numberId = NUMBER_ID): void {
    const metadata = { display_phone_number: "15550783881", phone_number_id: numberId };
    const value = { messaging_product: "whatsapp", metadata, ...change };
    const entry = [{ id: "102290129340398", changes: [{ field: "messages", value }] }];
    const body = JSON.stringify({ object: "whatsapp_business_account", entry });
    webhook.send(queue, (signature) => {
      if (signature === "missing") return { body };
      const hmac = createHmac("sha256", signature === "valid" ? WEBHOOK.appSecret : "another");
      const headers = { "x-hub-signature-256": `sha256=${hmac.update(body).digest("hex")}` };
      return { body, headers };
    });
  }

  function tell(from: string, message: object, numberId?: string): void {
    const timestamp = String(Math.floor(clock.now() / 1000));
    const contacts = [{ wa_id: from, profile: { name: "Customer" } }];
    notify(from, { contacts, messages: [{ from, timestamp, ...message }] }, numberId);
  }

  function accept(to: string, body): Response {
    demand(!rateLimits || perPerson.take(to) === 0, 131056, "Pair rate limit hit");
    const replyToId = body.context?.message_id;
    demand(!replyToId || ledger.find(replyToId, to), 100, "Invalid parameter: context");
    const message = ledger.add({ ...readContent(body, files), conversationId: to, replyToId });
    // Outside the service window the call succeeds, and only the status tells of the failure.
    const heardAt = ledger.history(to).findLast(({ from }) => from === "person")?.at ?? 0;
    const isAllowed = body.type === "template" || clock.now() - heardAt < SERVICE_WINDOW_MS;
    if (!isAllowed) ledger.delete(message);
    const errors = [{ code: 131047, title: "Re-engagement message" }];
    const { id } = message;
    const { biz_opaque_callback_data } = body;
    const outcome = isAllowed ? { status: "sent" } : { status: "failed", errors };
    const status = { id, recipient_id: to, biz_opaque_callback_data, ...outcome };
    if (statuses) notify(`status/${to}`, { statuses: [status] });
    return Response.json({ messaging_product: "whatsapp", messages: [{ id }] });
  }

  function messages(body): Response | Promise<Response> {
    demand(body.messaging_product === "whatsapp", 100, "messaging_product is required");
    if (body.status === "read") {
      const read = ledger.find(body.message_id);
      demand(read?.from === "person", 131009, "Invalid message id");
      if (body.typing_indicator?.type === "text") ledger.signal(read.conversationId, "typing");
      return Response.json({ success: true });
    }
    demand(/^\+\d+$/.test(body.to) || body.recipient, 131009, "Invalid recipient");
    const conversationId = body.recipient ?? body.to.slice(1);
    if (body.type !== "reaction") {
      const operation = { operation: "send", conversationId } as const;
      return platform.visible(operation, () => accept(conversationId, body));
    }
    return platform.visible({ operation: "react", conversationId }, () => {
      const { message_id: id, emoji } = body.reaction;
      ledger.find(id).reactions = emoji ? [emoji] : [];
      return Response.json({ messages: [{ id: "wamid.reaction" }] });
    });
  }

  function keep(file: HeldMedia): string {
    const id = String(1000 + files.size);
    files.set(id, file);
    return id;
  }

  async function route(request: Request): Promise<Response> {
    const { pathname, origin } = new URL(request.url);
    const [, root, id, edge] = pathname.split("/");
    demand(request.headers.get("authorization") === `Bearer ${TOKEN}`, 190, "Token has expired");
    if (root === "attachments") return new Response(files.get(id).bytes);
    if (files.has(id)) return Response.json({ id, url: `${origin}/attachments/${id}` });
    demand(root === "v23.0" && id === NUMBER_ID, 100, "Unsupported request");
    if (edge === "messages") return messages(await request.json());
    const form = await request.formData();
    const file = form.get("file") as File;
    demand(edge === "media" && form.get("messaging_product") === "whatsapp", 100, "Bad upload");
    const kept = { filename: file.name, mimeType: file.type, bytes: await file.bytes() };
    return Response.json({ id: keep(kept) });
  }

  function deliver({ id, conversationId, text, media: [file] = [] }: HeldMessage): void {
    const image = file && { id: keep(file), mime_type: file.mimeType, caption: text };
    const content = image ? { type: "image", image } : { type: "text", text: { body: text } };
    tell(conversationId, { id, ...content });
  }

  const server = await platform.serve(route);
  const probe = platform.probe({
    conversation(kind, serial) {
      if (kind !== "direct") return undefined;
      const id = String(16505550100 + serial);
      return { id, inboundMessageId: ledger.add({ conversationId: id, from: "person" }).id };
    },
    deliver,
    deliverClick({ id: carrier, conversationId }, { data, label }) {
      const { id } = ledger.add({ conversationId, from: "person", text: label });
      const interactive = { type: "button_reply", button_reply: { id: data, title: label } };
      tell(conversationId, { id, type: "interactive", interactive, context: { id: carrier } });
    },
    speakers: ["person"],
    attachments: true,
    nativeSample: {
      content: { type: "template", template: { name: "hello", language: { code: "en_US" } } },
      shows: "Template hello",
    },
    webhook,
  });
  const options: WhatsAppOptions = {
    accessToken: TOKEN,
    phoneNumberId: NUMBER_ID,
    webhook: WEBHOOK,
    apiRoot: `${server.url}/v23.0`,
    ...(!rateLimits && { rateLimits: [] }),
  };
  return { options, probe, platform, tell, stop: platform.stop };
}
