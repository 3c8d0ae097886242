import { createSendwell } from "sendwell";
import { watchCalls, watchCommits } from "../../../testing/src/crash/watch.ts";
import { answerQuestions } from "../../../testing/src/crash/workload.ts";

const never = () => new Promise(() => {});

/**
 * A bot that can die inside this process. `diesAt` is asked on both sides of each store commit and
 * platform call. From its first yes, nothing that the bot does reaches the store or the platform.
 */
export function mortalBot({ platform, session, clock, options, diesAt, onPreview }) {
  const death = Promise.withResolvers();
  const timers = new Set();
  let isDead = false;

  function survives(point) {
    if (!isDead && diesAt(point)) {
      isDead = true;
      for (const cancel of timers) cancel();
      // Only to free its long poll and its listeners. All that a stop would store is cut off.
      setImmediate(() => bot.stop({ drainMs: 0 }).catch(() => {}));
      death.resolve();
    }
    return !isDead;
  }

  async function step(name, make) {
    if (!survives(`before ${name}`)) return never();
    const made = make();
    await made.catch(() => {});
    return survives(`after ${name}`) ? made : never();
  }

  const ownClock = {
    now: clock.now,
    after(...timer) {
      const cancel = isDead ? () => {} : clock.after(...timer);
      timers.add(cancel);
      return cancel;
    },
  };
  const adapter = watchCalls(platform.channel(), ({ name, previewOf }, make) =>
    step(name, () => {
      if (previewOf !== undefined) onPreview(previewOf);
      return make();
    }),
  );
  const { poll } = adapter.receive;
  if (poll) adapter.receive = { poll: (...args) => step("poll", () => poll(...args)) };
  const lastingStore = { open: async () => ({ ...session, close: async () => {} }) };

  const bot = createSendwell({
    ...options,
    channels: [adapter],
    store: watchCommits(
      lastingStore,
      (_, make) => step("commit", make),
      () => {},
    ),
    clock: ownClock,
    logger: false,
    onMessage: answerQuestions(ownClock),
  });
  return {
    bot,
    died: death.promise,
    get isDead() {
      return isDead;
    },
    /** A webhook whose connection is cut by the death. */
    fetch: (request) =>
      Promise.race([bot.fetch(request), death.promise.then(() => Response.error())]),
  };
}
