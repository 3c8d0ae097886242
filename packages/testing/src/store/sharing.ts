import { deepEqual, equal, ok, rejects } from "node:assert/strict";
import { add, type Checks, eventually, FINISHED, FIRST, idsOf, LANE, update } from "./trial.ts";

/** What two processes on one store can count on. */
export const sharingChecks: Checks = {
  async "a lane has one holder, and passes on when that one closes"(holder, trial) {
    let changes = 0;
    await holder.commit([add("a")]);
    await holder.take("outbox", LANE, 1);
    const other = await trial.open(() => changes++);
    deepEqual(await other.take("outbox", LANE, 1), []);
    deepEqual(await other.lanes("outbox", "chat/", "", 9), []);
    equal(other.holds("outbox", LANE), false);
    changes = 0;
    await trial.close(holder);
    await eventually("the other session was told", () => changes > 0);
    await eventually("the lane was free", async () => {
      return (await other.lanes("outbox", "chat/", "", 9)).includes(LANE);
    });
    deepEqual(await idsOf(other.take("outbox", LANE, 1)), ["a"]);
  },

  async "a row is never first in a lane that another session holds"(holder, trial) {
    await holder.commit([{ ...add("a"), ifFirst: FIRST }]);
    await holder.commit([{ ...update("a", 0, FINISHED), holding: LANE }]);
    const other = await trial.open();
    deepEqual(await other.commit([{ ...add("b"), ifFirst: FIRST }]), ["done"]);
    deepEqual(await idsOf(holder.take("outbox", LANE, 9)), ["b"]);
  },

  async "a session hears of a row that another adds"(_first, trial) {
    let isTold = false;
    const writer = await trial.open();
    await trial.open((lanes) => {
      isTold ||= lanes?.some(({ lane }) => lane === LANE) ?? true;
    });
    await writer.commit([add("a")]);
    await eventually("the listener was told", () => isTold);
  },

  async "sessions that race for keys and revisions have one winner each"(one, trial) {
    const sessions = [one, await trial.open(), await trial.open()];
    for (let round = 0; round < 20; round++) {
      const key = `k${round}`;
      const added = await Promise.all(
        sessions.map((session, n) => session.commit([add(`${key}-${n}`, { key, lane: `l/${n}` })])),
      );
      deepEqual(added.flat().sort(), ["done", "duplicate", "duplicate"]);
      const id = `${key}-${added.flat().indexOf("done")}`;
      const updated = await Promise.allSettled(
        sessions.map((each) => each.commit([update(id, 0)])),
      );
      equal(updated.filter(({ status }) => status === "fulfilled").length, 1);
    }
  },

  async "a role has one leader, and passes on when that one closes"(leader, trial) {
    const wanted = new AbortController();
    const other = await trial.open();
    await leader.lead("receiver", wanted.signal);
    let reign: AbortSignal | undefined;
    const waiting = other.lead("receiver", wanted.signal).then((signal) => {
      reign = signal;
    });
    const impatient = new AbortController();
    const givenUp = rejects(other.lead("receiver", impatient.signal));
    await other.commit([]);
    impatient.abort();
    await givenUp;
    equal(reign === undefined, true);
    await trial.close(leader);
    await waiting;
    equal(reign?.aborted, false);
    wanted.abort();
    ok(reign?.aborted);
  },
};
