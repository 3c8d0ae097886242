import type { QueueName } from "@sendwell/core";

/** Above every character that a key can hold, to turn a prefix into a range. */
export const PREFIX_END = "\u{10FFFF}";

const ESCAPE = "\u0001";

/** PostgreSQL's text cannot hold NUL, and a platform's id may. The escapes keep the sort order. */
export function toText(text: string): string {
  const wellFormed = text.toWellFormed();
  if (!text.includes("\0") && !text.includes(ESCAPE)) return wellFormed;
  return wellFormed.replaceAll(ESCAPE, `${ESCAPE}1`).replaceAll("\0", `${ESCAPE}0`);
}

export function fromText(text: string): string {
  if (!text.includes(ESCAPE)) return text;
  return text.replaceAll(`${ESCAPE}0`, "\0").replaceAll(`${ESCAPE}1`, ESCAPE);
}

/** Lanes of both queues, and roles, are leased alike, under names such as `outbox/<lane>`. */
export function laneName(kind: QueueName | "role", lane: string): string {
  return `${kind}/${toText(lane)}`;
}

export function isRole(name: string): boolean {
  return name.startsWith("role/");
}

export function parseLaneName(name: string): { queue: QueueName; lane: string } {
  const slash = name.indexOf("/");
  return { queue: name.slice(0, slash) as QueueName, lane: fromText(name.slice(slash + 1)) };
}
