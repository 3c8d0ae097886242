import { randomUUID } from "node:crypto";
import { bareSqlite } from "./limits.ts";
import { compare, report } from "./measure.ts";
import { sends, turns } from "./sendwell-subjects.ts";
import { shortMarkdown } from "./texts.ts";

/** `bot.send` and inbound-to-reply, beside bare SQLite. */
export async function benchCore(): Promise<void> {
  for (const conversations of [1, 64]) {
    const figures = await compare(conversations, {
      "bare SQLite": bareSqlite(),
      "bot.send": sends(),
      "bot.send, random keys": sends({ key: () => randomUUID() }),
      "inbound to reply, short Markdown": turns({ text: shortMarkdown }),
    });
    report(`${conversations} in flight, as a multiple of bare SQLite`, figures, "bare SQLite");
  }
}
