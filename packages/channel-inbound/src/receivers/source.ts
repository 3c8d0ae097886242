import type { InboundEvent } from "@sendwell/core";
import { keepLinks } from "./links.ts";
import type { ReceiverRun } from "./receiver.ts";

/** Runs an adapter's socket once. */
export async function runSource(run: ReceiverRun): Promise<void> {
  const { runtime, account, intake, acks, cursors, control } = run;
  let watermark: Promise<unknown> = Promise.resolve();

  async function record(events: InboundEvent[], cursor: string | undefined): Promise<void> {
    const moved = cursor === undefined ? [] : [cursors.put(account.key, cursor)];
    const recording = intake.record({ events, run: control, alongside: acks.defers ? [] : moved });
    const acked = recording.then((all) =>
      Promise.all(all.map(({ pendingAck }) => pendingAck?.acked)),
    );
    if (acks.defers) {
      // Under the later policies the cursor passes only what has finished, with all before it.
      watermark = Promise.all([watermark, acked]).then(async () => {
        // Once this run has ended, the cursor may be a later run's.
        if (moved.length > 0 && !control.signal.aborted) await runtime.session.commit(moved);
      });
      watermark.catch((error) => control.abort(error));
    }
    await acked;
  }

  const cursor = await cursors.get(account.key);
  control.signal.throwIfAborted();
  await run.receive.start?.({
    ...account.context(control.signal),
    cursor,
    ready: run.up,
    report: runtime.events.report,
    keepLinks: (links) => keepLinks(run, links),
    accept(events, next) {
      const accepted = record(events, next);
      // A failure restarts the source, so an adapter need not await this to be safe.
      accepted.catch(() => {});
      return accepted;
    },
  });
}
