import type { History } from "@sendwell/adapter-kit";
import type { Line } from "irc-framework";
import { type AdapterContext, DeliveryError, type InboundEvent } from "sendwell/channel-outbound";
import { refusal } from "./errors.ts";
import { placeOf, toEvent } from "./events.ts";
import type { Session } from "./session.ts";

const PAGE_SIZE = 100;
const CLOCK_SKEW_MS = 60_000;
const MAX_REPLAYED = 10_000;
// Ergo retells joins and quits as messages from this nick, and the bot's own would be a mention.
const NARRATOR = "HistServ";
const CONTEXT_TAG = "draft/chathistory-context";

const timestamp = (at: number): string => `timestamp=${new Date(at).toISOString()}`;
const timeOf = (line: Line | undefined): number => Date.parse(line?.tags.time ?? "");

/** What a server remembers: asked for with `CHATHISTORY`, or else replayed when the bot joins. */
export class ServerHistory implements History {
  /** Requests for history that the server refused, and that nobody has reported yet. */
  readonly refusals: Error[] = [];
  readonly #session: Session;
  readonly #batches = new Set<string>();
  readonly #replayed: Line[] = [];

  constructor(session: Session) {
    this.#session = session;
  }

  get #canAsk(): boolean {
    return this.#session.client.network.cap.isEnabled("draft/chathistory");
  }

  get #pageSize(): number {
    const offered = Number(this.#session.client.network.supports("CHATHISTORY"));
    return Math.min(PAGE_SIZE, offered || PAGE_SIZE);
  }

  /** Whether the line is history, and so not to be taken for news. */
  takes(line: Line): boolean {
    const [reference = "", type] = line.params;
    if (line.command === "BATCH") {
      if (type === "chathistory") this.#batches.add(reference.slice(1));
      else this.#batches.delete(reference.slice(1));
    }
    if (!this.#batches.has(line.tags.batch ?? "")) return false;
    if (!this.#canAsk && this.#replayed.length < MAX_REPLAYED) this.#replayed.push(line);
    return true;
  }

  async places({ signal, clock }: AdapterContext, since: number): Promise<string[]> {
    const session = this.#session;
    if (!this.#canAsk) {
      return [...new Set(this.#replayed.flatMap((line) => placeOf(session, line) ?? []))];
    }
    const until = timestamp(clock.now() + CLOCK_SKEW_MS);
    const found = new Set<string>();
    for (let from = since - 1; ; ) {
      const command = `CHATHISTORY TARGETS ${timestamp(from)} ${until} ${this.#pageSize}`;
      const answer = await this.#request(signal, command);
      const page = answer.filter((line) => line.command === "CHATHISTORY");
      for (const { params } of page) found.add(params[1] ?? "");
      // The next page starts a moment early, for targets whose latest messages share a time.
      const next = Math.max(...page.map(({ params }) => Date.parse(params[2] ?? ""))) - 1;
      if (page.length < this.#pageSize || !(next > from)) return [...found];
      from = next;
    }
  }

  async read(ctx: AdapterContext, place: string, since: number): Promise<InboundEvent[]> {
    const lines = this.#canAsk
      ? await this.#ask(ctx, place, since)
      : this.#replayed.filter((line) => placeOf(this.#session, line) === place);
    // InspIRCd replays times in whole seconds.
    const earliest = since - (since % 1000);
    // Without an id, a line that was answered already cannot be told from one that was missed.
    return lines
      .filter((line) => line.tags.msgid && line.nick !== NARRATOR && timeOf(line) >= earliest)
      .flatMap((line) => toEvent(this.#session, line, since) ?? []);
  }

  isRateLimit(error: unknown): boolean {
    return error instanceof DeliveryError && error.verdict.kind === "rate_limit";
  }

  async #ask({ signal }: AdapterContext, place: string, since: number): Promise<Line[]> {
    const found: Line[] = [];
    let after = timestamp(since - 1);
    for (;;) {
      const command = `CHATHISTORY AFTER ${place} ${after} ${this.#pageSize}`;
      const answer = await this.#request(signal, command);
      const page = answer.filter(({ tags }) => tags.batch && !(CONTEXT_TAG in tags));
      found.push(...page);
      const last = page.at(-1);
      if (!last || page.length < this.#pageSize) return found;
      const next = this.#referenceTo(last);
      if (next === after) return found;
      after = next;
    }
  }

  /** A refusal is only noted: live messages wait for the history, and must not wait for ever. */
  async #request(signal: AbortSignal, command: string): Promise<Line[]> {
    const answer = await this.#session.exchange(signal, command);
    const failed = answer.find((line) => line.command === "FAIL");
    if (failed) this.refusals.push(refusal(failed));
    return answer;
  }

  /** Some bouncers page only by time. That page starts a moment early, for lines that share one. */
  #referenceTo(line: Line): string {
    const types = this.#session.client.network.supports("MSGREFTYPES");
    const takesIds = typeof types !== "string" || types.split(",").includes("msgid");
    const { msgid } = line.tags;
    return takesIds && msgid ? `msgid=${msgid}` : timestamp((timeOf(line) || 1) - 1);
  }
}
