import type { DeliveryFailure, LinkHealth } from "@sendwell/core";
import { type EntryHost, EntrySpace } from "@sendwell/core/runtime";
import { WHOLE_ACCOUNT } from "../delivery/holds.ts";
import type { Outbox } from "./outbox.ts";

const LOOK_EVERY_MS = 1000;
const LOOKS_PER_REPORT = 10;
const REPORT_TTL_MS = 30_000;

/** The state of one account. */
export interface AccountHealth {
  channel: string;
  accountId: string;
  healthy: boolean;
  /** Why it is not healthy, in a sentence. */
  problem?: string;
  connection: LinkHealth;
  /** Absent when the account has no socket or poll to run. */
  receiver?: LinkHealth;
  /** Why its sends are paused, if they are. */
  paused?: DeliveryFailure;
  /** When this process last took a message in. */
  lastReceivedAt?: number;
}

/** What a running process leaves in the store for inspectors. It lapses if the process dies. */
export interface HealthReport {
  startedAt: number;
  reportedAt: number;
  /** Whether it has a handler. */
  receives: boolean;
  accounts: AccountHealth[];
}

/** The reports of the running processes, one entry for each. */
export function healthReports(host: EntryHost): EntrySpace<HealthReport> {
  return new EntrySpace(host, "health");
}

export function healthOf(outbox: Outbox, isRunning: boolean): AccountHealth[] {
  return outbox.runtime.accounts.map((account) => {
    const { names, connection, receiver, reception } = account;
    const paused = outbox.senderOf(account).holds.pauseOf(WHOLE_ACCOUNT);
    const deafness = reception.problem(receiver);
    const problem = [
      !isRunning && "The bot is not running",
      connection.status === "down" && `Cannot connect: ${connection.failure?.message}`,
      deafness && `Cannot receive: ${deafness}`,
      paused && `Paused: ${paused.message}`,
    ].find((one) => typeof one === "string");
    const { lastReceivedAt } = reception;
    return { ...names, healthy: !problem, problem, connection, receiver, paused, lastReceivedAt };
  });
}

/** Keeps this process's report in the store until it halts. Other processes read it, so the timer is real. */
export function keepReporting(outbox: Outbox, receives: boolean): Promise<void> {
  const { runtime } = outbox;
  const { clock, halted, session } = runtime;
  const reports = healthReports(runtime);
  const [key, startedAt] = [runtime.newId(), clock.now()];
  let reported = "";
  let looks = 0;
  // A store that is down is reported by the work that needs it.
  const ignore = (): void => {};
  const look = async (): Promise<void> => {
    const accounts = healthOf(outbox, true);
    const gist = JSON.stringify(accounts.map((one) => ({ ...one, lastReceivedAt: undefined })));
    if (gist === reported && ++looks < LOOKS_PER_REPORT) return;
    [reported, looks] = [gist, 0];
    const report = { startedAt, reportedAt: clock.now(), receives, accounts };
    await session.commit([reports.put(key, report, REPORT_TTL_MS)]).catch(ignore);
  };
  const timer = setInterval(look, LOOK_EVERY_MS).unref();
  halted.addEventListener("abort", () => {
    clearInterval(timer);
    session.commit([reports.remove(key)]).catch(ignore);
  });
  return look();
}
