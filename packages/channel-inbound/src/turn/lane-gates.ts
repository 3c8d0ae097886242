import type { DropReason, EntryWrite } from "@sendwell/core";
import { EntrySpace } from "@sendwell/core/runtime";
import type { InboxEvent } from "../event.ts";
import type { InboxParts } from "../intake/intake.ts";

const CLICK_TTL_MS = 365 * 24 * 3_600_000;

/** Whether an event must pass `passLaneGates`. */
export function hasLaneGates(parts: InboxParts, event: InboxEvent): boolean {
  return parts.settings.allowBots || event.body.message.action !== undefined;
}

/**
 * The gates that depend on earlier turns, and so are passed in the lane's order. The writes go into
 * the commit that begins the first attempt.
 */
export async function passLaneGates(
  parts: InboxParts,
  event: InboxEvent,
): Promise<{ reason?: DropReason; writes: EntryWrite[] }> {
  const { outbox, sender, settings } = parts;
  const { onceKey, typedChoice, message } = event.body;
  const writes: EntryWrite[] = [];
  if (onceKey) {
    const clicks = new EntrySpace<string>(sender.runtime, "clicked");
    if (await clicks.get(onceKey)) return { reason: "already_clicked", writes };
    writes.push(clicks.put(onceKey, event.id, CLICK_TTL_MS));
  }
  if (typedChoice) writes.push(outbox.buttons.closeTypedChoices(event.lane));
  if (!settings.allowBots) return { writes };

  // Counted by chat, so that two bots cannot keep going by opening threads.
  const chat = sender.moves.laneOf({ kind: message.target.kind, id: message.target.id });
  const botTurns = new EntrySpace<number>(sender.runtime, "bot-turns");
  const run = (await botTurns.get(chat)) ?? 0;
  if (!message.sender?.isBot)
    return { writes: run > 0 ? [...writes, botTurns.remove(chat)] : writes };
  if (run >= settings.maxBotTurns) return { reason: "bot_loop", writes };
  return { writes: [...writes, botTurns.put(chat, run + 1, sender.runtime.retentionMs)] };
}
