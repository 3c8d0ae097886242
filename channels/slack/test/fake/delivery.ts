import { createHmac, randomUUID } from "node:crypto";
import type { FakePlatform, WebhookSender } from "@sendwell/testing";
import { type WebSocket, WebSocketServer } from "ws";
import { SIGNING_SECRET, TEAM } from "./protocol.ts";

type PayloadType = "events_api" | "interactive" | "slash_commands";

/**
 * Tells the bot of events, by webhook or in Socket Mode. A socket gets again what it did not
 * acknowledge, but what happens while none is open is lost.
 */
export class Delivery {
  readonly webhook: WebhookSender | undefined;
  readonly #platform: FakePlatform;
  readonly #server = new WebSocketServer({ noServer: true });
  readonly #tickets = new Set<string>();
  readonly #pending = new Map<
    string,
    { type: PayloadType; payload: object; retry_attempt: number }
  >();
  #socket: WebSocket | undefined;

  constructor(platform: FakePlatform, byWebhook: boolean) {
    this.#platform = platform;
    this.webhook = byWebhook ? platform.webhooks({ redelivers: true }) : undefined;
  }

  get unacknowledged() {
    return this.webhook?.unacknowledged ?? this.#pending.size;
  }

  /** Returns the payload, which can be sent again as a retry. */
  event(channel: string, event: object) {
    const payload = { type: "event_callback", team_id: TEAM, event_id: `Ev${randomUUID()}`, event };
    this.send(channel, "events_api", payload);
    return payload;
  }

  send(channel: string, type: PayloadType, payload: object, retries = 0) {
    this.webhook?.send(channel, (signature, attempt) =>
      this.request(type, payload, { signature, retries: retries + attempt - 1 }),
    );
    if (!this.#socket) return;
    const envelope_id = randomUUID();
    const envelope = { type, payload, retry_attempt: retries };
    if (type === "events_api") this.#pending.set(envelope_id, envelope);
    this.#socket.send(JSON.stringify({ envelope_id, ...envelope }));
  }

  request(type: PayloadType, payload, { signature = "valid", retries = 0 } = {}) {
    const json = JSON.stringify(payload);
    const form = new URLSearchParams(type === "interactive" ? { payload: json } : payload);
    const body = type === "events_api" ? json : form.toString();
    const timestamp = String(Math.floor(this.#platform.clock.now() / 1000));
    const hmac = createHmac("sha256", signature === "valid" ? SIGNING_SECRET : "another secret");
    const digest = hmac.update(`v0:${timestamp}:${body}`).digest("hex");
    const headers = {
      "content-type": `application/${type === "events_api" ? "json" : "x-www-form-urlencoded"}`,
      "x-slack-request-timestamp": timestamp,
      ...(signature !== "missing" && { "x-slack-signature": `v0=${digest}` }),
      ...(retries > 0 && { "x-slack-retry-num": String(retries) }),
    };
    return { body, headers };
  }

  /** Each ticket opens one socket. */
  issueTicket() {
    const ticket = randomUUID();
    this.#tickets.add(ticket);
    return ticket;
  }

  /** Asks the bot to open a new socket, as Slack does every few hours. */
  refresh() {
    this.#socket?.send(JSON.stringify({ type: "disconnect", reason: "refresh_requested" }));
    this.#socket = undefined;
  }

  readonly upgrade = (request, stream, head) => {
    if (!this.#tickets.delete(request.url.split("ticket=")[1])) return void stream.destroy();
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      this.#socket = socket;
      socket.on("error", () => {});
      socket.on("message", (data) => this.#pending.delete(JSON.parse(String(data)).envelope_id));
      socket.on("close", () => {
        if (this.#socket === socket) this.#socket = undefined;
      });
      socket.send(JSON.stringify({ type: "hello", num_connections: 1 }));
      for (const [envelope_id, envelope] of this.#pending) {
        envelope.retry_attempt++;
        socket.send(JSON.stringify({ envelope_id, ...envelope }));
      }
    });
  };
}
