import type { Sendwell } from "sendwell";

const LEAD_MS = 10 * 60_000;

/** Something that a chat wants to be reminded of. */
export interface Meeting {
  title: string;
  startsAt: Date;
}

/** Schedules a reminder ten minutes before each meeting. Calling it again adds only new meetings. */
export async function scheduleReminders(
  bot: Sendwell,
  chat: { channel: string; to: string },
  meetings: readonly Meeting[],
): Promise<void> {
  for (const { title, startsAt } of meetings) {
    await bot.send({
      ...chat,
      text: `Starting soon: ${title}`,
      format: "plain",
      sendAt: startsAt.getTime() - LEAD_MS,
      // A reminder that an outage has delayed past the start is worse than none.
      expiresInMs: LEAD_MS,
      idempotencyKey: `reminder/${chat.to}/${startsAt.toISOString()}/${title}`,
      waitMs: 0,
    });
  }
}
