import { setTimeout as delay } from "node:timers/promises";
import type { QaPlatform } from "@sendwell/qa";
import type { Dice } from "../../../testing/src/crash/dice.ts";
import { type Errand, questionFor } from "../../../testing/src/crash/workload.ts";
import type { Crew } from "./crew.ts";

const PAUSE_MS = 300;
// A chat that is this many parts behind is given no more, so a slow machine builds no endless backlog.
const MAX_BEHIND = 30;
const SEND_PATIENCE_MS = 1000;

export const CHATS = Array.from({ length: 8 }, (_, n) => `chat-${n}`);

/** People who ask, and an application that sends through whichever worker answers. */
export function startTraffic(qa: QaPlatform, crew: Crew, dice: Dice) {
  const errands: Errand[] = [];
  let isOver = false;
  let isAbandoned = false;
  const add = (kind: Errand["kind"], conversation: number) => {
    errands.push({ id: errands.length + 1, kind, conversation, parts: 1 + dice(2) });
    return errands.at(-1);
  };

  // It repeats the key elsewhere while the first worker may still be at it, as after an HTTP timeout.
  const store = async (errand: Errand, to: string) => {
    while (!isAbandoned) {
      const { bot } = [...crew.members][dice(crew.members.size)];
      const isStored = bot.ask("send", errand, { to }).then(
        () => true,
        () => delay(50),
      );
      if (await Promise.race([isStored, delay(SEND_PATIENCE_MS, false, { ref: false })])) return;
    }
  };

  const running = CHATS.map(async (chat, conversation) => {
    let [owed, shown] = [0, 0];
    while (!isOver) {
      await delay(dice(PAUSE_MS));
      if (owed - shown > MAX_BEHIND) shown = qa.messages(chat).length;
      if (owed - shown > MAX_BEHIND) continue;
      const errand = add(dice(2) === 0 ? "reply" : "send", conversation);
      owed += errand.parts;
      if (errand.kind === "reply") qa.say(chat, questionFor(errand));
      else await store(errand, chat);
    }
  });
  return {
    errands,
    async end(options = { abandon: false }) {
      [isOver, isAbandoned] = [true, options.abandon];
      await Promise.all(running);
    },
  };
}
