import { type Command, InvalidArgumentError } from "commander";
import {
  type AccountName,
  MESSAGE_STATES,
  type MessageFilter,
  type MessageState,
} from "sendwell/inspect";

const UNITS_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

/** The options that every command takes. */
export interface GlobalOptions {
  store?: string;
  schema?: string;
  config?: string;
  json?: boolean;
}

/** The options that `withFilter` adds. */
export interface FilterOptions extends Pick<MessageFilter, "chat" | "reason" | "since" | "until"> {
  state?: MessageState[];
  channel?: AccountName;
  inbound?: boolean;
  outbound?: boolean;
}

export function parseDuration(text: string): number {
  const [, amount, unit = "ms"] = /^(\d+(?:\.\d+)?) ?(ms|s|m|h|d)$|^0$/.exec(text.trim()) ?? [];
  if (text.trim() === "0") return 0;
  if (amount) return Math.round(Number(amount) * (UNITS_MS[unit] as number));
  throw new InvalidArgumentError("Give a duration, such as 30s, 15m, 2h or 7d.");
}

/** An ISO date or time, in local time unless it says otherwise, or a duration that counts back. */
function parseTime(text: string): number {
  const given = text.trim();
  if (!/^\d{4}-\d\d-\d\d/.test(given)) return Math.max(0, Date.now() - parseDuration(given));
  const time = Date.parse(given.length === 10 ? `${given}T00:00` : given);
  if (time >= 0) return time;
  throw new InvalidArgumentError("Give a time such as 2027-01-31T14:00, or a duration such as 2h.");
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

export function parseAccount(text: string): AccountName {
  const [channel, accountId, ...rest] = text.trim().split("/");
  if (channel && accountId !== "" && rest.length === 0) return { channel, accountId };
  throw new InvalidArgumentError("Give a channel, such as telegram, or telegram/ACCOUNT.");
}

function parseStates(text: string, earlier: MessageState[] = []): MessageState[] {
  const states = text.split(",").map((state) => state.trim().toLowerCase() as MessageState);
  if (states.every((state) => MESSAGE_STATES.includes(state))) return [...earlier, ...states];
  throw new InvalidArgumentError(`The states are: ${MESSAGE_STATES.join(", ")}.`);
}

export function withFilter(command: Command, { times = true } = {}): Command {
  command
    .option("-s, --state <states>", `any of: ${MESSAGE_STATES.join(", ")}`, parseStates)
    .option("-c, --channel <channel>", "a channel, or channel/account", parseAccount)
    .option("--chat <id>", "one conversation, with its threads")
    .option("--inbound", "only received messages")
    .option("--outbound", "only the bot's messages")
    .option("--reason <text>", "only those whose reason holds this");
  if (!times) return command;
  return command
    .option("--since <time>", "created since a time, or a duration ago such as 2h", parseTime)
    .option("--until <time>", "created before a time, or a duration ago", parseTime);
}

export function filterOf(options: FilterOptions): MessageFilter {
  const { state, channel, chat, reason, since, until, inbound, outbound } = options;
  const direction = inbound === outbound ? undefined : inbound ? "inbound" : "outbound";
  return { state, ...channel, chat, reason, since, until, direction };
}
