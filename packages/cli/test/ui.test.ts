import { existsSync } from "node:fs";
import { request } from "node:http";
import { chromium } from "playwright-core";
import { sqliteStore } from "sendwell";
import { expect, onTestFinished, test } from "vitest";
import { serveUi } from "../src/index.ts";
import { createProject, eventually } from "./project.ts";

const CHROMIUM = "/usr/bin/chromium";
const HTML = `<img src=x onerror="document.title='owned'"><script>document.title='owned'</script><b>${"wide".repeat(40)}`;

const skipsBrowser = !existsSync(CHROMIUM) && process.env.CI !== "true";
if (skipsBrowser) process.stderr.write(`SKIPPED: the page's test. There is no ${CHROMIUM}.\n`);

test("sendwell ui answers only to its token, its host and its origin", async () => {
  const { startBot, launch } = createProject();
  await startBot();
  const ui = launch(["ui", "--json"]);
  await eventually(() => ui.run.stdout).toContain("\n");
  const { origin, hostname, hash } = new URL(JSON.parse(ui.run.stdout).url);
  const authorization = `Bearer ${hash.slice("#token=".length)}`;
  const statusOf = (headers) =>
    new Promise((resolve, reject) => {
      request(`${origin}/api/status`, { method: "POST", headers }, (answer) =>
        resolve(answer.resume().statusCode),
      )
        .on("error", reject)
        .end("{}");
    });
  expect(hostname).toBe("127.0.0.1");
  expect(await statusOf({ authorization, origin })).toBe(200);
  expect(await statusOf({})).toBe(401);
  expect(await statusOf({ authorization: "Bearer wrong" })).toBe(401);
  expect(await statusOf({ authorization, host: "other.example" })).toBe(403);
  expect(await statusOf({ authorization, origin: "http://other.example" })).toBe(403);
  expect((await ui.interrupt()).code).toBe(0);
});

test.skipIf(skipsBrowser)(
  "the page shows HTML as text, stays live, and mends",
  { timeout: 120_000 },
  async () => {
    const { qa, path, startBot } = createProject();
    const { bot, send } = await startBot();
    qa.script("send", new Error(HTML));
    await send(HTML, { to: HTML, format: "plain", metadata: { note: HTML } });
    const ui = await serveUi({ store: sqliteStore({ path }) });
    onTestFinished(ui.close);
    // Whatever the browser would fetch for itself, no name resolves.
    const args = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"];
    const browser = await chromium.launch({ executablePath: CHROMIUM, args });
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 380, height: 800 } });
    const [complaints, origins] = [[], new Set()];
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (message) => complaints.push(message.text()));
    page.on("request", (sent) => origins.add(new URL(sent.url()).origin));
    const press = (name, within = "body") =>
      page.locator(within).getByRole("button", { name, exact: true }).click();

    await page.goto(ui.url);
    await page.locator("#messages .row").click();
    expect(await page.locator("#detail .text").textContent()).toBe(HTML);
    expect(await page.locator("#detail .timeline").textContent()).toContain("An attempt failed");
    expect(await page.locator("main img, dialog img, body script, b").count()).toBe(0);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(380);
    expect(page.url()).not.toContain("token");

    await press("Resend", "#detail");
    await eventually(() => page.locator("#question[open] p").textContent()).toContain("twice");
    await press("Cancel");
    expect(await bot.held()).toHaveLength(1);
    await press("Resend", "#detail");
    await press("Retry", "#question");
    await eventually(() => qa.texts(HTML)).toEqual([HTML]);
    await eventually(() => page.locator("#detail header .badge").textContent()).toBe("Sent");
    await press("Close");

    qa.script("send", "accept_then_reset", "accept_then_reset");
    await Promise.all([send("one"), send("two")]);
    await press("Mark held as sent");
    await eventually(() => page.locator("#question[open] h2").textContent()).toContain(
      "2 messages",
    );
    await press("Mark as sent", "#question");
    await eventually(() => page.locator("#figures strong").allTextContents()).toEqual([
      "3",
      "0",
      "0",
      "0",
      "0",
    ]);

    await press("Pause");
    await press("Pause", "#question");
    await eventually(() => bot.health()[0].healthy).toBe(false);
    await press("Resume");
    await eventually(() => bot.health()[0].healthy).toBe(true);
    expect([await page.title(), complaints, [...origins]]).toEqual([
      "Sendwell",
      [],
      [new URL(ui.url).origin],
    ]);

    await page.evaluate("sessionStorage.clear()");
    await page.reload();
    await eventually(() => page.locator("#trouble").textContent()).toContain("holds the token");
  },
);
