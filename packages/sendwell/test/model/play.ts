import { qaPlatform } from "@sendwell/qa";
import { manualClock } from "@sendwell/testing";
import { sqliteStore } from "sendwell";
import { audit, guaranteeOf } from "../../../testing/src/crash/audit.ts";
import { backlogOf, testify } from "../../../testing/src/crash/testimony.ts";
import { partsOf, questionFor } from "../../../testing/src/crash/workload.ts";
import { mortalBot } from "./mortal-bot.ts";

const CHATS = ["chat-1", "group-2"];

/**
 * Plays a story to its end. The first life dies at its point number `crashAt`, and the second at
 * `story.crashesAgainAt`. Gives the tally, and the points at which a life did die.
 */
export async function play(mode, story, crashAt) {
  const clock = manualClock();
  const platform = qaPlatform({ ...mode, receive: story.receive, clock });
  const session = await sqliteStore({ path: ":memory:" }).open({ changed() {} });
  const errands = story.errands.map((errand, index) => ({ ...errand, id: index + 1 }));
  const fates = [crashAt, story.crashesAgainAt];
  const crashes = [];
  const previewed = new Set();
  const orphanReports = [];
  const unstored = new Set();
  let running;

  function submit(errand) {
    const life = running;
    const request = { channel: "qa", to: CHATS[errand.conversation], payloads: partsOf(errand) };
    unstored.add(errand);
    life?.bot.send({ ...request, idempotencyKey: `errand-${errand.id}`, waitMs: 0 }).then(
      () => life.isDead || unstored.delete(errand),
      (error) => life.isDead || Promise.reject(error),
    );
  }

  async function boot() {
    let pointsLeft = fates.shift();
    const life = mortalBot({
      ...{ platform, session, clock },
      options: { ackPolicy: story.ackPolicy, live: story.live },
      onPreview: (errand) => previewed.add(errand),
      diesAt(point) {
        if (pointsLeft === undefined || pointsLeft-- > 0) return false;
        crashes.push(point);
        running = undefined;
        clock.after(story.downtimeMs, boot);
        return true;
      },
    });
    life.bot.on("preview.orphaned", ({ target }) => {
      if (!life.isDead) orphanReports.push(CHATS.indexOf(target.id));
    });
    await life.bot.start();
    if (life.isDead) return;
    running = life;
    platform.probe.webhook?.deliverTo({ url: "http://127.0.0.1/qa/default", fetch: life.fetch });
    for (const errand of unstored) submit(errand);
  }

  for (const fault of story.faults) await platform.probe.inject(fault);
  void boot();
  for (const errand of errands) {
    await clock.advance(errand.afterMs);
    if (errand.kind === "send") submit(errand);
    else platform.say(CHATS[errand.conversation], questionFor(errand));
  }
  await clock.until(
    async () =>
      running && unstored.size + platform.unacknowledged() + (await backlogOf(session)) === 0,
  );

  const { bot } = running;
  const tally = audit({
    ...{ errands, previewed, orphanReports },
    guarantee: guaranteeOf(platform.channel()),
    shown: CHATS.map((chat) => platform.messages(chat)),
    testimony: await testify(bot, session),
  });
  const played = { tally, crashes: [...crashes] };
  void bot.stop({ drainMs: 0 });
  await clock.settle();
  await Promise.all([platform.stop(), session.close()]);
  return played;
}
