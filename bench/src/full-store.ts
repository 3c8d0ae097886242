import { createIdSource } from "@sendwell/core/runtime";
import { type AddWrite, type RowState, type Store, systemClock } from "sendwell";

const SPAN_MS = 6.5 * 86_400_000;
const TURNS_PER_COMMIT = 1000;
const CHANNELS = ["telegram", "slack", "discord"];
const CHATS = 2000;
// The newest turns' replies are still queued, as in an outage.
const BACKLOG = 20_000;
const TEXT = "Your order has left the warehouse, and should be with you on Thursday. ".repeat(2);
const REFUSAL = { kind: "permission", certainty: "not_sent", scope: "message", message: "Blocked" };

/**
 * Fills a store as most of a week of questions and replies would, through its own commits. One reply in
 * 100 has failed, one in 1,000 is held, and one question in 1,000 is a dead letter.
 */
export async function fillStore(store: Store, rows: number): Promise<{ oldReply: string }> {
  const session = await store.open({ changed() {} });
  const turns = rows / 2;
  const start = Date.now() - SPAN_MS;
  let now = start;
  const newId = createIdSource({ ...systemClock, now: () => now });
  let oldReply = "";
  for (let first = 0; first < turns; first += TURNS_PER_COMMIT) {
    const writes: AddWrite[] = [];
    for (let turn = first; turn < first + TURNS_PER_COMMIT; turn++) {
      now = Math.floor(start + (SPAN_MS * turn) / turns);
      const ids = { event: newId(), reply: newId() };
      if (turn === Math.floor(turns / 13)) oldReply = ids.reply;
      writes.push(...turnRows(turn, ids, now, turn >= turns - BACKLOG));
    }
    await session.commit(writes);
  }
  await session.close();
  return { oldReply };
}

function turnRows(
  turn: number,
  ids: { event: string; reply: string },
  now: number,
  isQueued: boolean,
): AddWrite[] {
  const chat = 1000 + (turn % CHATS);
  const channel = CHANNELS[chat % CHANNELS.length];
  const target = { kind: "direct", id: String(chat) };
  const about = { channel, accountId: "default", target, body: { text: TEXT }, timestamp: now };
  const lane = `${channel}/default/${chat}`;
  const standing = (status: string, progress: object): RowState => {
    const isOpen = ["pending", "unknown_after_send", "dead"].includes(status);
    const times = { dueAt: null, finishedAt: isOpen ? null : now };
    return {
      lane,
      status,
      queued: status === "pending",
      ...times,
      progress: JSON.stringify(progress),
    };
  };

  const message = { ...about, id: String(turn), direction: "inbound", sender: { id: target.id } };
  const question = {
    ...{ id: ids.event, key: `${lane}/${turn}`, revision: 0 },
    body: JSON.stringify({ message, receivedAt: now }),
    ...(turn % 1000 === 1
      ? standing("dead", { attempts: 3, reason: "The model timed out" })
      : standing("done", { attempts: 1, reply: { intentId: ids.reply, text: TEXT } })),
  };

  const ended = (status: string, ...outcomes: object[]): RowState =>
    standing(status, { attempt: 1, expiresAt: now + 86_400_000, outcomes, current: {} });
  const outcome = (): RowState => {
    if (isQueued) return ended("pending");
    if (turn % 1000 === 2) return ended("unknown_after_send", { failure: REFUSAL, inDoubt: true });
    if (turn % 100 === 3) return ended("failed", { failure: REFUSAL });
    return ended("sent", { parts: [{ index: 0, kind: "text", platformMessageId: String(turn) }] });
  };
  const relation = { kind: "reply", inboundMessageId: message.id };
  const body = JSON.stringify({
    message: { target, relation, timestamp: now },
    units: [{ index: 0, kind: "text", required: true, payload: { text: TEXT } }],
    expiresInMs: 86_400_000,
  });
  return [
    { op: "add", queue: "inbox", row: question },
    {
      op: "add",
      queue: "outbox",
      row: { id: ids.reply, key: null, revision: 0, body, ...outcome() },
    },
  ];
}
