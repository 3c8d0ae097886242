import { healthReports, Moves } from "@sendwell/channel-outbound/runtime";
import { type RowSearch, SendwellError } from "@sendwell/core";
import { choiceOption, idAt, namesOf, numberOption } from "@sendwell/core/runtime";
import type { Host } from "./host.ts";
import { DIRECTIONS, MESSAGE_STATES, type MessageState, QUEUES, STANDINGS } from "./states.ts";

/** Names an account. Without `accountId`, it is every account of the channel. */
export interface AccountName {
  channel: string;
  accountId?: string;
}

/** Names one chat, with all its threads. */
export interface ConversationName extends AccountName {
  /** The platform's id for it, as lists show it. */
  chat: string | number;
}

/** Chooses messages. A message must match every field that is given. */
export interface MessageFilter extends Partial<ConversationName> {
  state?: MessageState | readonly MessageState[];
  direction?: "inbound" | "outbound";
  /** Only those whose reason holds this text, in any case. */
  reason?: string;
  /** Only those created from this time on, or before that one. */
  since?: number;
  until?: number;
}

const FIELDS = ["state", "direction", "channel", "accountId", "chat", "reason", "since", "until"];

/** One search of the store. A filter needs one for each state. */
export type Search = Omit<RowSearch, "limit">;

export async function searchesOf(host: Host, filter: MessageFilter): Promise<Search[]> {
  // A misspelt field must not widen a bulk action to every message.
  const stranger = Object.keys(filter).find((field) => !FIELDS.includes(field));
  if (stranger) {
    const message = `A filter has no field "${stranger}". It has: ${FIELDS.join(", ")}.`;
    throw new SendwellError("invalid_option", message);
  }
  const { state, since, until } = filter;
  const direction = choiceOption("direction", filter.direction, ["inbound", "outbound"]);
  const states = state === undefined ? undefined : [...new Set([state].flat())];
  for (const one of states ?? []) choiceOption("state", one, MESSAGE_STATES);
  const common = {
    under: await lanesOf(host, filter),
    after: idAt(numberOption("since", since, 0)),
    before: until === undefined ? undefined : idAt(numberOption("until", until, 0)),
  };
  const queues = QUEUES.filter((queue) => !direction || DIRECTIONS[queue] === direction);
  if (!states) return [{ ...common, queue: direction && queues[0] }];
  return states.flatMap((one) => {
    const [queue, other] = queues.filter((queue) => STANDINGS[queue][one]);
    if (!queue) return [];
    return { ...common, queue: other ? undefined : queue, standing: STANDINGS[queue][one] };
  });
}

async function lanesOf(host: Host, filter: MessageFilter): Promise<string[] | undefined> {
  const { channel, accountId, chat } = filter;
  if (channel === undefined && accountId === undefined && chat === undefined) return undefined;
  const accounts = await accountsOf(host, filter);
  if (chat === undefined) return accounts;
  const target = { kind: "direct", id: String(chat).trim() } as const;
  const moves = await Promise.all(accounts.map((key) => movesOf(host, key)));
  return moves.flatMap((ofAccount) => ofAccount.lanesOf(target));
}

export async function movesOf(host: Host, key: string): Promise<Moves> {
  const moves = new Moves(host, { key });
  await moves.load();
  return moves;
}

/** The keys of the accounts that have messages or are running. Throws if a name matches none. */
export async function accountsOf(host: Host, name: Partial<AccountName> = {}): Promise<string[]> {
  const [stored, reports] = await Promise.all([
    host.session.accounts(),
    healthReports(host).list(),
  ]);
  const running = [...reports.values()].flatMap(({ accounts }) =>
    accounts.map(({ channel, accountId }) => `${channel}/${accountId}`),
  );
  const known = [...new Set([...stored, ...running])].sort();
  if (name.channel === undefined && name.accountId === undefined) return known;
  const found = known.filter((key) => {
    const { channel, accountId } = namesOf(key);
    return channel === (name.channel ?? channel) && accountId === (name.accountId ?? accountId);
  });
  if (found.length > 0) return found;
  const wanted = [name.channel ?? "*", name.accountId ?? []].flat().join("/");
  throw new SendwellError(
    "unknown_channel",
    `This store knows no channel "${wanted}". It knows: ${known.join(", ") || "none"}.`,
  );
}
