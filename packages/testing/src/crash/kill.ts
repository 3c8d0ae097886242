import type { ChannelProbe } from "@sendwell/channel-outbound/proofs";
import { BotKilled } from "./bot-process.ts";
import type { Dice } from "./dice.ts";
import type { Life } from "./life.ts";
import type { Tripwire } from "./protocol.ts";

const MAX_RANDOM_LIFE_MS = 150;
const MAX_STEPS_PASSED = 8;

/**
 * When a kill falls. `unanswered`: the platform has accepted a message and not answered. The four
 * others that are aimed fall on either side of a store commit or a platform call.
 */
export type KillMoment = "random" | "unanswered" | Tripwire;

// The first few make a good short run.
const ROTATION: readonly KillMoment[] = [
  ...(["unanswered", "random", "after_call", "after_commit"] as const),
  ...(["unanswered", "random", "before_call", "before_commit", "random"] as const),
];

export function momentOf(kill: number, probe: ChannelProbe): KillMoment {
  const moment = ROTATION[kill % ROTATION.length] as KillMoment;
  const canHang = probe.faults.includes("accept_then_hang");
  return moment === "unanswered" && !canHang ? "after_call" : moment;
}

/** Keeps the bot working until the moment comes, and kills it. Returns whether it came. */
export async function killAt(
  moment: KillMoment,
  life: Life,
  probe: ChannelProbe,
  dice: Dice,
): Promise<boolean> {
  const skip = dice(MAX_STEPS_PASSED);
  const lifeMs = dice(MAX_RANDOM_LIFE_MS);
  let timer: NodeJS.Timeout | undefined;
  try {
    if (moment === "unanswered") return await hang(life, probe, skip);
    if (moment === "random") timer = setTimeout(() => life.bot.kill(), lifeMs);
    else await life.bot.ask("arm", moment, skip);
    return await life.workUntil(() => false);
  } catch (error) {
    if (error instanceof BotKilled) return true;
    throw error;
  } finally {
    clearTimeout(timer);
    await life.bot.kill();
  }
}

async function hang(life: Life, probe: ChannelProbe, skip: number): Promise<boolean> {
  const before = (await probe.operations()).length;
  await probe.inject({ kind: "accept_then_hang", operation: "send", skip });
  return life.workUntil(async () =>
    (await probe.operations()).slice(before).some(({ fault }) => fault === "accept_then_hang"),
  );
}
