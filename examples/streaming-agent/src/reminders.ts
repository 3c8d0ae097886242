import { type Tool, tool } from "ai";
import type { MessageAction, Reply, TurnContext } from "sendwell";
import { z } from "zod";

const MINUTE_MS = 60_000;

const reminder = z.object({
  text: z.string().min(1).max(200).describe("What to remind the person of"),
  minutes: z.number().int().min(0).max(525_600).describe("How long after the approval"),
});

/** Lets the model ask for a reminder. Only a person's click sets one. */
export function reminderTool({ send }: TurnContext): Tool {
  let proposals = 0;
  return tool({
    description: "Asks the person to approve a reminder. It is not set until they do.",
    inputSchema: reminder,
    async execute({ text, minutes }) {
      // The value stays in the bot's store, so the click carries what was shown, also after a restart.
      const value = JSON.stringify({ text, minutes });
      const buttons = [
        { label: "Approve", id: "approve", value, once: true },
        { label: "Decline", id: "decline", once: true },
      ];
      // With a key, a rerun of the turn does not ask again, however the model words it.
      const { status } = await send(
        { text: `Remind you in ${minutes} min: ${text}?`, format: "plain", buttons },
        { key: `proposal-${++proposals}` },
      );
      return status === "failed" ? "The person could not be asked." : "Waiting for approval.";
    },
  });
}

/** Answers a click on a proposal's button. */
export async function settleReminder({ send }: TurnContext, action: MessageAction): Promise<Reply> {
  if (action.id !== "approve") return "No reminder set.";
  const { text, minutes } = reminder.parse(JSON.parse(action.value ?? ""));
  const sendAt = Date.now() + minutes * MINUTE_MS;
  await send({ text: `Reminder: ${text}`, format: "plain" }, { sendAt, waitMs: 0 });
  return "Reminder set.";
}
