import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type RunningPlatform, skippingClock } from "@sendwell/channel-outbound/proofs";
import type { ChannelMessageAdapter } from "@sendwell/core";
import { audit, guaranteeOf } from "./audit.ts";
import { seededDice } from "./dice.ts";
import { SharedTime } from "./life.ts";
import { Load, openConversations } from "./load.ts";
import { type CrashTestOptions, type FixtureSource, loadFixture, wholeNumber } from "./options.ts";
import type { BotSetup } from "./protocol.ts";
import { type CrashReport, CrashTestError, formatCrashReport } from "./report.ts";
import { Run } from "./run.ts";

const MAX_DOWNTIME_MS = 20_000;
// A key that is all a channel has must outlast several kills of one message.
const DOWNTIMES_PER_KEY_WINDOW = 20;

type Settings = CrashTestOptions &
  Required<
    Pick<CrashTestOptions, "kills" | "seed" | "lostResponses" | "conversations" | "patienceMs">
  >;

interface Stage {
  source: FixtureSource;
  platform: RunningPlatform;
  adapter: ChannelMessageAdapter;
  time: SharedTime;
  folder: string;
}

/**
 * Runs a bot on the channel in a process of its own, under load, and kills it with SIGKILL again
 * and again. The platform lives in this process, and what it holds at the end is counted.
 * It gives up by itself on a bot that stalls, so the test needs no timeout.
 * @throws CrashTestError unless the guarantee that the adapter declares has held.
 */
export async function crashTest(options: CrashTestOptions): Promise<CrashReport> {
  const settings = withDefaults(options);
  const { exportName, setup } = options;
  const source = { url: String(options.fixture), exportName, setup };
  const fixture = await loadFixture(source);
  const clock = skippingClock();
  const platform = await fixture.start({ clock });
  const folder = await mkdtemp(join(tmpdir(), "sendwell-crash-"));
  try {
    const adapter = fixture.createAdapter(platform.options);
    return await play(settings, { source, platform, adapter, time: new SharedTime(clock), folder });
  } finally {
    await rm(folder, { recursive: true, force: true });
    await platform.stop();
  }
}

function withDefaults(options: CrashTestOptions): Settings {
  const { SENDWELL_CRASH_KILLS: kills, SENDWELL_CRASH_SEED: seed } = process.env;
  const { lostResponses = 0.05 } = options;
  if (!(lostResponses >= 0 && lostResponses <= 1)) {
    throw new Error(`lostResponses must be a share from 0 to 1, and is ${lostResponses}.`);
  }
  return {
    ...options,
    lostResponses,
    kills: wholeNumber("kills", kills ?? options.kills ?? 4, 1),
    seed: wholeNumber("seed", seed ?? options.seed ?? 1, 0),
    conversations: wholeNumber("conversations", options.conversations ?? 4, 1),
    patienceMs: wholeNumber("patienceMs", options.patienceMs ?? 30_000, 1),
  };
}

async function play(settings: Settings, stage: Stage): Promise<CrashReport> {
  const startedAt = performance.now();
  const { seed, kills, lostResponses, patienceMs, streaming = false } = settings;
  const { platform, adapter, time, folder } = stage;
  const { probe } = platform;
  const setup = botSetup(settings, stage);
  const losesInbound = settings.losesInbound ?? Boolean(probe.webhook && !probe.unacknowledged);
  const conversations = await openConversations(probe, settings.conversations);
  const maxParts = adapter.capabilities.batch === false ? 1 : 3;
  const shape = { receives: setup.receives, losesInbound, streams: streaming !== false, maxParts };
  const load = new Load(probe, conversations, shape, seededDice(seed, "load"));
  const run = new Run({ probe, time, load, patienceMs }, setup, {
    ...{ kills, lostResponses, maxDowntimeMs: maxDowntimeMs(adapter) },
    ...{ cacheFolder: join(folder, "cache"), dice: seededDice(seed, "kills") },
  });
  const testimony = await run.play().finally(() => run.stop());

  const taken = new Set([...load.heard, ...testimony.recorded]);
  const errands = load.errands.filter(
    ({ id, kind }) => kind === "send" || !losesInbound || taken.has(id),
  );
  const guarantee = settings.guarantee ?? guaranteeOf(adapter);
  const targetIds = conversations.map(
    ({ to, threadId }) => adapter.resolveTarget?.(to, threadId).id ?? to,
  );
  const tally = audit({
    ...{ guarantee, errands, testimony, previewed: run.previewed },
    shown: await Promise.all(conversations.map((where) => probe.messages(where))),
    orphanReports: run.orphanTargets.map((id) => targetIds.indexOf(id)),
  });
  const sends = errands.filter(({ kind }) => kind === "send").length;
  const questions = errands.length - sends;
  if (setup.receives && questions === 0) run.stalls.push("no question reached the bot");
  const operations = await probe.operations();
  const report: CrashReport = {
    ...tally,
    ...{ channel: adapter.id, guarantee, streaming: shape.streams, seed, kills: run.kills },
    ...{ sends, questions, missedQuestions: load.errands.length - errands.length },
    violations: [...tally.violations, ...run.stalls],
    lostResponses: operations.filter(({ fault }) => fault?.startsWith("accept_then")).length,
    resumeMs: spread(run.resumeTimesMs),
    elapsedMs: Math.round(performance.now() - startedAt),
  };
  if (report.violations.length > 0) throw new CrashTestError(report, run.botOutput);
  if (process.env.SENDWELL_CRASH_KILLS) process.stdout.write(`${formatCrashReport(report)}\n\n`);
  return report;
}

function botSetup({ store, streaming }: Settings, stage: Stage): BotSetup {
  return {
    fixture: stage.source,
    adapterOptions: stage.platform.options,
    store: store
      ? { url: String(store.module), options: store.options }
      : { path: join(stage.folder, "state.db") },
    live: typeof streaming === "string" ? streaming : undefined,
    receives: Boolean(stage.adapter.receive && stage.platform.probe.say),
  };
}

function maxDowntimeMs({ unknownSend, send }: ChannelMessageAdapter): number {
  const windowMs = send.reconcileUnknownSend ? undefined : unknownSend?.nativeKeyWindowMs;
  if (!windowMs) return MAX_DOWNTIME_MS;
  return Math.min(MAX_DOWNTIME_MS, Math.ceil(windowMs / DOWNTIMES_PER_KEY_WINDOW));
}

function spread(timesMs: number[]): CrashReport["resumeMs"] {
  const sorted = timesMs.toSorted((a, b) => a - b);
  const [median, max] = [sorted[sorted.length >> 1], sorted.at(-1)];
  return median === undefined || max === undefined ? undefined : { median, max };
}
