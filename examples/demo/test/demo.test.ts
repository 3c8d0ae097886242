import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";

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

it("with --ui, serves a page with a held message to mend", { timeout: 90_000 }, async () => {
  const flags = ["--ui", "--questions", "0", "--kills", "0"];
  const child = spawn(process.execPath, ["--conditions=sendwell-source", MAIN, ...flags]);
  const ended = once(child, "exit");
  onTestFinished(() => child.kill() && ended);
  let stdout = "";
  child.stdout.on("data", (text) => {
    stdout += text;
  });
  const link = () => /(http:\S+)#token=(\S+)\n/.exec(stdout);
  await expect.poll(link, { timeout: 60_000 }).toBeTruthy();
  const [, root, token] = link();
  const call = { method: "POST", headers: { authorization: `Bearer ${token}` }, body: "{}" };
  const account = async () => (await (await fetch(`${root}api/status`, call)).json()).accounts[0];
  await expect.poll(account, { timeout: 20_000 }).toMatchObject({ outbound: { held: {} } });
  child.kill("SIGINT");
  expect(await ended).toEqual([0, null]);
});

it("names a count that is no number", () => {
  const { stderr, status } = demo("--kills", "many");
  expect(stderr).toContain('--kills must be a whole number, and is "many"');
  expect(status).toBe(2);
});
