import { EventFeed } from "@sendwell/testing";
import { passes, Refusal, USERS } from "./protocol.ts";

const MAX_PAGE = 100;

/** The server's one stream of events, and the rooms that it makes up. Positions are `s<number>`. */
export class Rooms {
  /** How far the server's clock is ahead. */
  skewMs = 0;
  readonly feed;
  readonly #clock;
  readonly #rooms = new Map();
  #serial = 0;

  constructor(clock) {
    this.#clock = clock;
    this.feed = new EventFeed(clock);
  }

  newId = () => `$event/${++this.#serial}`;

  create(memberIds: string[]) {
    const id = `!room${this.#rooms.size}:fake.test`;
    this.#rooms.set(id, { entries: [], state: new Map() });
    for (const userId of memberIds) this.setMember(id, userId, "join");
    return id;
  }

  append(roomId: string, draft) {
    const { entries, state } = this.#rooms.get(roomId);
    const event = { event_id: this.newId(), origin_server_ts: this.#now(), ...draft };
    if (event.state_key !== undefined) {
      const key = `${event.type} ${event.state_key}`;
      event.unsigned = { prev_content: state.get(key)?.content };
      state.set(key, event);
    }
    entries.push({ position: this.feed.push({}), event });
    return event;
  }

  setState(roomId: string, type: string, content: object) {
    this.append(roomId, { type, state_key: "", sender: USERS.person, content });
  }

  setMember(roomId: string, userId: string, membership: string, sender = userId) {
    const content = { membership, displayname: userId.slice(1, userId.indexOf(":")) };
    this.append(roomId, { type: "m.room.member", state_key: userId, sender, content });
  }

  state(roomId: string, type: string, key = "") {
    return this.#rooms.get(roomId)?.state.get(`${type} ${key}`);
  }

  members(roomId: string) {
    return [...this.#rooms.get(roomId).state.values()].filter(
      ({ type }) => type === "m.room.member",
    );
  }

  membership(roomId: string) {
    return this.state(roomId, "m.room.member", USERS.self)?.content.membership;
  }

  events(roomId: string) {
    return this.#rooms.get(roomId).entries.map(({ event }) => event);
  }

  event(roomId: string, eventId: string) {
    const found = this.events(roomId).find((event) => event.event_id === eventId);
    if (!found) throw new Refusal(404, "M_NOT_FOUND");
    return found;
  }

  /** `GET /messages`, backwards. */
  page(roomId: string, { from, to, limit = 10, filter = "{}" }) {
    const found = this.#between(roomId, to, from, JSON.parse(filter));
    const chunk = found.slice(-Math.min(Number(limit), MAX_PAGE));
    const end = chunk[0] && `s${chunk[0].position - 1}`;
    return { chunk: chunk.map(({ event }) => this.#withAge(event)).reverse(), end };
  }

  /** The `rooms` of a sync. A room that is new to the client comes with its older talk. */
  sync(since: string | undefined, filter) {
    const rooms = { join: {}, invite: {} };
    for (const id of this.#rooms.keys()) {
      const own = this.state(id, "m.room.member", USERS.self);
      const isNew = this.#between(id, since).some(({ event }) => event === own);
      if (own?.content.membership === "invite" && isNew) {
        rooms.invite[id] = { invite_state: { events: [own] } };
      }
      if (own?.content.membership !== "join") continue;
      const found = this.#between(id, isNew ? undefined : since, undefined, filter);
      const shown = found.slice(-filter.limit);
      if (shown.length === 0) continue;
      const events = shown.map(({ event }) => event);
      const limited = isNew || shown.length < found.length;
      rooms.join[id] = { timeline: { events, limited, prev_batch: `s${shown[0].position - 1}` } };
    }
    return rooms;
  }

  #now() {
    return this.#clock.now() + this.skewMs;
  }

  #withAge(event) {
    return { ...event, unsigned: { ...event.unsigned, age: this.#now() - event.origin_server_ts } };
  }

  #between(roomId: string, after = "s0", upTo = "sInfinity", filter = {}) {
    const [low, high] = [after, upTo].map((token) => Number(token.slice(1)));
    const { entries } = this.#rooms.get(roomId);
    return entries.filter(
      ({ position, event }) => position > low && position <= high && passes(event, filter),
    );
  }
}
