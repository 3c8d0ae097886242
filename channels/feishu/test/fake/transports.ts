import { createCipheriv, hash, randomBytes, randomUUID } from "node:crypto";
import type { FakePlatform, WebhookSignature } from "@sendwell/testing";
import protobuf from "protobufjs";
import { type WebSocket, WebSocketServer } from "ws";

export const ENCRYPT_KEY = "fake-encrypt-key";

const PIECE_BYTES = 400;
const RETRY_AFTER_MS = 15_000;
const Frame = protobuf
  .parse(`syntax = "proto2";
    message Header { required string key = 1; required string value = 2; }
    message Frame {
      required uint64 SeqID = 1; required uint64 LogID = 2;
      required int32 service = 3; required int32 method = 4;
      repeated Header headers = 5; optional bytes payload = 8;
    }`)
  .root.lookupType("Frame");

/** A notice as a webhook's request: encrypted, and signed as asked. */
export function sealed(notice: object, signature: WebhookSignature, nowMs: number) {
  const iv = randomBytes(16);
  const cipher = createCipheriv("aes-256-cbc", hash("sha256", ENCRYPT_KEY, "buffer"), iv);
  const bytes = Buffer.concat([iv, cipher.update(JSON.stringify(notice)), cipher.final()]);
  const body = JSON.stringify({ encrypt: bytes.toString("base64") });
  if (signature === "missing") return { body };
  const [timestamp, nonce] = [String(Math.floor(nowMs / 1000)), randomUUID()];
  const key = signature === "valid" ? ENCRYPT_KEY : "another";
  const headers = {
    "x-lark-request-timestamp": timestamp,
    "x-lark-request-nonce": nonce,
    "x-lark-signature": hash("sha256", timestamp + nonce + key + body),
  };
  return { body, headers };
}

/** The long connection. What is not acknowledged goes again to the next socket, and a failure after 15 s. */
export class LongConnection {
  readonly waiting = new Map<string, Buffer>();
  readonly #server = new WebSocketServer({ noServer: true });
  readonly #clock: FakePlatform["clock"];
  #socket: WebSocket | undefined;

  constructor(platform: FakePlatform) {
    this.#clock = platform.clock;
    platform.stopped.addEventListener("abort", () => this.#server.close());
  }

  readonly upgrade = (request, stream, head): void =>
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      this.#socket = socket;
      socket.on("error", () => {});
      socket.on("message", (bytes: Buffer) => {
        const { method, headers, payload } = Frame.decode(bytes);
        if (method !== 1) return;
        const id = headers.find(({ key }) => key === "message_id").value;
        if (JSON.parse(String(payload)).code === 200) this.waiting.delete(id);
        else this.#clock.after(RETRY_AFTER_MS, () => this.waiting.has(id) && this.#write(id));
      });
      for (const id of this.waiting.keys()) this.#write(id);
    });

  push(notice: object): void {
    const id = randomUUID();
    this.waiting.set(id, Buffer.from(JSON.stringify(notice)));
    this.#write(id);
  }

  #write(id: string): void {
    const bytes = this.waiting.get(id);
    const sum = Math.ceil(bytes.length / PIECE_BYTES);
    for (let seq = 0; seq < sum; seq++) {
      const named = Object.entries({ type: "event", message_id: id, sum, seq });
      const headers = named.map(([key, value]) => ({ key, value: String(value) }));
      const payload = bytes.subarray(seq * PIECE_BYTES, (seq + 1) * PIECE_BYTES);
      const frame = { SeqID: seq, LogID: 1, service: 7, method: 1, headers, payload };
      this.#socket?.send(Frame.encode(frame).finish());
    }
  }
}
