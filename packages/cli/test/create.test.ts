import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { channelRenamer } from "../src/create/names.ts";
import { readTemplate, writeProject } from "../src/create/template.ts";

// What is generated is installed, compiled and run by ./dev test:packed.

function emptyFolder() {
  const folder = fs.mkdtempSync(join(tmpdir(), "sendwell-create-"));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  return folder;
}

function create(cwd: string, ...args: string[]) {
  return run(join(import.meta.dirname, "../bin/sendwell.js"), cwd, args);
}

function run(bin: string, cwd: string, args: string[]) {
  const flags = ["--conditions=sendwell-source", bin, "create", ...args];
  return spawnSync(process.execPath, flags, { cwd, encoding: "utf8" });
}

test("makes a bot, says what to do next, and refuses to make it twice", () => {
  const cwd = emptyFolder();
  expect(create(cwd, "bot", "Ann's bot").stdout).toContain("cd 'Ann'\\''s bot'\n  npm install\n");
  expect(fs.readFileSync(join(cwd, "Ann's bot/.gitignore"), "utf8")).toContain(".sendwell/");
  const again = create(cwd, "bot", "Ann's bot");
  expect(again).toMatchObject({ status: 2, stderr: expect.stringContaining("already has") });
});

test("names the tarballs, when it was installed from one", () => {
  const cwd = emptyFolder();
  const [source, installed] = [join(import.meta.dirname, ".."), "node_modules/@sendwell/cli"];
  for (const part of ["bin", "src", "templates", "package.json"]) {
    fs.cpSync(join(source, part), join(cwd, "modules/@sendwell/cli", part), { recursive: true });
  }
  // The folder has another name, because Node runs no TypeScript inside node_modules.
  fs.symlinkSync(join(source, "node_modules"), join(cwd, "node_modules"));
  const packages = { [installed]: { resolved: "file:my vendor/sendwell-cli.tgz" } };
  fs.writeFileSync(join(cwd, "modules/.package-lock.json"), JSON.stringify({ packages }));
  const { version } = JSON.parse(fs.readFileSync(join(source, "package.json"), "utf8"));
  fs.mkdirSync(join(cwd, "my vendor"));
  for (const name of ["cli", "telegram", "testing"]) {
    fs.writeFileSync(join(cwd, `my vendor/sendwell-${name}-${version}.tgz`), "");
  }

  const bin = join(cwd, "modules/@sendwell/cli/bin/sendwell.js");
  expect(run(bin, cwd, ["bot"]).stdout).toMatch(/install '..\/my vendor'\/\*.tgz\n.*chat\n$/);
  const { stdout } = run(bin, cwd, ["channel", "acme"]);
  expect(stdout).toContain("npm install --no-save '../my vendor'/*.tgz");
  expect(stdout).toContain("my vendor: adapter-kit markdown");
});

test.each([[["channel"]], [["channel", "../up"]], [["bot", " "]]])("refuses %j", (args) => {
  const cwd = emptyFolder();
  expect(create(cwd, ...args).status).toBe(2);
  expect(fs.readdirSync(cwd)).toEqual([]);
});

test("spells a channel's name as each place needs it", () => {
  const files = readTemplate("channel", channelRenamer("big-talk-2"));
  expect([...files.values()].join()).not.toMatch(/acme/i);
  expect(files.get("src/index.ts")).toContain("function bigTalk2(options: BigTalk2Options)");
  expect(files.get("src/index.ts")).toContain('id: "big-talk-2"');
  expect(files.get("README.md")).toContain("BIG_TALK_2_TOKEN");
  expect(channelRenamer("acme-chat-x")("acme-chat Acme Chat")).toBe("acme-chat-x Acme Chat X");
});

test.each(["", "Acme", "my chat", "2go", "a--b", "a-", "@me/acme", "чат", "$&", "a".repeat(41)])(
  "%j cannot name a channel",
  (name) => expect(() => channelRenamer(name)).toThrow(/cannot name a channel. Use up to 40/),
);

test.each(["class", "await", "let", "eval", "interface"])("%j is reserved", (name) => {
  expect(() => channelRenamer(name)).toThrow(`Try ${name}-chat.`);
});

test.each([
  ["a file", (at: string) => fs.writeFileSync(join(at, "tsconfig.json"), "mine"), /tsconfig.json/],
  ["a broken link", (at: string) => fs.symlinkSync("gone", join(at, "README.md")), /README.md/],
  ["a file called src", (at: string) => fs.writeFileSync(join(at, "src"), ""), /folder is needed/],
])("writes nothing when %s is in the way", (_, obstruct, reason) => {
  const folder = emptyFolder();
  obstruct(folder);
  expect(() => writeProject(folder, readTemplate("bot"))).toThrow(reason);
  expect(fs.readdirSync(folder)).toHaveLength(1);
});
