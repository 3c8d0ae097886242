import type { Lifecycle } from "@sendwell/channel-outbound/runtime";

const NEVER_STARTED = "The bot has onMessage, but was never started. Add: await bot.start()";

// One listener serves them all, because Node warns of a leak at the eleventh.
const unstarted = new Set<Lifecycle>();

/**
 * Says so if the process runs out of work before the bot is started. A bot with a webhook is left
 * alone: a serverless host or a build may load it and never call it.
 */
export function warnIfNeverStarted(life: Lifecycle): void {
  const receivers = life.outbox.runtime.accounts.map(({ adapter }) => adapter.receive);
  if (receivers.some((one) => one?.webhook) || !receivers.some((one) => one?.poll ?? one?.start)) {
    return;
  }
  if (unstarted.size === 0) process.on("beforeExit", warn);
  unstarted.add(life);
  life.onUse = () => forget(life);
}

function forget(life: Lifecycle): void {
  if (unstarted.delete(life) && unstarted.size === 0) process.off("beforeExit", warn);
}

function warn(): void {
  for (const life of unstarted) {
    forget(life);
    life.outbox.runtime.events.report(NEVER_STARTED);
  }
}
