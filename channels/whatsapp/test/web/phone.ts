import {
  addTransactionCapability,
  Curve,
  DEFAULT_CONNECTION_CONFIG,
  encodeWAMessage,
  generateSignalPubKey,
  initAuthCreds,
} from "baileys";

/** Someone's phone, which encrypts for this socket with real Signal sessions. */
export function phoneOf({ authState: device, user }) {
  const { logger, transactionOpts, makeSignalRepository } = DEFAULT_CONNECTION_CONFIG;
  const creds = initAuthCreds();

  /** A stanza that opens a new session under this pre-key. Its id is its text. */
  async function write(text: string, keyId: number) {
    const held = {};
    const store = {
      get: async (type) => held[type] ?? {},
      set: async (data) => void Object.assign(held, data),
    };
    const keys = addTransactionCapability(store, logger, transactionOpts);
    const signal = makeSignalRepository({ creds, keys }, logger);
    const preKey = Curve.generateKeyPair();
    await device.keys.set({ "pre-key": { [keyId]: preKey } });
    const { registrationId, signedIdentityKey, signedPreKey } = device.creds;
    const session = {
      registrationId,
      identityKey: generateSignalPubKey(signedIdentityKey.public),
      signedPreKey: {
        ...signedPreKey,
        publicKey: generateSignalPubKey(signedPreKey.keyPair.public),
      },
      preKey: { keyId, publicKey: generateSignalPubKey(preKey.public) },
    };
    await signal.injectE2ESession({ jid: user.lid, session });
    const data = encodeWAMessage({ conversation: text });
    const { type, ciphertext: content } = await signal.encryptMessage({ jid: user.lid, data });
    const attrs = { id: text, from: "800001@lid", sender_pn: "16505550001@s.whatsapp.net", t: "1" };
    return { tag: "message", attrs, content: [{ tag: "enc", attrs: { type }, content }] };
  }

  return { write };
}
