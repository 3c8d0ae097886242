import { setTimeout as sleep } from "node:timers/promises";
import type { TurnContext } from "sendwell";

const PAUSE_MS = 60;

/** Answers a message word by word. Return a model's text stream here instead. */
export async function* answer({ message, signal }: TurnContext): AsyncIterable<string> {
  const question = message.body?.text ?? "something without words";
  const reply = `**You said:** ${question}\n\nKill me in mid-sentence, start me again, and I will finish.`;
  for (const word of reply.split(/(?<= )/)) {
    yield word;
    await sleep(PAUSE_MS, undefined, { signal });
  }
}
