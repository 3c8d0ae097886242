import { qaPlatform } from "@sendwell/qa";
import { createSendwell, type SendwellOptions, type Store } from "sendwell";
import { createInspector } from "sendwell/inspect";
import { expect, onTestFinished } from "vitest";
import { add, FINISHED } from "../../src/store/trial.ts";

// What a whole bot must do on either store.

export const PATIENCE = { timeout: 25_000, interval: 10 };
const OLD_ROWS = 100_000;

export async function startBot(options: SendwellOptions) {
  const bot = createSendwell({ logger: false, ...options });
  onTestFinished(async () => void (await bot.stop({ drainMs: 0 })));
  await bot.start();
  return bot;
}

/** No clock judges this: if pruning kept the event loop or the store, no send could end in between. */
export async function prunesUnderTraffic(store: Store) {
  const session = await store.open({ changed: () => {} });
  const idOf = (n: number) => String(n).padStart(26, "0");
  for (let first = 0; first < OLD_ROWS; first += 5000) {
    await session.commit(Array.from({ length: 5000 }, (_, n) => add(idOf(first + n), FINISHED)));
  }
  await session.close();

  let pruned = 0;
  const batches: number[] = [];
  const counting: Store = {
    ...store,
    async open(listener) {
      const opened = await store.open(listener);
      const { prune } = opened;
      opened.prune = async (bounds) => {
        batches.push(await prune(bounds));
        pruned += batches.at(-1);
        return batches.at(-1);
      };
      return opened;
    },
  };
  const qa = qaPlatform();
  const bot = await startBot({ channels: [qa.channel()], store: counting });
  const inspector = createInspector({ store });
  onTestFinished(inspector.close);
  const seen = new Set<number>();
  while (pruned < OLD_ROWS) {
    const { status, intentId } = await bot.send({ channel: "qa", to: "chat", text: "hello" });
    expect(status).toBe("sent");
    const [shown] = await Promise.all([inspector.show(intentId), inspector.status()]);
    expect(shown).toMatchObject({ id: intentId, state: "sent" });
    seen.add(pruned);
  }
  expect(pruned).toBe(OLD_ROWS);
  expect(Math.max(...batches)).toBeLessThanOrEqual(500);
  expect(seen.size).toBeGreaterThan(10);
}

/** `obstruct` makes the store refuse writes, and returns what ends that. */
export async function acknowledgesNothingUnsaved(
  store: Store,
  obstruct: () => Promise<() => unknown>,
  code: string,
) {
  const qa = qaPlatform({ receive: "webhook" });
  const bot = await startBot({ channels: [qa.channel()], store, onMessage: () => "answer" });
  onTestFinished(qa.stop);
  qa.say("chat", "question");
  const post = async () => {
    const request = await qa.probe.webhook.lastRequest("http://127.0.0.1/qa/default", "valid");
    return (await bot.fetch(request)).status;
  };
  const clear = await obstruct();
  const sending = bot.send({ channel: "qa", to: "chat", text: "notice" }).catch((error) => error);
  expect(await post()).toBe(503);
  expect(await sending).toMatchObject({ code });
  expect(qa.callsOf("send")).toEqual([]);

  await clear();
  expect(await post()).toBe(200);
  await expect.poll(() => qa.texts(), PATIENCE).toEqual(["answer"]);
}
