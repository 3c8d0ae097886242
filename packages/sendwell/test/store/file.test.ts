import {
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { createSendwell, sqliteStore } from "sendwell";
import { expect, onTestFinished, test, vi } from "vitest";
import { createWorld, MINUTE, startWorld } from "../sending/world.ts";

function execute(path, sql) {
  const db = new DatabaseSync(path);
  db.exec(sql);
  db.close();
}

async function leaveOneQueued(w) {
  await w.start();
  await w.enqueue("kept", { sendAt: w.clock.now() + MINUTE });
  await w.bot.stop();
}

test.skipIf(process.platform === "win32").each(["new", "empty"])(
  "only its owner can read a store in a file that was %s",
  async (state) => {
    const w = createWorld();
    if (state === "empty") writeFileSync(w.path, "", { mode: 0o644 });
    await w.start();
    await w.send("private");
    const modes = readdirSync(w.folder).map((name) => statSync(join(w.folder, name)).mode & 0o777);
    expect(modes).toEqual([0o600, 0o600, 0o600, 0o600]);
  },
);

test.each([
  ["a text file", "store_corrupt", (w) => writeFileSync(w.path, "my notes\n".repeat(99))],
  ["another program's", "store_corrupt", (w) => execute(w.path, "CREATE TABLE notes (text)")],
  [
    "another's with no tables",
    "store_corrupt",
    (w) => execute(w.path, "PRAGMA application_id = 7"),
  ],
  ["cut short", "store_corrupt", (w) => leaveOneQueued(w).then(() => truncateSync(w.path, 6000))],
  [
    "newer",
    "store_too_new",
    (w) => leaveOneQueued(w).then(() => execute(w.path, "PRAGMA user_version = 999")),
  ],
])("a store that is %s is refused untouched", async (_name, code, make) => {
  const w = createWorld();
  await make(w);
  const before = readFileSync(w.path);
  await expect(w.start()).rejects.toMatchObject({ code, message: expect.stringContaining(w.path) });
  expect(readFileSync(w.path).equals(before)).toBe(true);
});

test.each([
  ["is a folder", (w) => mkdirSync(w.path), "state.db"],
  ["lies under a file", (w) => writeFileSync(w.path, "a file"), "state.db/inner.db"],
])("a path that %s is unwritable", async (_name, make, name) => {
  const w = createWorld();
  make(w);
  w.path = join(w.folder, name);
  await expect(w.start()).rejects.toMatchObject({
    code: "store_unwritable",
    message: expect.stringContaining(w.path),
  });
});

test("a start that failed can be tried again, with nothing lost", async () => {
  const w = createWorld();
  await leaveOneQueued(w);
  const [{ user_version: version }] = w.rows("PRAGMA user_version");
  execute(w.path, "PRAGMA user_version = 999");
  await expect(w.bot.start()).rejects.toMatchObject({ code: "store_too_new" });
  execute(w.path, `PRAGMA user_version = ${version}`);
  await w.bot.start();
  await w.clock.advance(MINUTE);
  expect(w.qa.texts()).toEqual(["kept"]);
});

test("a second bot on the file stands by, enqueues and watches, and takes over", async () => {
  const w = await startWorld();
  const channel = w.qa.channel();
  const ownSends = vi.spyOn(channel.send, "send");
  const store = sqliteStore({ path: w.path });
  const second = createSendwell({ channels: [channel], store, clock: w.clock });
  onTestFinished(() => second.stop({ drainMs: 0 }));
  await second.start();
  const send = (text) => second.send({ channel: "qa", to: "42", text });

  expect((await send("through the first")).status).toBe("sent");
  expect(ownSends).not.toHaveBeenCalled();
  await w.kill();
  expect((await send("by itself")).status).toBe("sent");
  expect(w.qa.texts()).toEqual(["through the first", "by itself"]);
});
