import { createCipheriv, createDecipheriv, randomBytes, randomInt } from "node:crypto";
import * as nip04 from "nostr-tools/nip04";
import * as nip44 from "nostr-tools/nip44";
import { finalizeEvent, generateSecretKey, getEventHash, getPublicKey } from "nostr-tools/pure";
import type { Clock } from "sendwell/channel-outbound";

const TWO_DAYS = 2 * 24 * 3600;

export const tagOf = ({ tags }, name: string) => tags.find(([own]) => own === name)?.[1];

/** Someone's app, written from NIP-04, NIP-17 and NIP-59. */
export class Person {
  readonly secret: Uint8Array;
  readonly pubkey: string;
  usesNip04 = false;
  readonly #clock: Clock;
  readonly #sharedKeys = new Map<string, Uint8Array>();
  #lastSecond = 0;

  constructor(clock: Clock, secret = generateSecretKey()) {
    this.#clock = clock;
    this.secret = secret;
    this.pubkey = getPublicKey(secret);
  }

  get #now(): number {
    return Math.floor(this.#clock.now() / 1000);
  }

  /** Each event gets a second of its own, without which Nostr has no order. */
  draft(kind: number, content: string, tags: string[][] = []) {
    this.#lastSecond = Math.max(this.#now, this.#lastSecond + 1);
    return { kind, content, tags, pubkey: this.pubkey, created_at: this.#lastSecond };
  }

  sign(kind: number, content: string, tags: string[][] = []) {
    return finalizeEvent(this.draft(kind, content, tags), this.secret);
  }

  write(to: string, text: string) {
    if (this.usesNip04) return this.sign(4, nip04.encrypt(this.secret, to, text), [["p", to]]);
    return this.wrap(to, this.draft(14, text, [["p", to]]));
  }

  wrap(to: string, rumor, wrappedAt = this.#now - randomInt(TWO_DAYS)) {
    const layer = (by: Person, kind: number, inner: object, tags: string[][]) => {
      const content = nip44.encrypt(JSON.stringify(inner), by.#sharedKey(to));
      return finalizeEvent({ kind, content, tags, created_at: wrappedAt }, by.secret);
    };
    const seal = layer(this, 13, { id: getEventHash(rumor), ...rumor }, []);
    return layer(new Person(this.#clock), 1059, seal, [["p", to]]);
  }

  /** What the app shows for an event. It throws at one that breaks the rules. */
  read(event) {
    if (event.kind === 4) {
      return { ...event, content: nip04.decrypt(this.secret, event.pubkey, event.content) };
    }
    if (event.kind !== 1059) return event;
    const peel = ({ content, pubkey }) =>
      JSON.parse(nip44.decrypt(content, this.#sharedKey(pubkey)));
    const seal = peel(event);
    const rumor = peel(seal);
    const isSealed = seal.kind === 13 && seal.tags.length === 0 && seal.pubkey === rumor.pubkey;
    const isRumor =
      !rumor.sig && rumor.id === getEventHash(rumor) && tagOf(rumor, "p") === this.pubkey;
    if (!isSealed || !isRumor || event.pubkey === rumor.pubkey)
      throw new Error("This breaks NIP-17");
    return rumor;
  }

  #sharedKey(other: string): Uint8Array {
    const key = this.#sharedKeys.get(other) ?? nip44.getConversationKey(this.secret, other);
    this.#sharedKeys.set(other, key);
    return key;
  }
}

export function encryptFile({ bytes, mimeType }) {
  const [key, nonce] = [randomBytes(32), randomBytes(16)];
  const cipher = createCipheriv("aes-256-gcm", key, nonce);
  const data = Buffer.concat([cipher.update(bytes), cipher.final(), cipher.getAuthTag()]);
  const tags = Object.entries({
    "file-type": mimeType,
    "encryption-algorithm": "aes-gcm",
    "decryption-key": key.toString("hex"),
    "decryption-nonce": nonce.toString("hex"),
  });
  return { data, tags };
}

export function decryptFile(rumor, data: Uint8Array) {
  const [key, nonce] = ["key", "nonce"].map((part) =>
    Buffer.from(tagOf(rumor, `decryption-${part}`), "hex"),
  );
  const decipher = createDecipheriv("aes-256-gcm", key, nonce).setAuthTag(data.subarray(-16));
  const bytes = Buffer.concat([decipher.update(data.subarray(0, -16)), decipher.final()]);
  return { bytes, mimeType: tagOf(rumor, "file-type") };
}
