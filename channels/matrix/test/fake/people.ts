import { openFile, Phone, sealFile } from "./phone.ts";
import { shownText, USERS } from "./protocol.ts";

/** The clients of the others in a room: what they write, and what they make of the bot's events. */
export class People {
  /** Uploaded files, by their `mxc://` address. */
  readonly files = new Map();
  readonly #ledger;
  readonly #rooms;
  readonly #keys;
  readonly #usedKeys = new Set();
  #phone;
  #writing = Promise.resolve();

  constructor(ledger, rooms, keys) {
    this.#ledger = ledger;
    this.#rooms = rooms;
    this.#keys = keys;
  }

  /** The person's device. */
  get phone() {
    this.#phone ??= new Phone(this.#keys, USERS.person);
    return this.#phone;
  }

  store(bytes: Uint8Array) {
    const url = `mxc://fake.test/file${this.files.size}`;
    this.files.set(url, bytes);
    return url;
  }

  /** Puts a message from the ledger into its room. */
  deliver = (message, { addressed }) => {
    const { conversationId: roomId, threadId, from, text } = message;
    const isEncrypted = this.#rooms.state(roomId, "m.room.encryption");
    const content = {
      msgtype: from === "bot" ? "m.notice" : "m.text",
      body: text,
      "m.mentions": { user_ids: addressed ? [USERS.self] : [] },
      "m.relates_to": threadId && { rel_type: "m.thread", event_id: threadId },
      ...(message.media && this.#attach(message.media[0], text, isEncrypted)),
      ...message.hidden,
    };
    const draft = { type: "m.room.message", content: JSON.parse(JSON.stringify(content)) };
    const envelope = { event_id: message.id, sender: message.senderId ?? USERS[from] };
    if (!isEncrypted) return this.#rooms.append(roomId, { ...envelope, ...draft });
    // What is encrypted before the bot has any keys is not for it, so the person waits for them.
    this.#writing = Promise.all([this.#writing, this.#keys.botHasKeys]).then(async () => {
      this.#rooms.append(roomId, { ...envelope, ...(await this.phone.encrypt(roomId, draft)) });
    });
  };

  written() {
    return this.#writing;
  }

  /** Shows one of the bot's events in the ledger. */
  async see(roomId: string, sent) {
    const event = await this.#open(roomId, sent);
    const relation = event.content["m.relates_to"] ?? {};
    const subject = this.#ledger.find(relation.event_id, roomId);
    if (relation.rel_type === "m.annotation") {
      return subject && this.#ledger.react(subject, relation.key);
    }
    const pinged = pingedBy(event.content);
    if (relation.rel_type === "m.replace") {
      const changes = { ...this.#read(event.content["m.new_content"]), pinged };
      return subject && this.#ledger.edit(subject, changes);
    }
    this.#ledger.add({
      ...this.#read(event.content),
      id: event.event_id,
      conversationId: roomId,
      threadId: relation.rel_type === "m.thread" ? relation.event_id : undefined,
      replyToId: relation.is_falling_back ? undefined : relation["m.in_reply_to"]?.event_id,
      pinged,
    });
  }

  /** Redacts an event, which leaves it without content. */
  redact(roomId: string, eventId: string) {
    const event = this.#rooms.event(roomId, eventId);
    const { rel_type, event_id, key } = event.content["m.relates_to"] ?? {};
    const shown = this.#ledger.find(rel_type === "m.annotation" ? event_id : eventId);
    if (shown && rel_type === "m.annotation") this.#ledger.react(shown, key, true);
    else if (shown) this.#ledger.delete(shown);
    Object.assign(event, { content: {}, unsigned: { redacted_because: {} } });
  }

  async #open(roomId: string, event) {
    if (!this.#rooms.state(roomId, "m.room.encryption")) return event;
    if (event.type !== "m.room.encrypted") throw new Error("Plain text in an encrypted room");
    // After a version and a tag, a Megolm message starts with its index, which never repeats.
    const { session_id, ciphertext } = event.content;
    const place = `${session_id} ${Buffer.from(ciphertext, "base64").toString("hex", 2, 4)}`;
    if (this.#usedKeys.has(place)) throw new Error("A message key was used twice");
    this.#usedKeys.add(place);
    const opened = await this.phone.decrypt(roomId, event);
    return opened ?? { ...event, content: { body: "Unable to decrypt" } };
  }

  #read(content) {
    const { msgtype, filename, body, url, file, info } = content;
    const hidden = Object.entries(content).filter(([name]) => /^(?!m\.).+\./.test(name));
    const shown = {
      silent: msgtype === "m.notice",
      hidden: Object.fromEntries(hidden),
      raw: content,
    };
    if (!url && !file) return { ...shown, text: shownText(content), media: undefined };
    const kind = "org.matrix.msc3245.voice" in content ? "voice" : msgtype.slice(2);
    const bytes = file ? openFile(this.files.get(file.url), file) : this.files.get(url);
    const media = [{ kind, filename: filename ?? body, mimeType: info.mimetype, bytes }];
    return { ...shown, media, text: (filename ?? body) === body ? "" : shownText(content) };
  }

  #attach({ bytes, kind = "file", filename, mimeType }, caption: string, isEncrypted) {
    const sealed = isEncrypted && sealFile(bytes);
    const url = this.store(sealed ? sealed.bytes : bytes);
    const place = sealed ? { file: { ...sealed.secret, url } } : { url };
    const info = { mimetype: mimeType, size: bytes.length };
    return { msgtype: `m.${kind}`, body: caption || filename, filename, info, ...place };
  }
}

/** Without `m.mentions`, the older push rule reads the text. */
function pingedBy({ "m.mentions": mentions, body }) {
  if (!mentions) return /\B@room\b/.test(body) ? ["room"] : [];
  return [...(mentions.room ? ["room"] : []), ...(mentions.user_ids ?? [])];
}
