import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import tls from "node:tls";
import { createSendwell, sqliteStore } from "sendwell";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { irc } from "../src/index.ts";
import { arrive, isInstalled, SERVER_PASSWORD, startServer } from "./servers.ts";

const until = (assertion) => vi.waitFor(assertion, { timeout: 20_000, interval: 10 });

for (const name of ["inspircd", "ngircd"] as const) {
  const isModern = name === "inspircd";

  // Each test has names of its own, so that they can share the server.
  describe.skipIf(!isInstalled(name))(name, () => {
    let server: Awaited<ReturnType<typeof startServer>>;
    let serial = 0;
    beforeAll(async () => {
      server = await startServer(name);
    });
    afterAll(() => server?.stop());

    async function setting({ room = `#room${serial}`, nick = `bot${serial}` } = {}) {
      const person = await arrive(server.port, `Ada${serial++}`, isModern);
      await person.command(`JOIN ${room}`);
      const folder = mkdtempSync(join(tmpdir(), "sendwell-"));
      onTestFinished(() => rmSync(folder, { recursive: true }));
      async function start(overrides = {}, onMessage = undefined) {
        const channel = irc({
          ...{ host: "127.0.0.1", port: server.port, tls: false, nick, channels: [room] },
          ...{ serverPassword: SERVER_PASSWORD, rateLimits: [], ...overrides },
        });
        const store = sqliteStore({ path: join(folder, "state.db") });
        const bot = createSendwell({ channels: [channel], store, logger: false, onMessage });
        await bot.start();
        onTestFinished(async () => void (await bot.stop({ drainMs: 0 })));
        if (onMessage) await until(() => expect(bot.health()[0].receiver.status).toBe("up"));
        const send = (to, text, rest = {}) => bot.send({ channel: "irc", to, text, ...rest });
        return { bot, send };
      }
      return { person, room, nick, start };
    }

    it("answers a mention and a direct message, with ids where the server has them", async () => {
      const { person, room, nick, start } = await setting();
      const { send } = await start({}, ({ message }) => `**${message.body.text}**`);
      await person.command(
        `PRIVMSG ${room} :not for the bot\r\nPRIVMSG ${room} :${nick}: héllo 🙂`,
      );
      const reply = await person.hears(({ verb }) => verb === "PRIVMSG");
      expect("+draft/reply" in reply.tags).toBe(isModern);
      await person.command(`PRIVMSG ${nick} :psst`);
      await person.hears(({ verb, params }) => verb === "PRIVMSG" && params[0] === person.nick);
      const { receipt } = await send(room, "done");
      const { tags } = await person.hears(({ params }) => params[1] === "done");
      expect(person.texts()).toEqual(["\x02héllo 🙂\x02", "\x02psst\x02", "done"]);
      expect(receipt.primaryPlatformMessageId).toBe(tags.msgid);
      expect(["msgid" in tags, "bot" in tags || "draft/bot" in tags]).toEqual([isModern, isModern]);
    });

    it("loses no byte behind the longest nick and channel name", async () => {
      const long = {
        nick: "n".repeat(isModern ? 64 : 30),
        room: "#".padEnd(isModern ? 128 : 50, "c"),
      };
      const { person, room, start } = await setting(long);
      const text = Array.from({ length: 250 }, (_, at) => String.fromCodePoint(0x4e00 + at)).join(
        "",
      );
      expect((await (await start()).send(room, text)).status).toBe("sent");
      await until(() => expect(person.texts().join("")).toBe(text));
    });

    it.each(["markdown", "plain"])("lets no %s text run a command", async (format) => {
      const { person, room, nick, start } = await setting();
      const text = `a\r\nQUIT :b\rPART ${room}\nc\0d\n\n\x01VERSION\x01\n:e`;
      expect((await (await start()).send(room, text, { format })).status).toBe("sent");
      await person.hears(({ params }) => params[1] === ":e");
      const verbs = person.heard.filter(({ from }) => from === nick).map(({ verb }) => verb);
      expect(new Set(verbs)).toEqual(new Set(["JOIN", "PRIVMSG"]));
      expect(person.texts()).toEqual([
        ...["a", "QUIT :b", `PART ${room}`],
        ...[expect.stringMatching(/^c\ufffd?d$/), "VERSION", ":e"],
      ]);
    });

    it("gives each refusal to the message that met it", async () => {
      const { person, room, start } = await setting();
      await person.command(`JOIN ${room}m,${room}i\r\nMODE ${room}m +m\r\nMODE ${room}i +i`);
      const { send } = await start();
      const targets = ["nobody", `${room}m`, room, `${room}i`];
      const results = await Promise.all(targets.map((to) => send(to, "hello")));
      const kinds = results.map(({ status, failure }) => failure?.kind ?? status);
      expect(kinds).toEqual(["not_found", "permission", "sent", "permission"]);
    });

    it("joins with a key, and again after a kick", async () => {
      const { person, room, nick, start } = await setting();
      await person.command(`MODE ${room} +kn hush-hush`);
      const { send } = await start({ channels: [`${room} hush-hush`] });
      await send(room, "one");
      await person.command(`KICK ${room} ${nick}`);
      await send(person.nick, "ouch");
      await send(room, "two");
      await until(() => expect(person.texts()).toEqual(["one", "ouch", "two"]));
    });

    it("refuses an unknown certificate, and sends what waited once it is trusted", async () => {
      const { person, room, start } = await setting();
      const { bot, send } = await start({ tls: true, port: server.tlsPort });
      await send(room, "in private", { waitMs: 0 });
      await until(() => expect(bot.health()[0].connection.failure.message).toMatch(/self.signed/));
      const trusted = tls.getCACertificates();
      tls.setDefaultCACertificates([server.certificate]);
      onTestFinished(() => tls.setDefaultCACertificates(trusted));
      await until(() => expect(person.texts()).toEqual(["in private"]));
    });

    it.runIf(isModern)("answers from a channel's replay only what it missed", async () => {
      const { person, room, nick, start } = await setting();
      const say = (text) => person.command(`PRIVMSG ${room} :${nick}: ${text}`);
      const echo = ({ message }) => message.body.text;
      await person.command(`MODE ${room} +H 20:1h`);
      await say("before the first start");
      const { bot } = await start({}, echo);
      await say("while up");
      await person.hears(({ params }) => params[1] === "while up");
      await bot.stop();
      await say("while down");
      await start({}, echo);
      await say("after");
      await until(() => expect(person.texts()).toEqual(["while up", "while down", "after"]));
    });
  });
}
