import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as delay } from "node:timers/promises";
import { DEFAULT_RETENTION_MS } from "@sendwell/core/runtime";
import type { OpenSubject, Subject } from "../measure.ts";
import { plainText } from "../texts.ts";
import { loadPeer } from "./install.ts";

// A producer enqueues one message and waits until a worker has it. The clock stops when the queue
// shows all complete. Unlike Sendwell, none of these keeps a conversation's order.

const JOBS_PER_WORKER = 4;

interface Job {
  sequence: number;
  to: number;
  text: string;
}

interface Closable {
  close(): Promise<void>;
}

/** Pairs each producer with the worker that gets its job. */
function handOver(
  enqueue: (job: Job) => Promise<unknown>,
): Pick<Subject, "run"> & { sent(job: Job): void } {
  const waiting = new Map<number, () => void>();
  return {
    run: (to, sequence) =>
      new Promise<void>((resolve, reject) => {
        waiting.set(sequence, resolve);
        enqueue({ sequence, to, text: plainText(sequence) }).catch(reject);
      }),
    sent({ sequence }) {
      waiting.get(sequence)?.();
      waiting.delete(sequence);
    },
  };
}

async function until(isDone: () => Promise<boolean>): Promise<void> {
  while (!(await isDone())) await delay(1);
}

async function startRedis(
  program: string,
  folder: string,
): Promise<{ path: string; stop(): Promise<unknown> }> {
  const path = join(folder, "redis.sock");
  const settings = [
    "--port",
    "0",
    "--unixsocket",
    path,
    "--save",
    "",
    "--appendonly",
    "yes",
    "--appendfsync",
    "always",
  ];
  const server = spawn(program, settings, { cwd: folder });
  await once(server, "spawn");
  for await (const line of createInterface(server.stdout)) if (/ready to accept/i.test(line)) break;
  server.stdout.resume();
  return { path, stop: () => Promise.all([once(server, "exit"), server.kill()]) };
}

interface BullMq {
  Queue: new (
    name: string,
    options: object,
  ) => Closable & {
    add(name: string, job: Job, options: object): Promise<unknown>;
    getJobCountByTypes(...types: string[]): Promise<number>;
  };
  Worker: new (
    name: string,
    work: (job: { data: Job }) => Promise<void>,
    options: object,
  ) => Closable & { on(event: "completed", listener: (job: { data: Job }) => void): unknown };
}

/** With `recorded`, a producer waits as the caller of `bot.send` does: until the outcome is on disk. */
export function bullMq(
  redisServer: string,
  concurrency: number,
  waitsUntil: "sent" | "recorded",
  key?: (sequence: number) => string,
): OpenSubject {
  return async (folder) => {
    const { Queue, Worker } = await loadPeer<BullMq>("bullmq");
    const redis = await startRedis(redisServer, folder);
    const connection = { path: redis.path };
    const queue = new Queue("sends", { connection });
    const { run, sent } = handOver((job) => {
      const deduplication = key && { id: key(job.sequence), ttl: DEFAULT_RETENTION_MS };
      return queue.add("send", job, { removeOnComplete: true, deduplication });
    });
    const work = async ({ data }: { data: Job }): Promise<void> => {
      if (waitsUntil === "sent") sent(data);
    };
    // A worker fetches one job at a time, so several small ones are up to three times as fast as one.
    const each = Math.min(concurrency, JOBS_PER_WORKER);
    const workers = Array.from({ length: concurrency / each }, () => {
      const worker = new Worker("sends", work, { connection, concurrency: each });
      if (waitsUntil === "recorded") worker.on("completed", ({ data }) => sent(data));
      return worker;
    });
    return {
      run,
      settle: () => until(async () => (await queue.getJobCountByTypes("waiting", "active")) === 0),
      async close() {
        await Promise.all(workers.map((worker) => worker.close()));
        await queue.close();
        await redis.stop();
      },
    };
  };
}

interface GraphileWorker {
  Logger: new (factory: () => () => void) => object;
  run(
    options: object,
  ): Promise<{ addJob(name: string, job: Job): Promise<unknown>; stop(): Promise<void> }>;
}

interface Pg {
  default: {
    Pool: new (
      options: object,
    ) => { query(sql: string): Promise<{ rowCount: number }>; end(): Promise<void> };
  };
}

export function graphileWorker(url: string, concurrency: number): OpenSubject {
  return async () => {
    const graphile = await loadPeer<GraphileWorker>("graphile-worker");
    const watcher = new (await loadPeer<Pg>("pg")).default.Pool({ connectionString: url });
    const { run, sent } = handOver((job) => runner.addJob("send", job));
    const batching = {
      localQueue: { size: concurrency + 1 },
      completeJobBatchDelay: 0,
      failJobBatchDelay: 0,
    };
    const runner = await graphile.run({
      connectionString: url,
      concurrency,
      noHandleSignals: true,
      logger: new graphile.Logger(() => () => {}),
      taskList: { send: sent },
      preset: { worker: batching },
    });
    return {
      run,
      settle: () =>
        until(
          async () =>
            (await watcher.query("SELECT 1 FROM graphile_worker.jobs LIMIT 1")).rowCount === 0,
        ),
      close: () => Promise.all([runner.stop(), watcher.end()]),
    };
  };
}

interface PgBoss {
  PgBoss: new (
    options: object,
  ) => {
    start(): Promise<unknown>;
    createQueue(name: string, options: object): Promise<unknown>;
    send(name: string, job: Job): Promise<unknown>;
    work(
      name: string,
      options: object,
      work: (jobs: { data: Job }[]) => Promise<void>,
    ): Promise<unknown>;
    getDb(): { executeSql(sql: string): Promise<{ rows: unknown[] }> };
    stop(): Promise<void>;
  };
}

export function pgBoss(url: string, concurrency: number): OpenSubject {
  return async () => {
    const { PgBoss } = await loadPeer<PgBoss>("pg-boss");
    const boss = new PgBoss({ connectionString: url, useListenNotify: true });
    const name = `sends-${concurrency}`;
    await boss.start();
    await boss.createQueue(name, { notify: true });
    const { run, sent } = handOver((job) => boss.send(name, job));
    const fetching = {
      batchSize: concurrency,
      pollingIntervalSeconds: 0.5,
      notifyPollingIntervalSeconds: 0.5,
    };
    await boss.work(name, fetching, async (jobs) => {
      for (const { data } of jobs) sent(data);
    });
    const open = `SELECT 1 FROM pgboss.job WHERE name = '${name}' AND state < 'completed' LIMIT 1`;
    return {
      run,
      settle: () => until(async () => (await boss.getDb().executeSql(open)).rows.length === 0),
      close: () => boss.stop(),
    };
  };
}
