import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { bareSqlite, twoSyncs } from "../limits.ts";
import { compare, type Figures, report } from "../measure.ts";
import type { Score } from "../scorecard.ts";
import { sends, turns } from "../sendwell-subjects.ts";
import { inOwnProcess } from "../stores.ts";
import { longMarkdown, shortMarkdown } from "../texts.ts";
import { chatSdk } from "./chat-sdk.ts";
import { coldImport } from "./cold-import.ts";
import { installPeers, installRedis } from "./install.ts";
import { bullMq } from "./queues.ts";

const BULLMQ = "BullMQ, appendfsync always";
const RECORDED = "BullMQ, waiting for the record";
const KEYED = "BullMQ, random keys";
const CHAT_SDK = "Chat SDK, not stored";
const REPLIES = { "short Markdown": shortMarkdown, "9,000 characters": longMarkdown };

function timeOpenClaw(conversations: number): Figures {
  const script = join(import.meta.dirname, "openclaw.ts");
  const output = execFileSync(process.execPath, [script, String(conversations)], {
    encoding: "utf8",
  });
  return JSON.parse(output.trim().split("\n").at(-1) ?? "");
}

export async function sending(
  conversations: number,
  goal: number,
  openClawGoal?: number,
): Promise<Score[]> {
  const redis = installRedis();
  const random = (): string => randomUUID();
  const oneAtATimeLimit: object = conversations === 1 ? { "two syncs, no database": twoSyncs } : {};
  const figures = await compare(conversations, {
    [BULLMQ]: bullMq(redis, conversations, "sent"),
    [KEYED]: bullMq(redis, conversations, "sent", random),
    [RECORDED]: bullMq(redis, conversations, "recorded"),
    Sendwell: sends(),
    "Sendwell, rising keys": sends({ key: (sequence) => `job-${sequence}` }),
    "Sendwell, random keys": sends({ key: random }),
    "bare SQLite": bareSqlite(),
    "bare SQLite, random keys": bareSqlite(random),
    ...oneAtATimeLimit,
  });
  const openClaw = timeOpenClaw(conversations);
  const title = `Sends, ${conversations} in flight`;
  report<string>(title, { "OpenClaw, not synced": openClaw, ...figures }, BULLMQ);
  const ours = figures.Sendwell;
  const over = (one: Figures, other: Figures): number => one.perSecond / other.perSecond;
  const keyed = (kind: "rising" | "random"): Score => ({
    measure: `${title}, ${kind} keys: BullMQ`,
    ratio: over(figures[`Sendwell, ${kind} keys`], figures[KEYED]),
    goal,
  });
  return [
    { measure: `${title}: BullMQ`, ratio: over(ours, figures[BULLMQ]), goal },
    keyed("rising"),
    keyed("random"),
    { measure: `${title}: ${RECORDED}`, ratio: over(ours, figures[RECORDED]) },
    { measure: `${title}: OpenClaw`, ratio: over(ours, openClaw), goal: openClawGoal },
  ];
}

export async function answering(what: keyof typeof REPLIES, goal: number): Promise<Score> {
  const text = REPLIES[what];
  const figures = await compare(64, { [CHAT_SDK]: chatSdk(text), Sendwell: turns({ text }) });
  report(`Inbound to reply, ${what}, 64 in flight`, figures, CHAT_SDK);
  const ratio = figures.Sendwell.perSecond / figures[CHAT_SDK].perSecond;
  return { measure: `Inbound to reply, ${what}: Chat SDK`, ratio, goal };
}

/** Sendwell, with its defaults, beside the alternatives at their best settings. */
export async function benchPeers(): Promise<Score[]> {
  installPeers();
  // A process for each, because what earlier comparisons leave in V8 slows Chat SDK by up to half.
  const { url } = import.meta;
  return [
    ...(await inOwnProcess(url, sending, 1, 2)),
    ...(await inOwnProcess(url, sending, 64, 5, 100)),
    await inOwnProcess(url, answering, "short Markdown", 2),
    await inOwnProcess(url, answering, "9,000 characters", 4),
    coldImport(),
  ];
}
