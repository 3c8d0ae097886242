import { isStepCount, type LanguageModel, streamText } from "ai";
import type { MessageHandler, TurnContext } from "sendwell";
import { reminderTool, settleReminder } from "./reminders.ts";

const INSTRUCTIONS =
  "You are a helpful assistant in a chat. Answer briefly, in Markdown. " +
  "You can propose reminders, and the person approves each one with a button.";
const MAX_STEPS = 4;

/** A handler that answers messages with the model, and clicks without it. */
export function agent(model: LanguageModel): MessageHandler {
  return (turn) => {
    const { action, body } = turn.message;
    if (action) return settleReminder(turn, action);
    return body?.text ? answer(model, turn, body.text) : "I can only read text.";
  };
}

async function* answer(
  model: LanguageModel,
  turn: TurnContext,
  question: string,
): AsyncIterable<string> {
  const history = await turn.history();
  let failure: unknown;
  const { textStream } = streamText({
    model,
    instructions: INSTRUCTIONS,
    messages: [...history, { role: "user", content: question }],
    tools: { proposeReminder: reminderTool(turn) },
    stopWhen: isStepCount(MAX_STEPS),
    abortSignal: turn.signal,
    onError({ error }) {
      failure = error;
    },
  });
  yield* textStream;
  // `textStream` can end quietly when the model fails. A throw has the turn tried again.
  if (failure) throw failure;
}
