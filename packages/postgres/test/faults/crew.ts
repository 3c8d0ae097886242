import type { QaRemoteOptions } from "@sendwell/qa";
import type pg from "pg";
import type { BotProcess } from "../../../testing/src/crash/bot-process.ts";
import { qaProcess, started } from "../../../testing/test/store/qa-process.ts";
import { startWire } from "./wire.ts";

const STORE = new URL("store.ts", import.meta.url).href;

export interface Member {
  /** Its row in the `workers` table. */
  id: string;
  bot: BotProcess;
  wire: Awaited<ReturnType<typeof startWire>>;
}

/** Workers in processes of their own, each behind its own wire. */
export class Crew {
  readonly members = new Set<Member>();
  /** The id of the event, each time that a worker says it has committed a turn. */
  readonly endedTurns: string[] = [];
  readonly #all: Member[] = [];
  readonly #pool: pg.Pool;
  readonly #store: { url: string; schema: string; leaseMs?: number };

  constructor(pool: pg.Pool, store: { url: string; schema: string; leaseMs?: number }) {
    this.#pool = pool;
    this.#store = store;
  }

  async hire(platform: QaRemoteOptions): Promise<Member> {
    const wire = await startWire(this.#store.url);
    const store = { url: STORE, options: { ...this.#store, url: wire.url } };
    const bot = qaProcess(platform, store, (news) => {
      if (news.type === "turn_ended") this.endedTurns.push(news.eventId);
    });
    const member = { id: "", bot, wire };
    const known = this.#all.map(({ id }) => id);
    this.#all.push(member);
    await started(bot);
    [{ id: member.id }] = await this.query("SELECT id FROM $.workers WHERE id <> ALL ($1)", known);
    this.members.add(member);
    return member;
  }

  /** Whether the others may now take whatever it held. */
  async isOut({ id }: Member): Promise<boolean> {
    const traces = await this.query(
      `SELECT FROM $.lanes WHERE worker = $1 UNION ALL
       SELECT FROM $.workers WHERE id = $1 AND NOT evicted`,
      id,
    );
    return traces.length === 0;
  }

  /** `$.` stands for the schema. */
  async query(text: string, ...values: unknown[]) {
    return (await this.#pool.query(text.replaceAll("$.", `${this.#store.schema}.`), values)).rows;
  }

  async dismiss(only?: Member): Promise<void> {
    for (const member of only ? [only] : this.#all) {
      this.members.delete(member);
      await member.bot.kill();
      member.wire.close();
    }
  }
}
