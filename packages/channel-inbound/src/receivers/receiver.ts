import type { MessageReceiveAdapter } from "@sendwell/core";
import {
  type Account,
  EntrySpace,
  type Runtime,
  supervise,
  untilAborted,
} from "@sendwell/core/runtime";
import type { AckBook } from "../intake/acks.ts";
import type { Intake } from "../intake/intake.ts";
import { runPolls } from "./polling.ts";
import { runSource } from "./source.ts";

/** One run of a socket or a poll loop. */
export interface ReceiverRun {
  runtime: Runtime;
  account: Account;
  receive: MessageReceiveAdapter;
  intake: Intake;
  acks: AckBook;
  cursors: EntrySpace<string>;
  /** Aborts when the run must end. */
  control: AbortController;
  up(): void;
}

/** Keeps an account's socket or poll loop running, in one process at a time, until `signal` aborts. */
export async function keepReceiving(
  parts: Pick<ReceiverRun, "runtime" | "account" | "intake" | "acks">,
  signal: AbortSignal,
): Promise<void> {
  const { runtime, account } = parts;
  const { receive } = account.adapter;
  if (!receive?.start && !receive?.poll) return;
  const cursors = new EntrySpace<string>(runtime, "cursors");
  account.receiver = { status: "standby" };
  await supervise({
    clock: runtime.clock,
    signal,
    classify: (error) => account.classify(error),
    changed(health) {
      const { failure } = health;
      account.receiver = health;
      if (failure)
        runtime.events.emit("account.down", { ...account.names, part: "receiver", failure });
    },
    async run(runSignal, up) {
      const change = (): Promise<unknown> =>
        Promise.race([account.changed.wait(), untilAborted(runSignal)]);
      while (account.standsBy && !runSignal.aborted) await change();
      const leading = await runtime.session.lead(`receive:${account.key}`, runSignal);
      account.reception.startedAt = runtime.clock.now();
      if (account.receiver?.status === "standby") account.receiver = { status: "starting" };
      while (account.connection.status !== "up" && !runSignal.aborted) await change();
      const control = new AbortController();
      for (const end of [runSignal, leading, account.connected]) {
        if (end.aborted) return;
        end.addEventListener("abort", () => control.abort(), { signal: control.signal });
      }
      const run = { ...parts, receive, cursors, control, up };
      const ended = untilAborted(control.signal).then(() => control.signal.throwIfAborted());
      await Promise.race([ended, receive.poll ? runPolls(run) : runSource(run)]);
    },
  });
}
