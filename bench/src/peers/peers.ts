import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { bareSqlite } from "../bare-sqlite.ts";
import { compare, type Figures, report } from "../measure.ts";
import { sends, turns } from "../sendwell-subjects.ts";
import { longMarkdown, shortMarkdown } from "../texts.ts";
import { chatSdk } from "./chat-sdk.ts";
import { reportColdImport } from "./cold-import.ts";
import { installPeers } from "./install.ts";
import { bullMq } from "./queues.ts";

function timeOpenClaw(conversations: number): Figures {
  const script = join(import.meta.dirname, "openclaw.ts");
  const output = execFileSync(process.execPath, [script, String(conversations)], {
    encoding: "utf8",
  });
  return JSON.parse(output.trim().split("\n").at(-1) ?? "");
}

/** Sendwell, with its defaults, beside the alternatives at their best settings. */
export async function benchPeers(): Promise<void> {
  installPeers();
  for (const conversations of [1, 64]) {
    const figures = await compare(conversations, {
      "BullMQ, appendfsync always": bullMq(conversations),
      Sendwell: sends(),
      "Sendwell, random keys": sends({ key: () => randomUUID() }),
      "bare SQLite": bareSqlite,
    });
    const all = { "OpenClaw, not synced": timeOpenClaw(conversations), ...figures };
    report(`Sends, ${conversations} in flight`, all, "BullMQ, appendfsync always");
  }
  for (const [title, text] of [
    ["short Markdown", shortMarkdown],
    ["9,000 characters of Markdown", longMarkdown],
  ] as const) {
    const figures = await compare(64, {
      "Chat SDK, not stored": chatSdk(text),
      Sendwell: turns({ text }),
    });
    report(`Inbound to reply, ${title}, 64 in flight`, figures, "Chat SDK, not stored");
  }
  reportColdImport();
}
