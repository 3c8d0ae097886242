import { tmpdir } from "node:os";
import { join } from "node:path";
import type { QaRemoteOptions } from "@sendwell/qa";
import { BotProcess } from "../../src/crash/bot-process.ts";
import type { BotNews, BotSetup } from "../../src/crash/protocol.ts";

const FIXTURE = new URL("../../../../channels/qa/src/fixture.ts", import.meta.url).href;

/** A bot in a process of its own, on a served QA platform. It is loading, and has not started. */
export function qaProcess(
  adapterOptions: QaRemoteOptions,
  store: BotSetup["store"],
  onNews: (news: BotNews) => void = () => {},
) {
  const setup = {
    fixture: { url: FIXTURE },
    adapterOptions,
    store,
    live: undefined,
    receives: true,
  };
  const cacheFolder = join(tmpdir(), "node-compile-cache");
  return new BotProcess(setup, { cacheFolder, patienceMs: 90_000, onNews });
}

export async function started(bot: BotProcess) {
  await bot.loaded;
  await bot.ask("start", 0);
  return bot;
}

/** Resolves once the message, whose text is `textOf(id)`, is stored. */
export function enqueue(bot: BotProcess, id: number, to = "chat") {
  return bot.ask("send", { id, kind: "send", conversation: 0, parts: 1 }, { to });
}

export const textOf = (id: number) => `Part m${id}n0 ends`;
