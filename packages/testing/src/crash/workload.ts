import type { Clock } from "@sendwell/core";
import { sleep } from "@sendwell/core/runtime";
import type { MessageHandler } from "sendwell";

// Every part of every message carries a mark of its own, so the platform's texts can be counted.
const MARK = /\bm(\d+)n(\d+)\b/g;
const QUESTION = /\bq(\d+)(reply|stream)(\d+)\b/;
const STREAM_PAUSE_MS = 700;

/** One message that the bot owes: an answer to a question, whole or streamed, or a keyed send. */
export interface Errand {
  /** Rises in the order in which errands are given. */
  id: number;
  kind: "reply" | "stream" | "send";
  /** An index into the run's conversations. */
  conversation: number;
  parts: number;
}

/** Names one part of one errand. */
export interface Mark {
  errand: number;
  part: number;
}

export function marksIn(text: string): Mark[] {
  return [...text.matchAll(MARK)].map(([, id, part]) => ({
    errand: Number(id),
    part: Number(part),
  }));
}

export function partsOf({ id, parts }: Pick<Errand, "id" | "parts">): string[] {
  return Array.from({ length: parts }, (_, part) => `Part m${id}n${part} ends`);
}

/** What a person says. It tells the bot all that it needs, so the bot keeps nothing in memory. */
export function questionFor({ id, kind, parts }: Errand): string {
  return `Question q${id}${kind}${parts} please`;
}

export function readQuestion(text = ""): Omit<Errand, "conversation"> | undefined {
  const [, id, kind, parts] = QUESTION.exec(text) ?? [];
  if (!kind) return undefined;
  return { id: Number(id), kind: kind as Errand["kind"], parts: Number(parts) };
}

/** Answers questions, and stays silent at anything else. */
export function answerQuestions(clock: Clock): MessageHandler {
  async function* stream(parts: string[], signal: AbortSignal): AsyncIterable<string> {
    for (const [index, part] of parts.entries()) {
      if (index > 0) await sleep(clock, STREAM_PAUSE_MS, signal);
      yield `${part}\n\n`;
    }
  }
  return ({ message, signal }) => {
    const asked = readQuestion(message.body?.text);
    if (!asked) return undefined;
    return asked.kind === "stream" ? stream(partsOf(asked), signal) : partsOf(asked);
  };
}
