import type { SourceLink } from "@sendwell/core";
import { supervise } from "@sendwell/core/runtime";
import type { ReceiverRun } from "./receiver.ts";

/** Supervises each of a source's links by itself, until the run ends or all of them are down. */
export function keepLinks(run: ReceiverRun, links: readonly SourceLink[]): Promise<void> {
  const { runtime, account, control } = run;
  const down = new Set<number>();
  return new Promise((resolve, reject) => {
    const supervised = links.map((link, index) => {
      let lastError: unknown;
      return supervise({
        clock: runtime.clock,
        signal: control.signal,
        run: (signal, ready) => link({ ...account.context(signal), ready }),
        classify(error) {
          lastError = error;
          return account.classify(error);
        },
        changed({ status }) {
          if (status === "up") {
            down.delete(index);
            run.up();
          } else if (!down.has(index)) {
            down.add(index);
            if (down.size === links.length) reject(lastError);
            else runtime.events.report(lastError);
          }
        },
      });
    });
    Promise.all(supervised).then(() => resolve(), reject);
  });
}
