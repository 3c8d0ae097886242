import {
  type HealthReport,
  healthReports,
  storedPauses,
  storedWaits,
  WHOLE_ACCOUNT,
} from "@sendwell/channel-outbound/runtime";
import type { QueueName, RowTally } from "@sendwell/core";
import { namesOf, numberOption, timeOf } from "@sendwell/core/runtime";
import { accountsOf } from "./filter.ts";
import type { Host } from "./host.ts";
import { type MessageState, stateOfStanding } from "./states.ts";

/** How many messages are in one state. */
export interface StateCount {
  count: number;
  /** When the oldest was created. Absent for `sent`, `done` and `dropped`. */
  oldestAt?: number;
}

/** One account's health and counts. */
export interface AccountStatus {
  channel: string;
  accountId: string;
  /** Whether any process has reported on it in the last 30 s. */
  running: boolean;
  /** What keeps it from sending or receiving, a sentence each. Empty when it is healthy. */
  problems: string[];
  /** Without `chat`, the whole account is paused. */
  pauses: { chat?: string; reason: string }[];
  /** Until when the platform has told the whole account to wait. */
  rateLimitedUntil?: number;
  /** When a running process last took a message in. */
  lastReceivedAt?: number;
  outbound: Partial<Record<MessageState, StateCount>>;
  inbound: Partial<Record<MessageState, StateCount>>;
}

/** A whole store at one moment. */
export interface StoreStatus {
  /** Where the store is, without any credential. */
  store: string;
  at: number;
  /** Whether some account has a problem, a held message or a dead letter. */
  needsAttention: boolean;
  accounts: AccountStatus[];
}

/** What counts as a problem. */
export interface StatusOptions {
  /** A running bot that has received nothing for this long. It catches a webhook that is never called. Default: off. */
  maxSilenceMs?: number;
}

export async function readStatus(host: Host, options: StatusOptions): Promise<StoreStatus> {
  const { session, clock } = host;
  const maxSilenceMs = numberOption("maxSilenceMs", options.maxSilenceMs, Infinity, 1);
  const [keys, reports, outbox, inbox] = await Promise.all([
    accountsOf(host),
    healthReports(host).list(),
    session.tally("outbox"),
    session.tally("inbox"),
  ]);
  const accounts = await Promise.all(
    keys.map((key) => {
      const counts = {
        outbound: countsOf("outbox", outbox, key),
        inbound: countsOf("inbox", inbox, key),
      };
      return accountStatus(host, key, counts, [...reports.values()], maxSilenceMs);
    }),
  );
  const needsAttention = accounts.some(
    ({ problems, outbound, inbound }) => problems.length > 0 || outbound.held || inbound.dead,
  );
  return { store: session.location, at: clock.now(), needsAttention, accounts };
}

function countsOf(queue: QueueName, tallies: RowTally[], key: string): AccountStatus["outbound"] {
  return Object.fromEntries(
    tallies
      .filter(({ account }) => account === key)
      .map(({ standing, count, oldestId }) => [
        stateOfStanding(queue, standing),
        { count, oldestAt: oldestId ? timeOf(oldestId) : undefined },
      ]),
  );
}

async function accountStatus(
  host: Host,
  key: string,
  counts: Pick<AccountStatus, "outbound" | "inbound">,
  reports: HealthReport[],
  maxSilenceMs: number,
): Promise<AccountStatus> {
  const processes = reports.flatMap((report) =>
    report.accounts
      .filter(({ channel, accountId }) => `${channel}/${accountId}` === key)
      .map((health) => ({ ...report, ...health })),
  );
  const running = processes.length > 0;
  const receivers = processes.filter(({ receives }) => receives);
  const [stored, rateLimitedUntil] = await Promise.all([
    storedPauses(host, key).list(),
    storedWaits(host, key).get(WHOLE_ACCOUNT),
  ]);
  // Only a running bot can tell that the credential which was refused has been replaced.
  const isOutlived = running && processes.every(({ paused }) => !paused);
  const pauses = [...stored]
    .filter(([scope, { credential }]) => !(scope === WHOLE_ACCOUNT && credential && isOutlived))
    .map(([scope, { failure }]) => ({ chat: scope || undefined, reason: failure.message }));
  const lastReceivedAt = Math.max(0, ...receivers.map((one) => one.lastReceivedAt ?? 0));
  const quietSince = Math.max(lastReceivedAt, Math.min(...receivers.map((one) => one.startedAt)));

  const hasReceived = Object.keys(counts.inbound).length > 0;
  const hasWork = counts.outbound.queued !== undefined || counts.outbound.scheduled !== undefined;
  const problems = [
    !running && (hasReceived || hasWork) && "No bot is running",
    running &&
      hasReceived &&
      receivers.length === 0 &&
      "Cannot receive: no running bot has a handler",
    // A pause is told from the store, which knows of it sooner than a report does.
    ...processes.map(
      ({ problem, paused }) => !problem?.endsWith(`Paused: ${paused?.message}`) && problem,
    ),
    ...pauses.map(({ chat, reason }) => `Paused${chat ? ` for chat ${chat}` : ""}: ${reason}`),
    host.clock.now() - quietSince > maxSilenceMs && "Nothing has been received for too long",
  ].filter((problem) => typeof problem === "string");
  return {
    ...namesOf(key),
    running,
    problems: [...new Set(problems)],
    pauses,
    rateLimitedUntil,
    lastReceivedAt: lastReceivedAt || undefined,
    ...counts,
  };
}
