import { SendwellError } from "sendwell";

const never = () => new Promise(() => {});

/**
 * Stands between one bot and the world, so that it can be cut off as if its process had died.
 * A step is the moment before or after a store write or a call to the platform.
 */
export function mortal(clock, session) {
  const timers = new Set<() => void>();
  const life = {
    isDead: false,
    steps: 0,
    dieAtStep: Number.POSITIVE_INFINITY,
    /** While set, the store refuses every write with this code. */
    storeFault: undefined as string | undefined,
    kill() {
      life.isDead = true;
      for (const cancel of timers) cancel();
    },
    /** How many of its timers would keep a process alive. */
    timers: () => timers.size,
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
          if (!life.isDead) callback();
        };
        const stop = clock.after(delayMs, fire, background);
        if (!background) timers.add(cancel);
        return cancel;
      },
    },
    store: { open: async () => ({ ...session, commit: cuttable(commit), close: async () => {} }) },
    channel(adapter) {
      const { send, live, receive } = adapter;
      return {
        ...adapter,
        send: cut(send, ["send", "edit", "delete", "reconcileUnknownSend"]),
        live: live && { ...live, native: cut(live.native, ["start", "update"]) },
        receive: receive && cut(receive, ["poll"], false),
      };
    },
  };

  async function commit(writes) {
    if (life.storeFault) throw new SendwellError(life.storeFault, "The store refused the write.");
    return session.commit(writes);
  }

  function survives(counts) {
    if (counts && ++life.steps >= life.dieAtStep) life.kill();
    return !life.isDead;
  }

  function cuttable(call, counts = true) {
    return async (...args) => {
      if (!survives(counts)) return never();
      const outcome = call(...args);
      await outcome.catch(() => {});
      return survives(counts) ? outcome : never();
    };
  }

  function cut(functions, names, counts = true) {
    const present = names.filter((name) => functions?.[name]);
    const wrapped = present.map((name) => [name, cuttable(functions[name], counts)]);
    return functions && { ...functions, ...Object.fromEntries(wrapped) };
  }

  return life;
}
