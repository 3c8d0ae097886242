import type { DurableSendIntent, Sendwell, StoreSession } from "sendwell";
import { type Mark, marksIn, readQuestion } from "./workload.ts";

const EVERY_ROW = { limit: 1_000_000 };

/** What a bot says of itself once its work is done. It can excuse a repeat or a gap, and prove no arrival. */
export interface Testimony {
  /** The errands whose question is in the inbox. */
  recorded: number[];
  /** The parts whose receipt says `possibleDuplicate`. */
  marked: Mark[];
  /** What `bot.held()` lists: the first part without a receipt, and the calls made. */
  held: (Mark & { calls: number })[];
  /** Messages that failed, and dead letters, each with its reason. */
  failures: string[];
}

export async function testify(bot: Sendwell, session: StoreSession): Promise<Testimony> {
  const rows = await session.list("outbox", EVERY_ROW);
  const intents = await Promise.all(rows.map(({ id }) => bot.intent(id)));
  const events = await session.list("inbox", EVERY_ROW);
  const dead = await bot.deadLetters(EVERY_ROW);
  return {
    recorded: events.flatMap(({ body }) => readQuestion(body)?.id ?? []),
    marked: intents.flatMap((intent) =>
      intent.receipt.parts.flatMap((part) =>
        part.possibleDuplicate ? marksOfUnit(intent, part.index) : [],
      ),
    ),
    held: (await bot.held(EVERY_ROW)).flatMap((intent) => {
      const accepted = new Set(intent.receipt.parts.map(({ index }) => index));
      const unit = intent.batch.units.find(({ index }) => !accepted.has(index));
      const [mark] = unit ? marksOfUnit(intent, unit.index) : [];
      return mark ? { ...mark, calls: intent.attempt } : [];
    }),
    failures: [
      ...intents.flatMap(({ result }) =>
        result.status === "failed" || result.status === "partial_failed"
          ? `a message failed: ${result.failure.message}`
          : [],
      ),
      ...dead.map(({ message, reason }) => `"${message.body?.text}" is a dead letter: ${reason}`),
    ],
  };
}

/** How many events and messages still wait. The inbox is read first, because work flows from it. */
export async function backlogOf(session: StoreSession): Promise<number> {
  return (await session.countQueued("inbox")) + (await session.countQueued("outbox"));
}

function marksOfUnit({ batch }: DurableSendIntent, index: number): Mark[] {
  return marksIn(JSON.stringify(batch.units.find((unit) => unit.index === index)?.payload ?? ""));
}
