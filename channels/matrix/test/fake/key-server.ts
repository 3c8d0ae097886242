import { Refusal } from "./protocol.ts";

/** The devices that the server knows, their published keys, and the messages that wait for them. */
export class KeyServer {
  /** While this is a list, messages between devices are held up in it. */
  delayed;
  readonly #feed;
  readonly #devices = [];
  readonly #identities = new Map();
  readonly #published = Promise.withResolvers();
  /** Resolves once a device with a token has keys. */
  readonly botHasKeys = this.#published.promise;

  constructor(feed) {
    this.#feed = feed;
  }

  addDevice(userId: string, token?: string) {
    const deviceId = `DEVICE${this.#devices.length}`;
    const device = { userId, deviceId, token, oneTime: new Map(), inbox: [], seen: new Set() };
    this.#devices.push(device);
    return device;
  }

  withToken(token: string) {
    return this.#devices.find((device) => device.token && `Bearer ${device.token}` === token);
  }

  /** Answers a request under `/keys`. */
  answer(device, route: string, body) {
    if (route === "upload") return this.#upload(device, body);
    if (route === "query") return this.#query(body.device_keys);
    if (route === "claim") return this.#claim(body.one_time_keys);
    if (route === "signatures/upload") return this.#addSignatures(device, body[device.userId]);
    const known = this.#identities.get(device.userId);
    // Replacing an identity needs the password.
    if (known && JSON.stringify(known.master_key.keys) !== JSON.stringify(body.master_key.keys)) {
      throw new Refusal(401, "M_FORBIDDEN");
    }
    this.#identities.set(device.userId, body);
    return {};
  }

  sendToDevice(from, type: string, transactionId: string, { messages }) {
    if (from.seen.has(transactionId)) return {};
    from.seen.add(transactionId);
    for (const device of this.#devices) {
      const content = messages[device.userId]?.[device.deviceId];
      const event = { type, sender: from.userId, content };
      const deliver = () => device.inbox.push({ position: this.#feed.push({}), event });
      if (content && this.delayed) this.delayed.push(deliver);
      else if (content) deliver();
    }
    return {};
  }

  release() {
    for (const deliver of this.delayed) deliver();
    this.delayed = undefined;
  }

  /** A device's part of a sync. What it was given before `since` is forgotten. */
  sync(device, since = 0) {
    device.inbox = device.inbox.filter(({ position }) => position > since);
    const changed = this.#devices.filter(({ changedAt }) => since > 0 && changedAt > since);
    return {
      to_device: { events: device.inbox.map(({ event }) => event) },
      device_lists: { changed: changed.map(({ userId }) => userId) },
      device_one_time_keys_count: { signed_curve25519: device.oneTime.size },
      device_unused_fallback_key_types: device.fallback ? ["signed_curve25519"] : [],
    };
  }

  #upload(device, { device_keys, one_time_keys = {}, fallback_keys = {} }) {
    for (const [id, key] of Object.entries(one_time_keys)) {
      const known = device.oneTime.get(id);
      if (known && known.key !== key.key) throw new Refusal(400, "M_UNKNOWN", "It exists already");
      device.oneTime.set(id, key);
    }
    if (Object.keys(fallback_keys).length > 0) device.fallback = fallback_keys;
    if (device_keys) Object.assign(device, { keys: device_keys, changedAt: this.#feed.push({}) });
    if (device.token) this.#published.resolve();
    return { one_time_key_counts: { signed_curve25519: device.oneTime.size } };
  }

  #query(wanted) {
    const answer = {
      device_keys: {},
      master_keys: {},
      self_signing_keys: {},
      user_signing_keys: {},
    };
    for (const userId of Object.keys(wanted)) {
      const own = this.#devices.filter((device) => device.userId === userId && device.keys);
      answer.device_keys[userId] = Object.fromEntries(own.map((one) => [one.deviceId, one.keys]));
      for (const [name, key] of Object.entries(this.#identities.get(userId) ?? {})) {
        answer[`${name}s`][userId] = key;
      }
    }
    return answer;
  }

  #claim(wanted) {
    const claimed = {};
    for (const { userId, deviceId, oneTime, fallback } of this.#devices) {
      if (!wanted[userId]?.[deviceId]) continue;
      const [first] = oneTime;
      oneTime.delete(first?.[0]);
      claimed[userId] = {
        ...claimed[userId],
        [deviceId]: first ? { [first[0]]: first[1] } : fallback,
      };
    }
    return { one_time_keys: claimed, failures: {} };
  }

  #addSignatures({ userId, deviceId, keys }, signed) {
    Object.assign(keys.signatures[userId], signed[deviceId]?.signatures[userId]);
    return { failures: {} };
  }
}
