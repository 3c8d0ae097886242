import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createProject, eventually } from "./project.ts";

const ESCAPES = "\u001b[2J\u001b]0;owned\u0007\u009b31m\r\u202eevil";
// What a terminal acts on: every control character but the line feed, and a reversal.
const ACTIVE = /[^\P{Cc}\n]|\u202e/u;

test("status, list and show explain a held message from any folder below, with escapes spelt out", async () => {
  const { folder, qa, startBot, launch, sendwell, write } = createProject();
  write("sendwell.config.ts", "throw new Error('Looking needs no channel');");
  const { send } = await startBot();
  await send("fine");
  qa.script("send", new Error(`Boom ${ESCAPES} qa-secret-token`));
  const id = await send(`Hello ${ESCAPES}`, { metadata: { note: ESCAPES }, format: "plain" });
  const cwd = join(folder, "src");
  mkdirSync(cwd);

  const runs = await Promise.all([
    launch(["status"], { cwd }).ended,
    sendwell("list", "--state", "held"),
    sendwell("show", id),
    sendwell("show", id, "--json"),
  ]);
  const [status, list, show, json] = runs;
  expect(runs.map(({ code }) => code)).toEqual([3, 0, 0, 0]);
  expect(status.stdout).toMatch(/qa: healthy[\s\S]+qa +- +- +1 \(\d+s\) +- +- +1\n/);
  expect(status.stdout).not.toContain("--state failed");
  expect(list.stdout).toMatch(new RegExp(`${id} .* held .*Boom \\\\u001b\\[2J`));
  expect(list.stdout).not.toContain("fine");
  expect(show.stdout).toMatch(
    /queued[\s\S]+attempt failed .*may have arrived[\s\S]+sendwell resolve/,
  );
  expect(JSON.parse(json.stdout).text).toContain("\u001b]0;owned\u0007\u009b31m");
  for (const { stdout } of runs) {
    expect(stdout).not.toMatch(ACTIVE);
    expect(stdout).not.toContain("qa-secret-token");
  }
});

test("retry, resolve and discard mend beside a running bot, and ask before a duplicate or a bulk", async () => {
  const { qa, startBot, sendwell } = createProject();
  const { bot, send } = await startBot();
  qa.script("send", "reset", "accept_then_reset", "reset", 403);
  const [lost, arrived] = [await send("lost"), await send("arrived")];
  await send("unwanted");
  const refused = await send("refused");

  expect((await sendwell("status")).stdout).toContain("sendwell list --state failed");

  const [unconfirmed, bulk, resolved, retried] = await Promise.all([
    sendwell("retry", lost),
    sendwell("discard", "--state", "held"),
    sendwell("resolve", arrived),
    sendwell("retry", refused),
  ]);
  expect(unconfirmed).toMatchObject({ code: 2, stderr: expect.stringMatching(/twice.*--yes/) });
  expect([bulk.code, resolved.code, retried.code]).toEqual([2, 0, 0]);
  expect(await bot.held()).toHaveLength(2);
  const partly = await sendwell("retry", lost, arrived, "--yes");
  expect(partly).toMatchObject({ code: 1, stderr: expect.stringContaining("It is sent") });
  await eventually(() => qa.texts("42")).toEqual(["arrived", "refused", "lost"]);
  const discarded = await sendwell("discard", "--state", "held", "--yes", "--json");
  expect(JSON.parse(discarded.stdout)).toEqual({ matched: 1, changed: 1, skipped: [] });
});

test("pause and resume reach a running bot, while tail follows", async () => {
  const { qa, startBot, sendwell, launch } = createProject();
  const { bot, send } = await startBot();
  const tail = launch(["tail"]);
  expect((await sendwell("pause", "qa", "--reason", "Bad release")).code).toBe(0);
  await eventually(() => bot.health()[0].problem).toBe("Paused: Bad release");
  await eventually(() => tail.run.stderr).toContain("Watching");
  await send(`waits ${ESCAPES}`, { waitMs: 0 });
  await eventually(() => tail.run.stdout).toMatch(/queued .*waits/);
  expect(qa.texts("42")).toEqual([]);
  expect((await sendwell("resume")).stdout).toBe("Resumed qa/default.\n");
  await eventually(() => tail.run.stdout).toMatch(/sent .*waits/);
  const { code, stdout } = await tail.interrupt();
  expect(code).toBe(0);
  expect(stdout).not.toMatch(ACTIVE);
});

