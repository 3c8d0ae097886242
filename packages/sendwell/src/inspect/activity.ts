import { parseIntent } from "@sendwell/channel-outbound/runtime";
import { idAt, numberOption } from "@sendwell/core/runtime";
import type { Host } from "./host.ts";

const DEFAULT_WINDOW_MS = 30 * 60_000;
const BUCKETS = 30;
const SAMPLE_SIZE = 60;

/** How far back to look. */
export interface ActivityOptions {
  /** It is cut into 30 buckets. Default: 30 min. */
  windowMs?: number;
}

/** The messages that were created in one stretch of time. */
export interface ActivityBucket {
  from: number;
  to: number;
  inbound: number;
  outbound: number;
  /** From when a message was due to its receipt, over the latest 60 of the stretch that are sent. */
  latencyMs?: { p50: number; p95: number };
}

export async function readActivity(
  host: Host,
  options: ActivityOptions,
): Promise<ActivityBucket[]> {
  const windowMs = numberOption("windowMs", options.windowMs, DEFAULT_WINDOW_MS, BUCKETS);
  const stepMs = Math.floor(windowMs / BUCKETS);
  const end = (Math.floor(host.clock.now() / stepMs) + 1) * stepMs;
  const buckets: ActivityBucket[] = [];
  for (let from = end - BUCKETS * stepMs; from < end; from += stepMs) {
    buckets.push(await readBucket(host, from, from + stepMs));
    await new Promise(setImmediate);
  }
  return buckets;
}

async function readBucket({ session }: Host, from: number, to: number): Promise<ActivityBucket> {
  const [after, before] = [idAt(from), idAt(to)];
  const [inbound, outbound, sample] = await Promise.all([
    session.countBetween("inbox", after, before),
    session.countBetween("outbox", after, before),
    session.search({ queue: "outbox", standing: "sent", after, before, limit: SAMPLE_SIZE }),
  ]);
  const latencies = sample
    .map(parseIntent)
    .flatMap(({ body, progress }) => {
      // One that waited for a person says nothing of the platform.
      if (progress.sentAt === undefined || progress.decisions) return [];
      return Math.max(0, progress.sentAt - (progress.expiresAt - body.expiresInMs));
    })
    .sort((one, other) => one - other);
  const quantile = (share: number): number => latencies[Math.floor(latencies.length * share)] ?? 0;
  const latencyMs = latencies.length > 0 ? { p50: quantile(0.5), p95: quantile(0.95) } : undefined;
  return { from, to, inbound, outbound, latencyMs };
}
