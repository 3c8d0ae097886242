import { type EntryWrite, type PollPage, SendwellError } from "@sendwell/core";
import { Abortable, sleep } from "@sendwell/core/runtime";
import type { Recorded } from "../intake/intake.ts";
import type { ReceiverRun } from "./receiver.ts";

const POLL_DEADLINE_MS = 120_000;
// While an event is unacknowledged the platform answers at once, so polls are spaced by this.
const UNACKNOWLEDGED_POLL_MS = 500;
// A platform that answers with nothing new, at once, again and again, is not long-polling.
const IDLE_POLL_MS = 1000;
const IDLE_POLLS_UNSPACED = 3;
// On a quiet bot the first answer takes a whole long poll. One that stays open has been accepted.
const ACCEPTED_AFTER_MS = 1000;
// After a failure it has to outlast an attempt to connect, and most turns of a rival poller.
const ACCEPTED_AGAIN_AFTER_MS = 15_000;

/** Polls, one request at a time, until the run ends or a poll fails. */
export async function runPolls(run: ReceiverRun): Promise<void> {
  const { runtime, account, receive, intake, acks, cursors, control } = run;
  const { clock } = runtime;
  let cursor = await cursors.get(account.key);
  let idlePolls = 0;
  let poll: Abortable | undefined;
  control.signal.addEventListener("abort", () => poll?.abort(new Error("Polling has stopped")));
  countSilenceAsUp(run);

  function moveTo(next: string | undefined): EntryWrite[] {
    if (next === cursor) return [];
    return [next === undefined ? cursors.remove(account.key) : cursors.put(account.key, next)];
  }

  while (!control.signal.aborted) {
    const askedAt = clock.now();
    const call = new Abortable();
    poll = call;
    const page = (await call.run(clock, POLL_DEADLINE_MS, () =>
      receive.poll?.(account.context(call.signal), cursor),
    )) as PollPage;
    if (!Array.isArray(page?.events)) {
      const rule = "receive.poll must return { events, cursor }, where events is a list.";
      throw new SendwellError("invalid_adapter", rule);
    }
    const isCatchingUp = page.full && page.cursor !== cursor;
    const recorded = await intake.record({
      events: page.events,
      run: control,
      alongside: acks.defers ? [] : moveTo(page.cursor),
    });
    run.up();
    if (acks.defers) {
      const safe = await watermark(run, page, recorded, cursor);
      // The cursor may be a later run's by now.
      if (control.signal.aborted) return;
      if (safe !== cursor) await runtime.session.commit(moveTo(safe));
      cursor = safe;
    } else {
      cursor = page.cursor;
    }
    const restMs = askedAt + IDLE_POLL_MS - clock.now();
    const isIdle = !isCatchingUp && recorded.every(({ duplicate }) => duplicate);
    idlePolls = isIdle && restMs > 0 ? idlePolls + 1 : 0;
    if (idlePolls > IDLE_POLLS_UNSPACED) await sleep(clock, restMs, control.signal);
  }
}

function countSilenceAsUp({ runtime, account, control, up }: ReceiverRun): void {
  const failure = account.receiver?.failure;
  // The last poll ended without a clear answer, so silence proves nothing.
  if (failure?.certainty === "maybe_sent" || control.signal.aborted) return;
  const waitMs = failure ? ACCEPTED_AGAIN_AFTER_MS : ACCEPTED_AFTER_MS;
  control.signal.addEventListener("abort", runtime.clock.after(waitMs, up, true));
}

/** The furthest cursor that passes only acknowledged events. */
async function watermark(
  run: ReceiverRun,
  page: PollPage,
  recorded: Recorded[],
  cursor: string | undefined,
): Promise<string | undefined> {
  // A full page would hide newer events behind one slow turn.
  if (page.full) return page.cursor;
  const allAcked = Promise.all(recorded.map(({ pendingAck }) => pendingAck?.acked));
  await new Abortable()
    .run(run.runtime.clock, UNACKNOWLEDGED_POLL_MS, () => allAcked)
    .catch(() => {});
  const firstOpen = recorded.findIndex(
    ({ pendingAck }) => pendingAck && pendingAck.context.ackState !== "acked",
  );
  if (firstOpen < 0) return page.cursor;
  const passed = page.events
    .slice(0, firstOpen)
    .flatMap((event) => (event as { cursor?: string } | null)?.cursor || []);
  return passed.at(-1) ?? cursor;
}
