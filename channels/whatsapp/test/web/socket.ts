import { EventEmitter } from "node:events";
import { readFile } from "node:fs/promises";
import { BufferJSON, cleanMessage, decryptMessageNode, proto } from "baileys";
import { WebSocket } from "ws";

/**
 * Stands in for Baileys' socket, which accepts only WhatsApp's own certificate. It has the same
 * members and events, and passes messages as protobuf to the fake, without Noise or Signal.
 */
export function standInSocket(root: string, { auth, getMessage, logger }) {
  const [ev, ws] = [new EventEmitter(), new EventEmitter()];
  const wire = new WebSocket(root.replace("http", "ws"));
  const write = (frame) => wire.send(JSON.stringify(frame, BufferJSON.replacer));
  const encode = (message) => proto.Message.encode(message).finish();
  Object.defineProperty(ws, "isOpen", { get: () => wire.readyState === WebSocket.OPEN });

  const signalRepository = {
    lidMapping: { getPNForLID: async () => null, getLIDForPN: async () => null },
    decryptMessage: async ({ ciphertext }) => ciphertext,
    decryptGroupMessage: async ({ msg }) => msg,
  };
  let receiving = Promise.resolve();

  /** In Baileys' order: decrypt, acknowledge, and pass on later unless the socket has closed. */
  async function receive(stanza, serial: number): Promise<void> {
    const { id, lid } = auth.creds.me;
    const { fullMessage, decrypt } = decryptMessageNode(stanza, id, lid, signalRepository, logger);
    await decrypt();
    write({ tag: "receipt", serial, again: stanza.content.length > 0 && !fullMessage.message });
    cleanMessage(fullMessage, id, lid);
    const upsert = { type: "notify", messages: [fullMessage] };
    setImmediate(() => ws.isOpen && ev.emit("messages.upsert", upsert));
  }

  const handlers = {
    event: ({ name, data }) => ev.emit(name, data),
    ack: ({ attrs }) => ws.emit("CB:ack,class:message", { tag: "ack", attrs }),
    message({ stanza, serial }) {
      ws.emit("CB:message", stanza);
      receiving = receiving.then(() => receive(stanza, serial));
      return receiving;
    },
    async paired({ me }) {
      await auth.keys.set({ session: { phone: Buffer.from([1, 2, 255]) } });
      ev.emit("creds.update", Object.assign(auth.creds, { me }));
      write({ tag: "paired", key: auth.creds.noiseKey.public });
    },
    retry: async ({ id }) => write({ tag: "retried", message: encode(await getMessage({ id })) }),
  };
  wire.on("error", () => {});
  wire.on("open", async () => {
    const { phone: session } = await auth.keys.get("session", ["phone"]).catch(() => ({}));
    write({ tag: "login", key: auth.creds.noiseKey.public, session });
  });
  wire.on("message", (bytes) => {
    const frame = JSON.parse(String(bytes), BufferJSON.reviver);
    handlers[frame.tag](frame)?.catch?.(() => wire.terminate());
  });
  wire.on("close", (code) => {
    const output = { statusCode: code > 4000 ? code - 4000 : 428 };
    const error = Object.assign(new Error("Connection Terminated"), { output });
    ev.emit("connection.update", { connection: "close", lastDisconnect: { error } });
  });

  return {
    ev,
    ws,
    get user() {
      return auth.creds.me;
    },
    signalRepository,
    authState: { keys: { transaction: (work) => work() } },
    end: () => wire.close(),
    sendPresenceUpdate: async (type, jid) => write({ tag: "presence", type, jid }),
    async relayMessage(jid, message, options) {
      write({ tag: "message", jid, message: encode(message), ...options });
    },
    async waUploadToServer(file: string) {
      return (await fetch(root, { method: "POST", body: await readFile(file) })).json();
    },
  };
}
