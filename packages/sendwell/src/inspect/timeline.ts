import { type InboxEvent, parseEvent } from "@sendwell/channel-inbound/runtime";
import { acceptedParts, type Intent, parseIntent } from "@sendwell/channel-outbound/runtime";
import { type Json, type QueueName, SendwellError, type StoredRow } from "@sendwell/core";
import { idAt, timeOf } from "@sendwell/core/runtime";
import type { Host } from "./host.ts";
import { readAll } from "./list.ts";
import { QUEUES } from "./states.ts";
import { eventSteps, intentSteps, type TimelineStep } from "./steps.ts";
import { inboundFacts, type MessageSummary, outboundFacts, summarize } from "./summary.ts";

export type { TimelineStep };

// Linking a reply to its event by a stored id would cost every reply bytes, so it is looked for instead.
const MAX_ROWS_SEARCHED = 2000;
const ROWS_PER_READ = 8;
// A reply takes its id just before its turn is recorded as over, perhaps on another worker's clock.
const LEEWAY_MS = 1000;

/** One message, whole. `text` is not cut short. */
export interface MessageDetail extends MessageSummary {
  /** What the platform has accepted of an outbound message. */
  platformMessageIds?: string[];
  idempotencyKey?: string;
  metadata?: Record<string, Json>;
  /** The inbound message that it answers, and the other messages of that turn. */
  related: MessageSummary[];
  /** What happened to all of them, oldest first. The latest 10 failed calls of each are kept. */
  timeline: TimelineStep[];
}

/** Finds a message by its id, or an outbound one by its idempotency key. */
export async function findMessage(
  { session }: Host,
  given: string,
): Promise<{ queue: QueueName; row: StoredRow }> {
  const id = String(given).trim();
  for (const queue of QUEUES) {
    const row = await session.get(queue, id);
    if (row) return { queue, row };
  }
  const row = await session.getByKey("outbox", `u:${id}`);
  if (row) return { queue: "outbox", row };
  throw new SendwellError("not_found", `There is no message "${id}". It may have been pruned.`);
}

export async function readDetail(host: Host, id: string): Promise<MessageDetail> {
  const { queue, row } = await findMessage(host, id);
  const intent = queue === "outbox" ? parseIntent(row) : undefined;
  const cause = intent ? await causeOf(host, intent) : row;
  const event = cause && parseEvent(cause);
  const answers = event ? await answersTo(host, event, cause.finishedAt) : [];
  if (intent && !answers.some((answer) => answer.id === row.id)) answers.push(row);

  const timeline = [
    ...(event
      ? eventSteps(event, cause.finishedAt).map((step) => ({ ...step, id: event.id }))
      : []),
    ...answers.flatMap((answer) =>
      intentSteps(parseIntent(answer)).map((step) => ({ ...step, id: answer.id })),
    ),
  ].sort((one, other) => one.at - other.at);
  const related = [
    ...(cause ? [summarize("inbox", cause)] : []),
    ...answers.map((answer) => summarize("outbox", answer)),
  ].filter((other) => other.id !== row.id);
  return {
    ...summarize(queue, row),
    text: (intent ? outboundFacts(intent) : inboundFacts(parseEvent(row))).text,
    ...(intent && {
      platformMessageIds: acceptedParts(intent).flatMap((part) => part.platformMessageId ?? []),
      idempotencyKey: row.key?.startsWith("u:") ? row.key.slice(2) : undefined,
      metadata: intent.body.message.metadata,
    }),
    related,
    timeline,
  };
}

function answeredId(intent: Intent): string | undefined {
  const { relation } = intent.body.message;
  return relation?.kind === "reply" ? relation.inboundMessageId : undefined;
}

async function causeOf(host: Host, intent: Intent): Promise<StoredRow | undefined> {
  const messageId = answeredId(intent);
  if (messageId === undefined) return undefined;
  const before = idAt(timeOf(intent.id) + 1);
  const search = { queue: "inbox", under: [intent.lane], before } as const;
  let searched = 0;
  for await (const row of readAll(host, search, 1)) {
    const { body, progress } = parseEvent(row);
    // A click has the id of the message that carries its button, as every other click on it has.
    const isAnotherClick = body.message.action && progress.attempts === 0;
    if (progress.reply?.intentId === intent.id) return row;
    if (body.message.id === messageId && !isAnotherClick) return row;
    if (++searched === MAX_ROWS_SEARCHED) break;
  }
  return undefined;
}

async function answersTo(
  host: Host,
  event: InboxEvent,
  finishedAt: number | null,
): Promise<StoredRow[]> {
  const { body, progress, lane, status } = event;
  if (progress.attempts === 0 && status !== "dead") return [];
  const endedAt = finishedAt ?? (status === "dead" ? progress.log?.at(-1)?.at : undefined);
  const search = {
    queue: "outbox",
    under: [lane],
    oldestFirst: true,
    after: idAt(body.receivedAt),
    before: endedAt === undefined ? undefined : idAt(endedAt + LEEWAY_MS),
  } as const;
  const answers: StoredRow[] = [];
  let searched = 0;
  for await (const row of readAll(host, search, ROWS_PER_READ)) {
    const isReply = row.id === progress.reply?.intentId;
    if (isReply || answeredId(parseIntent(row)) === body.message.id) answers.push(row);
    if (isReply || ++searched === MAX_ROWS_SEARCHED) break;
  }
  return answers;
}