test("erase and prune delete only what they name", async () => {
  const { qa, startBot, sendwell } = createProject();
  const { bot, send } = await startBot();
  qa.script("send", "reset");
  await send("held");
  await send("finished");
  await send("private", { to: "-100" });
  expect((await sendwell("erase", "qa", "-100", "--yes")).stdout).toBe("Erased 1 message.\n");
  expect((await sendwell("prune", "--older-than", "0", "-y")).stdout).toBe("Deleted 1 record.\n");
  expect(await bot.held()).toHaveLength(1);
});

test("send takes an argument, a file or standard input, with or without a running bot", async () => {
  const { qa, startBot, sendwell, launch, write, writeConfig } = createProject();
  await writeConfig();
  write("note.txt", "\uFEFFfrom a\r\nfile\r\n");
  expect((await sendwell("send", "qa", "42", "--file", "note.txt", "--plain")).code).toBe(0);
  await startBot();
  expect((await launch(["send", "qa", "42"], { input: "from a pipe\n" }).ended).code).toBe(0);
  expect(qa.texts("42")).toEqual(["from a\nfile", "from a pipe"]);

  qa.script("send", 403);
  write("wide.txt", Buffer.from("\uFEFFhello", "utf16le"));
  const [failed, wide] = await Promise.all([
    sendwell("send", "qa", "42", "refused", "--json"),
    sendwell("send", "qa", "42", "--file", "wide.txt"),
  ]);
  expect([failed.code, JSON.parse(failed.stdout).status]).toEqual([1, "failed"]);
  expect(wide).toMatchObject({ code: 2, stderr: expect.stringContaining("not UTF-8") });
});

test("doctor passes a sound project, names what is wrong with a broken one, and no look makes a store", async () => {
  const { folder, sendwell, write, writeConfig } = createProject();
  await writeConfig();
  write("broken.ts", "export default { channels: [] };");
  const before = readdirSync(folder);
  const [sound, broken, status, typo] = await Promise.all([
    sendwell("doctor"),
    sendwell("doctor", "--config", "broken.ts"),
    sendwell("status", "--store", "typo/state.db"),
    sendwell("list", "--state", "helt"),
  ]);
  expect(sound).toMatchObject({ code: 0, stdout: expect.stringMatching(/ok +qa +Only sends/) });
  expect(broken).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/fail +config +channels/),
  });
  expect(status).toMatchObject({ code: 2, stderr: expect.stringContaining("There is no store") });
  expect(typo).toMatchObject({ code: 2, stderr: expect.stringContaining("The states are") });
  expect(readdirSync(folder)).toEqual(before);
});

test("chat talks to a handler with no account: streams, state, typed buttons and escapes", async () => {
  const { folder, launch, write } = createProject();
  write(
    "handler.ts",
    `async function* words() {
       for (const word of ["one ", "two ", "three"]) {
         yield word;
         await new Promise((resolve) => setTimeout(resolve, 40));
       }
     }
     export async function answer({ message, history }) {
       if (message.action) return "Chose " + message.action.id + " after " + (await history()).length;
       if (message.command) return words();
       return { text: ${JSON.stringify(ESCAPES)}, buttons: [{ id: "tea", label: "Tea" }] };
     }`,
  );
  const { stdout, code } = await launch(["chat", "handler.ts"], {
    input: "/count\r\nmenu\r\n1\r\n",
  }).ended;
  expect(stdout).toMatch(
    /^bot › one two three\nbot › \\u001b[\s\S]*Tea[\s\S]*Chose tea after 4\n$/,
  );
  expect(stdout).not.toMatch(ACTIVE);
  expect(code).toBe(0);
  expect(readdirSync(folder)).not.toContain(".sendwell");
});
