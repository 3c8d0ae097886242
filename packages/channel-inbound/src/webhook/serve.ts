import {
  DeliveryError,
  type InboundEvent,
  SendwellError,
  type WebhookReceiver,
  type WebhookRequest,
} from "@sendwell/core";
import { type Account, type Runtime, readCapped, tooLarge } from "@sendwell/core/runtime";
import type { Intake } from "../intake/intake.ts";

const MAX_BODY_BYTES = 5 * 1024 * 1024;
const REFUSALS: Record<number, string> = {
  400: "its body could not be understood",
  401: "it could not be verified. Check the secret",
};

/** An account that takes webhooks. */
export interface WebhookHost {
  runtime: Runtime;
  account: Account;
  webhook: WebhookReceiver;
  intake: Intake;
}

/** A text answer that no browser will take for a page. */
export function plainResponse(status: number, text: string): Response {
  return new Response(text, { status, headers: { "x-content-type-options": "nosniff" } });
}

/** The path's last two segments name the account, so the handler can be mounted under any prefix. */
export function findWebhook(runtime: Runtime, url: URL): Omit<WebhookHost, "intake"> | Response {
  const key = url.pathname.split("/").filter(Boolean).slice(-2).join("/");
  const account = runtime.accounts.find((one) => one.key === key);
  const webhook = account?.adapter.receive?.webhook;
  if (account && webhook) return { runtime, account, webhook };
  return plainResponse(404, "Webhooks are served at /<channel>/<account>.");
}

/** Verifies, records and acknowledges one request. Only what is on disk is answered with a success. */
export async function serveWebhook(
  host: WebhookHost,
  url: URL,
  incoming: Request,
): Promise<Response> {
  const { runtime, account } = host;
  const response = await answer(host, url, incoming);
  if (response.ok) account.reception.webhookAccepted();
  // Crawlers and uptime checks are refused too, and do not post.
  const reason = incoming.method === "POST" ? REFUSALS[response.status] : undefined;
  const problem = reason && account.reception.webhookRefused(reason);
  if (problem) {
    const failure = account.classify(new DeliveryError(problem, { kind: "auth" }));
    runtime.events.emit("account.down", { ...account.names, part: "receiver", failure });
  }
  return response;
}

/** The events of a verified request, or the response that ends it sooner. */
export async function readDelivery(
  { runtime, account, webhook }: Omit<WebhookHost, "intake">,
  url: URL,
  incoming: Request,
): Promise<{ request: WebhookRequest; events: InboundEvent[] } | Response> {
  const ctx = account.context(runtime.halted);
  let request: WebhookRequest;
  try {
    request = await readRequest(url, incoming);
  } catch (error) {
    const isTooLarge = error instanceof SendwellError;
    return plainResponse(
      isTooLarge ? 413 : 400,
      isTooLarge ? error.message : "The body could not be read.",
    );
  }

  let isVerified = false;
  try {
    isVerified = (await webhook.verify(request, ctx)) === true;
    if (!isVerified) return plainResponse(401, "The request could not be verified.");
    const challenge = webhook.challenge?.(request);
    if (challenge) return challenge;
    return { request, events: await webhook.parse(request, ctx) };
  } catch (error) {
    const isOurs = error instanceof SendwellError || account.classify(error).kind !== "unknown";
    if (isVerified || isOurs) runtime.events.report(error);
    if (isOurs) return plainResponse(503, "Try again later.");
    return isVerified
      ? plainResponse(400, "The body could not be understood.")
      : plainResponse(401, "The request could not be verified.");
  }
}

async function answer(host: WebhookHost, url: URL, incoming: Request): Promise<Response> {
  const { runtime, webhook, intake } = host;
  const delivery = await readDelivery(host, url, incoming);
  if (!("events" in delivery)) return delivery;
  const { request, events } = delivery;
  try {
    const pending = (await intake.record({ events })).flatMap(({ pendingAck }) => pendingAck ?? []);
    await Promise.all(pending.map(({ acked, nacked }) => Promise.race([acked, nacked])));
    if (pending.some(({ context }) => context.ackState === "nacked"))
      return plainResponse(503, "Try again later.");
    return webhook.respond?.(request) ?? new Response(null);
  } catch (error) {
    runtime.events.report(error);
    return plainResponse(503, "Try again later.");
  }
}

async function readRequest(url: URL, request: Request): Promise<WebhookRequest> {
  const { method, headers } = request;
  if (Number(headers.get("content-length")) > MAX_BODY_BYTES)
    throw tooLarge("The body", MAX_BODY_BYTES);
  const body = await readCapped(request.body, MAX_BODY_BYTES, "The body");
  return { method, url, headers, body, text: new TextDecoder().decode(body) };
}
