import type { ChannelMessage, StoredRow } from "@sendwell/core";
import { namesOf } from "@sendwell/core/runtime";
import type { IntentBody, IntentUnit } from "./intent.ts";

// A body is stored without what its row or its first unit already says. That is nearly half of a
// short message, and SQLite writes each row twice.

type StoredMessage = Partial<ChannelMessage> & Pick<ChannelMessage, "target">;

export function writeBody(body: IntentBody): string {
  const { id, channel, accountId, direction, ...message } = body.message;
  const { relation } = message;
  if (relation?.kind === "system" && Object.keys(relation).length === 1) {
    message.relation = undefined;
  }
  if (message.body?.text === firstText(body.units)) message.body = undefined;
  return JSON.stringify({ ...body, message });
}

export function readBody(row: Pick<StoredRow, "id" | "lane" | "body">): IntentBody {
  const body: IntentBody = JSON.parse(row.body);
  const { channel, accountId } = namesOf(row.lane);
  body.message = {
    id: row.id,
    channel,
    accountId,
    direction: "outbound",
    relation: { kind: "system" },
    body: { text: firstText(body.units) },
    ...(body.message as StoredMessage),
  };
  return body;
}

function firstText(units: IntentUnit[]): string {
  return units[0]?.payload.text ?? "";
}
