import { KeyWindow, RateLimiter } from "@sendwell/testing";
import { Refusal, tooManyRequests, USERS } from "./protocol.ts";

const TRANSACTION_WINDOW_MS = 30 * 60_000;
const MAX_EVENT_BYTES = 65_536;
// Ids, hashes and signatures, which the server adds.
const ENVELOPE_BYTES = 1500;
const OPERATIONS = { "m.replace": "edit", "m.annotation": "react" };

/** The two calls that make an event, each under a transaction id. */
export function createEvents({ platform, rooms, people, rateLimits }) {
  const transactions = new KeyWindow(platform.clock, TRANSACTION_WINDOW_MS);
  const limiter = new RateLimiter(platform.clock, { count: 10, perMs: 50_000 });

  /** A transaction belongs to one device and one path. */
  function transact({ device, url, roomId }, operation, check, make) {
    const key = `${device.deviceId} ${url.pathname}`;
    return platform.visible({ operation, conversationId: roomId }, async () => {
      const waitMs = rateLimits ? limiter.take() : 0;
      if (waitMs > 0) return tooManyRequests(waitMs);
      if (!transactions.get(key)) check();
      return Response.json({ event_id: await transactions.once(key, make) });
    });
  }

  function checkContent(roomId: string, type: string, content) {
    if (Buffer.byteLength(JSON.stringify(content)) + ENVELOPE_BYTES > MAX_EVENT_BYTES) {
      throw new Refusal(413, "M_TOO_LARGE");
    }
    JSON.stringify(content, (_name, value) => {
      if (typeof value === "number" && !Number.isSafeInteger(value))
        throw new Refusal(400, "M_BAD_JSON");
      return value;
    });
    const isComplete = typeof content.body === "string" && typeof content.msgtype === "string";
    if (type === "m.room.message" && !isComplete) throw new Refusal(400, "M_BAD_JSON");
    const relation = content["m.relates_to"];
    if (!relation?.rel_type) return;
    const events = rooms.events(roomId);
    if (!events.some(({ event_id }) => event_id === relation.event_id)) {
      throw new Refusal(400, "M_UNKNOWN", "Can't send relation to unknown event");
    }
    const isSame = ({ sender, content: { "m.relates_to": other } }) =>
      sender === USERS.self && other?.event_id === relation.event_id && other.key === relation.key;
    if (relation.key && events.some(isSame)) throw new Refusal(400, "M_DUPLICATE_ANNOTATION");
  }

  return {
    send(call, type: string) {
      const { roomId, body: content } = call;
      const operation = OPERATIONS[content["m.relates_to"]?.rel_type] ?? "send";
      const make = async () => {
        const event = rooms.append(roomId, { type, content, sender: USERS.self });
        await people.see(roomId, event);
        return event.event_id;
      };
      return transact(call, operation, () => checkContent(roomId, type, content), make);
    },
    redact(call, eventId: string) {
      const { roomId } = call;
      const make = () => {
        people.redact(roomId, eventId);
        const content = { redacts: eventId };
        return rooms.append(roomId, { type: "m.room.redaction", content, sender: USERS.self })
          .event_id;
      };
      return transact(call, "delete", () => rooms.event(roomId, eventId), make);
    },
  };
}
