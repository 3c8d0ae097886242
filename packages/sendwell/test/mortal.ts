import { watchCalls } from "../../testing/src/crash/watch.ts";

export const hang = () => new Promise(() => {});

/**
 * Stands between one bot and the world, so that it can be cut off as if its process had died: no
 * timer fires and no step begins or answers. `diesAt` is asked on both sides of each step.
 */
export function mortal(clock, diesAt = (_point: string) => false) {
  const death = Promise.withResolvers<void>();
  const timers = new Map<() => void, { background: boolean }>();

  function survives(point) {
    if (!life.isDead && diesAt(point)) life.kill();
    return !life.isDead;
  }

  const life = {
    isDead: false,
    died: death.promise,
    kill() {
      life.isDead = true;
      for (const cancel of timers.keys()) cancel();
      death.resolve();
    },
    /** How many of its timers would keep a process alive. */
    timers: () => [...timers.values()].filter(({ background }) => !background).length,
    clock: {
      now: () => clock.now(),
      after(delayMs, callback, background) {
        if (life.isDead) return () => {};
        const cancel = () => {
          timers.delete(cancel);
          stop();
        };
        const fire = () => {
          cancel();
          callback();
        };
        const stop = clock.after(delayMs, fire, background);
        timers.set(cancel, { background });
        return cancel;
      },
    },
    async step(name, make) {
      if (!survives(`before ${name}`)) return hang();
      const made = make();
      await made.catch(() => {});
      return survives(`after ${name}`) ? made : hang();
    },
    /** A store on a session that outlives the bot. Each commit is a step. */
    store(session, commit = (writes) => session.commit(writes)) {
      const own = {
        commit: (writes) => life.step("commit", () => commit(writes)),
        async close() {},
      };
      return { open: async () => ({ ...session, ...own }) };
    },
    /** The same adapter, with each poll and each call of sending as a step. `onCall` sees the latter begin. */
    channel(adapter, onCall = (_call) => {}) {
      const { receive } = adapter;
      const poll = (...args) => life.step("poll", () => receive.poll(...args));
      const watched = watchCalls(adapter, (call, make) =>
        life.step(call.name, () => {
          onCall(call);
          return make();
        }),
      );
      return receive?.poll ? { ...watched, receive: { ...receive, poll } } : watched;
    },
  };
  return life;
}
