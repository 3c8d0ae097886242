import { StatementSync } from "node:sqlite";
import { compare, report } from "../measure.ts";
import { sends, turns } from "../sendwell-subjects.ts";
import { webhooks } from "./webhooks.ts";

const ADDED_MS = 5;

/** Makes each commit block for longer, as a sync to an ordinary disk does. Returns the undoing. */
function slowDownCommits(): () => void {
  const { run } = StatementSync.prototype;
  const never = new Int32Array(new SharedArrayBuffer(4));
  StatementSync.prototype.run = function (this: StatementSync, ...values: unknown[]) {
    if (values.length === 0 && this.sourceSQL === "COMMIT") Atomics.wait(never, 0, 0, ADDED_MS);
    return Reflect.apply(run, this, values);
  };
  return () => {
    StatementSync.prototype.run = run;
  };
}

export async function benchSlowDisk(): Promise<void> {
  const restore = slowDownCommits();
  for (const conversations of [1, 8, 64, 256]) {
    const figures = await compare(conversations, {
      "bot.send": sends(),
      "inbound to reply": turns(),
      "webhook over HTTP": webhooks(),
    });
    report(`${ADDED_MS} ms added to each commit, ${conversations} in flight`, figures, "bot.send");
  }
  restore();
}
