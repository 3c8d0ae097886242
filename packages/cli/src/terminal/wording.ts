import type { MessageState, MessageSummary } from "sendwell/inspect";
import type { Style } from "./output.ts";

const AGE_UNITS = [
  ["d", 86_400_000],
  ["h", 3_600_000],
  ["m", 60_000],
] as const;

/** The states that stand out. */
export const STATE_STYLES: Partial<Record<MessageState, Style>> = {
  queued: "cyan",
  held: "yellow",
  failed: "red",
  dead: "red",
  sent: "green",
  done: "green",
};

export function duration(ms: number): string {
  const [unit, size] = AGE_UNITS.find(([, size]) => ms >= size) ?? ["s", 1000];
  return `${Math.max(0, Math.floor(ms / size))}${unit}`;
}

/** Local time, as `2027-01-31 14:00:05.120`. */
export function timestamp(at: number): string {
  const shifted = new Date(at - new Date(at).getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, -1).replace("T", " ");
}

export function digits(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function counted(count: number, noun: string): string {
  return `${digits(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function accountName(name: { channel: string; accountId?: string }): string {
  const { channel, accountId = "default" } = name;
  return accountId === "default" ? channel : `${channel}/${accountId}`;
}

export function whereOf(message: MessageSummary): string {
  const arrow = message.direction === "inbound" ? "←" : "→";
  return `${arrow} ${accountName(message)} ${message.chat}`;
}

export function gistOf({ reason, text }: MessageSummary): string {
  return reason ? `(${reason}) ${text}` : text;
}
