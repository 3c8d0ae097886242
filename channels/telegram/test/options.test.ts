import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inspect } from "node:util";
import { sqliteStore } from "sendwell";
import { expect, it, onTestFinished } from "vitest";
import { telegram } from "../src/index.ts";
import { TOKEN } from "./fake/chats.ts";
import { setUp } from "./setting.ts";

it.each([
  [undefined, /token is missing.*BotFather/],
  [{ token: " " }, /token is missing.*BotFather/],
  [{ token: `bot${TOKEN}` }, /token must look like/],
  [{ token: TOKEN, apiRoot: "127.0.0.1:8081" }, /apiRoot must be a full address/],
  [{ token: TOKEN, webhook: {} }, /webhook.secret is missing.*openssl/],
  [{ token: TOKEN, webhook: { secret: "a+b=" } }, /webhook.secret must be/],
  [{ token: TOKEN, webhook: { secret: "a", url: "/hook" } }, /webhook.url must be/],
])("refuses %j and names the fix", (options, fix) => {
  expect(() => telegram(options)).toThrow(fix);
  expect(() => telegram(options)).toThrow(
    expect.objectContaining({
      code: "invalid_option",
      message: expect.not.stringContaining(TOKEN),
    }),
  );
});

it("takes a pasted token, an apiRoot with a trailing slash and a numeric chat id", async () => {
  const { fake, start, direct, texts } = await setUp();
  const bot = await start({
    adapter: { token: `\ufeff ${TOKEN}\r\n`, apiRoot: `${fake.server.url}/` },
  });
  await bot.send({ channel: "telegram", to: Number(direct.id), text: "Hello" });
  expect(await texts(direct)).toEqual(["Hello"]);
});

it.each([{ to: "alice" }, { to: "42", threadId: "general" }])("refuses %j", async (address) => {
  const bot = await (await setUp()).start();
  await expect(bot.send({ channel: "telegram", text: "Hi", ...address })).rejects.toMatchObject({
    code: "invalid_target",
  });
});

it("keeps messages while the token is refused, and sends them with the next", async () => {
  const { at, start, direct, texts, until } = await setUp();
  const first = await start({ adapter: { token: "123456:revoked" } });
  await first.send({ ...at(direct), text: "Kept", waitMs: 0 });
  await until(() => expect(first.health()[0].paused?.kind).toBe("auth"));
  await first.stop({ drainMs: 0 });
  await start();
  await until(async () => expect(await texts(direct)).toEqual(["Kept"]));
});

it("leaves the token out of errors, logs, events and the store", async () => {
  const { at, start, probe, direct, until } = await setUp();
  const folder = await mkdtemp(join(tmpdir(), "sendwell-telegram-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const seen = [];
  const keep = (...values) => seen.push(inspect(values, { depth: null }));
  const bot = await start({
    store: sqliteStore({ path: join(folder, "state.db") }),
    logger: { warn: keep },
    async onMessage({ message, download }) {
      await probe.inject({ kind: "refuse" });
      await download(message.attachments[0]).catch((error) => keep("download", error));
      return "Answer";
    },
  });
  for (const event of ["send.retrying", "send.held", "account.down"]) {
    bot.on(event, (details) => keep(event, details));
  }
  await probe.inject({ kind: "accept_then_reset" });
  keep(await bot.send({ ...at(direct), text: "In doubt" }));
  await probe.say(direct, { text: "Look", attachment: { bytes: new Uint8Array(1) } });
  await until(() => expect(seen.join()).toMatch(/'download'.*'send.retrying'/s));
  await until(() => expect(seen.join()).toContain("account.down"));
  keep(bot.health(), await bot.held());

  for (const file of await readdir(folder)) seen.push(await readFile(join(folder, file), "latin1"));
  expect(seen.join()).toContain("/bot[redacted]/sendMessage");
  expect(seen.filter((text) => text.includes(TOKEN.split(":")[1]))).toEqual([]);
});
