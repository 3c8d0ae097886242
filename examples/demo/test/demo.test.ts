import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, it } from "vitest";

const MAIN = join(import.meta.dirname, "../src/main.ts");

function demo(...flags) {
  const env = { ...process.env, NO_COLOR: "1", FORCE_COLOR: undefined };
  const args = ["--conditions=sendwell-source", MAIN, ...flags];
  return spawnSync(process.execPath, args, { encoding: "utf8", env });
}

it("kills the bot in mid-answer, and loses nothing", { timeout: 90_000 }, () => {
  const { stdout, status } = demo("--questions", "12", "--kills", "1");
  expect(stdout).toMatch(/kill -9 #1.*waiting or lost [1-9]/);
  expect(stdout).toMatch(/asked 12 +answered 12 +lost 0/);
  expect(status).toBe(0);
});

it("names a count that is no number", () => {
  const { stderr, status } = demo("--kills", "many");
  expect(stderr).toContain('--kills must be a whole number, and is "many"');
  expect(status).toBe(2);
});
