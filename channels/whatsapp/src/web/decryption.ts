import { AsyncLocalStorage } from "node:async_hooks";
import type { BinaryNode, WAMessage } from "baileys";
import type { Connection } from "./link.ts";

/**
 * Baileys spends a message's key, acknowledges it, and only then passes it on, through a buffer that
 * a disconnection empties. This has `keep` finish first. If it throws, the key stays unspent and
 * Baileys asks the sender for the message again.
 */
export function keepBeforeAcknowledging(
  { baileys, socket }: Connection,
  keep: (message: WAMessage) => Promise<void>,
): void {
  const stanzas = new WeakMap<Uint8Array, BinaryNode>();
  socket.ws.on("CB:message", (stanza: BinaryNode) => {
    for (const { content } of baileys.getBinaryNodeChildren(stanza, "enc")) {
      if (content instanceof Uint8Array) stanzas.set(content, stanza);
    }
  });
  // Whatever began inside Baileys' transaction would join it, and never have its keys saved.
  const outsideTransaction = AsyncLocalStorage.snapshot();

  function read(stanza: BinaryNode, plaintext: Uint8Array): WAMessage {
    const { id = "", lid = "" } = socket.user ?? {};
    const { fullMessage } = baileys.decodeMessageNode(stanza, id, lid);
    fullMessage.message = baileys.proto.Message.decode(baileys.unpadRandomMax16(plaintext));
    baileys.cleanMessage(fullMessage, id, lid);
    return fullMessage;
  }

  // Baileys' own transaction nests in this one, so the keys are saved when this ends.
  function decrypt(
    lock: string,
    sealed: Uint8Array,
    open: () => Promise<Uint8Array>,
  ): Promise<Uint8Array> {
    return socket.authState.keys.transaction(async (): Promise<Uint8Array> => {
      const plaintext = await open();
      const stanza = stanzas.get(sealed);
      if (stanza) await outsideTransaction(keep, read(stanza, plaintext));
      return plaintext;
    }, lock);
  }

  const signal = socket.signalRepository;
  const { decryptMessage, decryptGroupMessage } = signal;
  signal.decryptMessage = (call) => decrypt(call.jid, call.ciphertext, () => decryptMessage(call));
  signal.decryptGroupMessage = (call) =>
    decrypt(call.group, call.msg, () => decryptGroupMessage(call));
}
