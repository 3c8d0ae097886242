import { qaPlatform } from "@sendwell/qa";
import { describe, expect, onTestFinished, test } from "vitest";
import { enqueue, textOf } from "../../testing/test/store/qa-process.ts";
import { PATIENCE } from "../../testing/test/store/scenarios.ts";
import { hasPostgres } from "../src/testing.ts";
import { Crew } from "./faults/crew.ts";
import { runFaults } from "./faults/run.ts";
import { useServer } from "./server.ts";

const leaseMs = 1500;

describe.runIf(hasPostgres("the PostgreSQL fault tests"))("workers in real processes", () => {
  const db = useServer();

  test("one that was frozen past its lease neither commits nor calls again", async () => {
    const qa = qaPlatform({ guarantee: "none", deadlineMs: 2000 });
    const platform = await qa.serve();
    const crew = new Crew(db.pool, { ...db.fresh(), leaseMs });
    onTestFinished(() => crew.dismiss().then(qa.stop));
    const sleeper = await crew.hire(platform);
    const call = qa.hold("send");
    for (const id of [1, 2, 3]) await enqueue(sleeper.bot, id);
    await call.reached;
    const wake = sleeper.bot.freeze();
    call.release();

    await crew.hire(platform);
    const rows = () => crew.query("SELECT status, revision FROM $.messages ORDER BY id");
    const ended = ["unknown_after_send", "sent", "sent"].map((status) => ({ status }));
    await expect.poll(rows, PATIENCE).toMatchObject(ended);
    const before = await rows();
    wake();
    await sleeper.bot.ask("stop", 10_000);
    expect(await rows()).toEqual(before);
    expect(qa.texts()).toEqual([1, 2, 3].map(textOf));
  });

  test("three lose, repeat and reorder nothing under a fault of each kind", async () => {
    const { server, pool } = db;
    const report = await runFaults({ server, pool, rounds: 1, seed: 1, leaseMs });
    expect(report).toMatchObject({ violations: [], repeatedTurns: 0, delivered: report.owed });
    expect(report.owed).toBeGreaterThan(20);
  }, 180_000);
});
