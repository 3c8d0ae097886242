import { hash } from "node:crypto";
import { createServer, type Socket } from "node:net";
import { FakePlatform, type HeldMessage, RpcRefusal, serveRpc } from "@sendwell/testing";
import type { Clock } from "sendwell";
import { ACCOUNT, carryOut, failedFor, type Params } from "./commands.ts";

export const PERSON = "0b6f4c1e-7d2a-4e0b-9c55-3a1f8e2d6b70";
const OWN_UUID = "9d1c2b3a-0000-4000-8000-5e6f7a8b9c0d";
const OPERATIONS = {
  send: "send",
  sendPollCreate: "send",
  remoteDelete: "delete",
  sendReaction: "react",
} as const;

/** signal-cli's daemon on a TCP socket, for several accounts, in the manual receive mode. */
export async function startFakeDaemon({ clock }: { clock: Clock }) {
  let lastTimestamp = 0;
  const nextTimestamp = () => (lastTimestamp = Math.max(clock.now(), lastTimestamp + 1));
  const platform = new FakePlatform({ clock, messageId: () => `${nextTimestamp()}:${PERSON}` });
  const groups = new Set<string>();
  const files = new Map<string, Uint8Array>();
  const subscribers = new Map<Socket, (result: object) => void>();
  /** What Signal's server holds while nobody is subscribed. */
  const queued: object[] = [];
  const control = { isManual: true, refusals: [] as RpcRefusal[], onUnsubscribe: () => {} };

  /** Hands on what waits. The daemon keeps no copy of it. */
  function flush(): void {
    if (subscribers.size === 0) return;
    for (const envelope of queued.splice(0)) {
      for (const notify of subscribers.values()) notify({ account: ACCOUNT, envelope });
    }
  }

  function receive(envelope: object): void {
    queued.push({ sourceUuid: PERSON, sourceNumber: null, sourceName: "A person", ...envelope });
    flush();
  }

  async function handle(socket: Socket, method: string, params: Params): Promise<unknown> {
    if (method === "getAttachment") {
      const bytes = files.get(params.id as string);
      if (!bytes) throw new RpcRefusal(-1, `Could not find attachment with ID: ${params.id}`);
      return { data: Buffer.from(bytes).toString("base64") };
    }
    const conversationId = params.groupId ?? params.recipient?.[0];
    if (!conversationId) throw new RpcRefusal(-1, "No recipients given");
    if (params.groupId && !groups.has(params.groupId)) {
      throw new RpcRefusal(-1, `Group not found: ${params.groupId}`);
    }
    const sent = { timestamp: nextTimestamp(), results: [{ type: "SUCCESS" }] };
    if (method === "sendTyping") {
      if (!params.stop) platform.ledger.signal(conversationId, "typing");
      return sent;
    }
    const known = OPERATIONS[method as keyof typeof OPERATIONS];
    if (!known) throw new RpcRefusal(-32601, "Method not implemented");
    const accept = () => {
      if (control.refusals.length > 0) throw control.refusals.shift();
      carryOut(platform, method, params, { conversationId, timestamp: sent.timestamp });
      return sent;
    };
    const operation = params.editTimestamp ? "edit" : known;
    return platform.faults.run<unknown>({ operation, conversationId }, accept, {
      rateLimited: (ms) =>
        Promise.reject(failedFor(-5, { type: "RATE_LIMIT_FAILURE", retryAfterSeconds: ms / 1000 })),
      serverError: () => Promise.reject(failedFor(-1, { type: "NETWORK_FAILURE" })),
      reset: () => void socket.destroy(),
    });
  }

  const server = createServer((socket) => {
    socket.on("end", () => subscribers.delete(socket));
    socket.on("close", () => subscribers.delete(socket));
    const notify = serveRpc<Params>(socket, (method, params) => {
      platform.requestCount++;
      if (params.account !== ACCOUNT) {
        throw new RpcRefusal(-32602, "Specified account does not exist");
      }
      if (method === "unsubscribeReceive") {
        if (params.subscription !== 0) throw new RpcRefusal(-1, "Unknown subscription id");
        control.onUnsubscribe();
        subscribers.delete(socket);
        return {};
      }
      if (method !== "subscribeReceive") return handle(socket, method, params);
      subscribers.set(socket, (result) => {
        if (!control.isManual) notify("receive", result);
        notify("receive", { subscription: 0, result });
      });
      flush();
      return 0;
    });
  });

  function deliver(message: HeldMessage, addressed: boolean): void {
    const { conversationId, text, from, media = [] } = message;
    const isGroup = groups.has(conversationId);
    const isMention = isGroup && addressed;
    const timestamp = Number.parseInt(message.id, 10);
    const attachments = media.map(({ bytes = new Uint8Array(), filename, mimeType }) => {
      const id = `file${files.size}`;
      files.set(id, bytes);
      return { id, filename, contentType: mimeType, size: bytes.length };
    });
    const dataMessage = {
      timestamp,
      message: isMention ? `\ufffc ${text}` : text,
      ...(isMention && { mentions: [{ number: ACCOUNT, uuid: OWN_UUID, start: 0, length: 1 }] }),
      ...(isGroup && { groupInfo: { groupId: conversationId, groupName: "A group" } }),
      ...(attachments.length > 0 && { attachments }),
    };
    const own = { sourceNumber: ACCOUNT, sourceUuid: OWN_UUID };
    if (from === "self") receive({ timestamp, ...own, syncMessage: { sentMessage: dataMessage } });
    else receive({ timestamp, sourceNumber: isGroup ? null : conversationId, dataMessage });
  }

  const { port } = await platform.listen(server);
  const probe = platform.probe({
    speakers: ["person", "self"],
    attachments: true,
    conversation(kind, serial) {
      if (kind === "thread") return undefined;
      if (kind === "direct") return { id: `+${15550200000 + serial}` };
      const id = hash("sha256", `group ${serial}`, "base64");
      groups.add(id);
      return { id };
    },
    deliver: (message, { addressed }) => deliver(message, addressed),
  });
  const options = { account: ACCOUNT, address: `127.0.0.1:${port}` };
  return { probe, options, stop: platform.stop, receive, control, subscribers };
}
