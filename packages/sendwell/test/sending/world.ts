import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { qaPlatform } from "@sendwell/qa";
import { manualClock } from "@sendwell/testing";
import { createSendwell, sqliteStore } from "sendwell";
import { defineChannelMessageAdapter } from "sendwell/channel-outbound";
import { onTestFinished } from "vitest";
import { hang, mortal } from "../mortal.ts";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
/** With this limit, each paragraph of `paragraphs` is a message of its own. */
export const SHORT = { limit: { size: 20, unit: "utf16" } };

const EVENTS = [
  ...["queued", "retrying", "sent", "failed", "held", "expired", "hook_failed"].map(
    (name) => `send.${name}`,
  ),
  ...["account.paused", "account.down", "error"],
];

export const parts = (count) =>
  Array.from({ length: count }, (_, at) => `this is part no ${at + 1}`);
export const paragraphs = (count) => parts(count).join("\n\n");
export const file = (filename) => ({ data: Buffer.from(`bytes of ${filename}`), filename });

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "sendwell-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A small adapter that answers to the QA channel's name. */
export function inline(send, rest = {}) {
  return defineChannelMessageAdapter({ id: "qa", capabilities: { text: true }, send, ...rest });
}

/** The QA channel with some of its parts replaced. */
export function altered(channel, { send, render, ...rest }) {
  return {
    ...channel,
    ...rest,
    send: { ...channel.send, ...send },
    render: { ...channel.render, ...render },
  };
}

/** A platform, a clock and a store file that outlive the bots which are started on them. */
export function createWorld(qaOptions = {}) {
  const clock = manualClock();
  const folder = scratchFolder();
  let life: ReturnType<typeof lifeOnFile> | undefined;
  const world = {
    clock,
    folder,
    qa: qaPlatform({ clock, ...qaOptions }),
    path: join(folder, "state.db"),
    bot: undefined,
    events: [],
    logs: [],
    eventsOf: (name) => world.events.filter((event) => event.name === name),
    async start(options = {}) {
      life = lifeOnFile(world.path, clock);
      onTestFinished(life.kill);
      world.bot = createSendwell({
        channels: [world.qa.channel()],
        store: life.store,
        clock: life.clock,
        logger: { warn: (fields, message) => world.logs.push({ message, ...fields }) },
        ...options,
      });
      for (const name of EVENTS) {
        world.bot.on(name, (event) => world.events.push({ name, ...event }));
      }
      await world.bot.start();
      return world;
    },
    kill: () => life.kill(),
    async restart(options = {}) {
      await world.kill();
      return world.start(options);
    },
    /** Stores a message, and does not wait for its outcome. */
    enqueue(content, options = {}) {
      const payload = typeof content === "string" ? { text: content } : content;
      return world.bot.send({ channel: "qa", to: "42", waitMs: 0, ...payload, ...options });
    },
    /** Moves the clock until a stored message has an outcome. */
    async outcome(stored) {
      const { intentId } = await stored;
      if (!intentId) return stored;
      return clock.until(world.bot.result(intentId, { waitMs: 30 * DAY }), 30 * DAY);
    },
    send: (content, options = {}) => world.outcome(world.enqueue(content, options)),
    rows(query) {
      const db = new DatabaseSync(world.path, { readOnly: true });
      const rows = db.prepare(query).all();
      db.close();
      return rows;
    },
  };
  return world;
}

export const startWorld = (qaOptions = {}, options = {}) => createWorld(qaOptions).start(options);

/** A life on a file. Its death cuts off reads too, and frees the file's lock as the system would. */
function lifeOnFile(path, clock) {
  const life = mortal(clock);
  let session: { close(): Promise<void> } | undefined;
  const cut =
    (call) =>
    (...args) => {
      if (life.isDead) return hang();
      const result = call(...args);
      return result?.finally ? result.finally(() => life.isDead && hang()) : result;
    };
  async function close() {
    const closing = session;
    session = undefined;
    await closing?.close();
  }
  async function open(listener) {
    session = await sqliteStore({ path }).open(listener);
    const members = Object.entries({ ...session, close });
    return Object.fromEntries(
      members.map(([name, value]) => [name, typeof value === "function" ? cut(value) : value]),
    );
  }
  function kill() {
    life.kill();
    return close();
  }
  return { store: { open }, clock: life.clock, kill };
}
