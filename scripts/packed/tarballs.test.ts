import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { tarballPath, withDependencies, writeTarballs } from "../tarballs.ts";
import { publishedPackages, readText } from "../workspace.ts";
import { emptyProject, expectAnswerAfterKill, npmInstall, run, scratchFolder } from "./consumer.ts";

// The only entry points that may fail to load without an optional peer.
const NEED_A_PEER = [
  "sendwell/otel",
  "@sendwell/markdown/testing",
  "@sendwell/testing/vitest",
  "@sendwell/whatsapp/web",
];

const scratch = scratchFolder();
const tarballs = (...names: string[]) =>
  withDependencies(names).map((one) => tarballPath(scratch, one));
const create = (...args: string[]) =>
  run(join(scratch, "cli"), ["npx", "--no", "sendwell", "create", ...args]);

beforeAll(async () => {
  writeTarballs(scratch, publishedPackages());
  await npmInstall(emptyProject(join(scratch, "cli")), ...tarballs("cli"));
});

test.concurrent("sendwell alone brings at most 15 packages", async () => {
  const project = emptyProject(join(scratch, "alone"));
  await npmInstall(project, ...tarballs("sendwell"));
  const { packages } = JSON.parse(readFileSync(join(project, "package-lock.json"), "utf8"));
  const installed = Object.keys(packages).filter(Boolean);
  expect(installed).toContain("node_modules/sendwell");
  expect(installed.length, installed.join(", ")).toBeLessThanOrEqual(15);
});

test.concurrent("every entry point loads and type-checks, with no optional peer and no skipLibCheck", async () => {
  const project = emptyProject(join(scratch, "everything"));
  const { devDependencies } = JSON.parse(readText("package.json"));
  const tools = ["typescript", "@types/node"].map((name) => `${name}@${devDependencies[name]}`);
  await npmInstall(project, ...tarballs(), ...tools);
  const entries = publishedPackages()
    .flatMap(({ manifest }) =>
      Object.keys(manifest.exports).map((at) => manifest.name + at.slice(1)),
    )
    .filter((entry) => !NEED_A_PEER.includes(entry));
  const source = entries.map((entry, index) => `export * as entry${index} from "${entry}";\n`);
  writeFileSync(join(project, "all.ts"), source.join(""));

  await run(project, ["node", "all.ts"]);
  const flags = "--strict --noEmit --module nodenext --target es2024 --types node".split(" ");
  await run(project, ["npx", "--no", "--", "tsc", ...flags, "all.ts"]);
});

test.concurrent("a generated bot type-checks, passes its test, chats and survives a kill", async (context) => {
  const project = join(scratch, "bot");
  await create("bot", project);
  await npmInstall(project, ...tarballs("cli", "telegram", "testing"));

  await run(project, ["npm", "run", "typecheck"]);
  expect(await run(project, ["npm", "test"])).toContain("1 passed");
  expect(await run(project, ["npm", "run", "chat"], { input: "hi\n" })).toMatch(/You said:.* hi/);
  expect(readFileSync(join(project, ".gitignore"), "utf8")).toContain(".sendwell/");
  await expectAnswerAfterKill(project, context);
});

test.concurrent("a generated adapter type-checks, passes its proofs and its crash test, and packs", async () => {
  const project = join(scratch, "adapter");
  await create("channel", "big-talk", project);
  await npmInstall(project, "--no-save", ...tarballs("adapter-kit", "markdown", "testing"));

  await run(project, ["npm", "run", "typecheck"]);
  const report = await run(project, ["npm", "test", "--", "--reporter=tap-flat"]);
  for (const check of ["> text:", "> nativeKey:", "> reply:", "> keeps its guarantee"]) {
    expect(report).toMatch(new RegExp(`^ok .*${check}.* # time`, "m"));
  }
  await run(project, ["npm", "pack"]);

  const user = emptyProject(join(scratch, "adapter-user"));
  const packed = join(project, "sendwell-channel-big-talk-0.1.0.tgz");
  await npmInstall(user, packed, ...tarballs("adapter-kit", "markdown"));
  const exported = 'console.log(...Object.keys(await import("sendwell-channel-big-talk")))';
  expect(await run(user, ["node", "--input-type=module", "--eval", exported])).toBe("bigTalk\n");
});
