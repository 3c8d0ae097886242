import { randomBytes } from "node:crypto";
import type { HeldMessage, HttpServerOptions, Ledger } from "@sendwell/testing";
import { type WebSocket, WebSocketServer } from "ws";
import { frame, sealed } from "./wire.ts";

export const OWN_ID = "620000000000000001";
export const COOKIE = { key: "zpw_sek", value: "a-session-cookie-value", domain: "zalo.me" };

const isGroup = (conversationId: string) => conversationId.startsWith("group:");
export const clientIdOf = (id: string) => String(Number(id) - 5_000_000_000_000);

/** A message as Zalo Web gets it. The account itself is user 0, and `raw` adds fields. */
function dataOf({ id, conversationId, from, text, at, raw }: HeldMessage): object {
  const thread = conversationId.replace("group:", "");
  const peer = isGroup(conversationId) ? "730000000000000009" : thread;
  return {
    msgId: id,
    cliMsgId: clientIdOf(id),
    msgType: "webchat",
    uidFrom: from === "self" ? "0" : peer,
    idTo: from === "self" || isGroup(conversationId) ? thread : "0",
    dName: "An",
    ts: String(Math.floor(at)),
    ttl: 0,
    content: text,
    ...(raw as object),
  };
}

/** The account's one web connection. A new one displaces the old. */
export function createSocket(ledger: Ledger) {
  const server = new WebSocketServer({ noServer: true });
  const key = randomBytes(32);
  let current: WebSocket | undefined;
  let connections = 0;

  const push = (command: number, data: object, subCommand = 0) =>
    current?.send(frame(command, subCommand, sealed(key, data)));

  function answer(request: Buffer) {
    const command = request.readUInt16LE(1);
    if (command !== 510 && command !== 511) return;
    const recent = ledger
      .history()
      .filter(({ conversationId }) => isGroup(conversationId) === (command === 511))
      .sort((a, b) => Number(b.id) - Number(a.id))
      .slice(0, 50);
    push(command, { [command === 511 ? "groupMsgs" : "msgs"]: recent.map(dataOf) }, 1);
  }

  const upgrade: HttpServerOptions["upgrade"] = (request, socket, head) => {
    if (!request.headers.cookie?.includes(COOKIE.value)) return void socket.destroy();
    server.handleUpgrade(request, socket, head, (ws) => {
      current?.send(frame(3000, 0, {}));
      current = ws;
      connections++;
      ws.on("error", () => {}).on("message", answer);
      ws.send(frame(1, 1, { key: key.toString("base64") }));
    });
  };

  return {
    upgrade,
    push,
    tell: (message: HeldMessage) =>
      isGroup(message.conversationId)
        ? push(521, { groupMsgs: [dataOf(message)] })
        : push(501, { msgs: [dataOf(message)] }),
    cut: () => current?.terminate(),
    connections: () => connections,
  };
}
