import type { FakePlatform, HeldMessage, Operation } from "@sendwell/testing";
import { fields, must, only, show } from "./story.ts";

export const OUR = "~sampel-palnet";
const UNIX_EPOCH = 170141184475152167957503069145530368000n;
const WITH_DOTS = /^(~[a-z-]+\/)?\d{1,3}(\.\d{3})*$/;

const dots = (digits: unknown) => String(digits).replace(/\B(?=(\d{3})+$)/g, ".");
const bare = (id: string) => (id.startsWith("~") ? id : id.replaceAll(".", ""));

/** What a ship keeps beside the ledger's view of a message. */
interface Kept {
  essay: object;
  time: string;
  revision: number;
}

/** A poke that has been parsed: one action on a message, a reply, or a new one. */
export interface Command extends Operation {
  threadId?: string;
  id?: string;
  essay?: object;
  emoji?: string;
}

/** Parses the three marks that carry messages. */
export function parsePoke(mark: string, json: Record<string, Record<string, object>>): Command {
  const isChannel = mark === "channel-action-2";
  must(isChannel || mark === "chat-dm-action-2" || mark === "chat-club-action-2", mark);
  const conversationId = String(json.channel?.nest ?? json.ship ?? json.id);
  const writ = json.ship ? json.diff : fields<object>(json.diff?.delta ?? { writ: 0 }, "writ").writ;
  let { id, delta } = isChannel
    ? { id: undefined, delta: fields(json.channel?.action ?? {}, "post").post }
    : fields(writ as object, "id delta");
  let [kind, value] = only<object>(delta as object);
  let threadId: string | undefined;
  if (kind === "reply") {
    const reply = fields(value, isChannel ? "id action" : "id meta delta");
    [threadId, id] = isChannel ? [String(reply.id), undefined] : [String(id), reply.id];
    [kind, value] = only<object>((reply.action ?? reply.delta) as object);
  }
  if (isChannel && kind !== "add") id = kind === "del" ? value : fields(value, "id").id;
  for (const one of [id, threadId]) must(!one || WITH_DOTS.test(String(one)), `the id ${one}`);
  const command = { conversationId, threadId, id: id as string | undefined };

  if (kind === "del") return { ...command, operation: "delete" };
  if (kind === "del-react") return { ...command, operation: "react" };
  if (kind === "add-react") {
    const { react } = fields<string>(value, isChannel ? "ship react" : "author react");
    return { ...command, operation: "react", emoji: react };
  }
  must(kind === "add" || (kind === "edit" && isChannel), kind);
  const name = threadId ? "reply-essay" : "essay";
  const essay = isChannel && kind === "add" ? value : (fields(value, name)[name] as object);
  const { content, author } = fields(
    essay,
    `content author sent blob${threadId ? "" : " kind meta"}`,
  );
  must(author === OUR && Buffer.byteLength(JSON.stringify(essay)) <= 256_000, "author or size");
  show(content as object[]);
  return { ...command, operation: kind === "add" ? "send" : "edit", essay };
}

/** The ship's `%channels` and `%chat` agents, and the hosts behind them. */
export class Agents {
  onFact: (app: string, fact: object) => void = () => {};
  /** While set, posts to channels wait here, as they do for a host that is offline. */
  forAbsentHost: Command[] | undefined;
  /** How often a repeated DM has notified its reader a second time. */
  repeatedAlerts = 0;
  readonly #platform: FakePlatform;
  #lastTime = 0n;

  constructor(platform: FakePlatform) {
    this.#platform = platform;
  }

  /** The ship's clock, which never gives one time twice. */
  now(): string {
    const time = UNIX_EPOCH + (BigInt(this.#platform.clock.now()) * 2n ** 64n) / 1000n;
    this.#lastTime = time > this.#lastTime ? time : this.#lastTime + 2n ** 40n;
    return dots(this.#lastTime);
  }

  carryOut(command: Command): void {
    const { ledger } = this.#platform;
    const { conversationId, threadId, id, essay = {}, operation, emoji } = command;
    if (this.forAbsentHost && !id) return void this.forAbsentHost.push(command);
    const subject = id === undefined ? undefined : ledger.find(id, conversationId);
    const { cited, ...shown } = show((essay as { content?: object[] }).content ?? []);
    if (operation === "send") {
      const replyToId = cited && dots(cited);
      if (subject) this.#hearAgain(subject);
      else this.keep(ledger.add({ ...shown, conversationId, threadId, id, replyToId }), essay);
    } else if (!subject || subject.threadId !== threadId) {
      // A ship ignores a change to a message that it does not have.
    } else if (operation === "delete") ledger.delete(subject);
    else if (operation === "react") subject.reactions = emoji ? [emoji] : [];
    else this.keep(ledger.edit(subject, shown), essay);
  }

  /** Stores a message's essay, and tells subscribers. */
  keep(message: HeldMessage, essay: object): void {
    const before = message.raw as Kept | undefined;
    message.raw = { essay, time: this.now(), revision: before ? before.revision + 1 : 0 };
    this.announce(message);
  }

  announce(message: HeldMessage): void {
    const { conversationId: place, id, threadId } = message;
    const set = this.#stored(message);
    if (place.includes("/")) {
      const change = threadId ? { reply: { id: bare(id), "r-reply": { set } } } : { set };
      const post = { id: bare(threadId ?? id), "r-post": change };
      this.onFact("channels", { nest: place, response: { post } });
      return;
    }
    const { essay, time } = message.raw as Kept;
    const add = { [threadId ? "reply-essay" : "essay"]: essay, time: bare(time) };
    const response = threadId ? { reply: { id, meta: null, delta: { add } } } : { add };
    this.onFact("chat", { whom: place, id: threadId ?? id, response });
  }

  /** Each post that has changed since then, whole and with all its replies. */
  changes(app: string, since: number): object {
    const all = this.#platform.ledger
      .history()
      .filter(({ conversationId }) => conversationId.includes("/") === (app === "channels"));
    const changes: Record<string, Record<string, object>> = {};
    const threads = Map.groupBy(all, ({ threadId }) => threadId);
    for (const top of threads.get(undefined) ?? []) {
      const replies = threads.get(top.id) ?? [];
      if (![top, ...replies].some(({ at }) => at >= since)) continue;
      const key = (top.raw as Kept).time;
      changes[top.conversationId] ??= {};
      Object.assign(changes[top.conversationId] ?? {}, { [key]: this.#stored(top, replies) });
    }
    return changes;
  }

  #hearAgain(message: HeldMessage): void {
    this.repeatedAlerts++;
    this.announce(message);
  }

  #stored(message: HeldMessage, below: HeldMessage[] = []): object {
    const { id, threadId, deleted, raw } = message;
    const { essay, time, revision } = raw as Kept;
    if (deleted) return { id: bare(id), type: "tombstone" };
    const replies = Object.fromEntries(below.map((reply) => [reply.id, this.#stored(reply)]));
    const seal = { id: bare(id), replies, ...(id.startsWith("~") && { time: bare(time) }) };
    return { seal, revision: String(revision), [threadId ? "reply-essay" : "essay"]: essay };
  }
}
