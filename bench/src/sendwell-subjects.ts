import { join } from "node:path";
import { rangesDialect, textRenderer } from "@sendwell/markdown";
import { createSendwell, type SourceContext, type Store, sqliteStore } from "sendwell";
import { type ChannelMessageAdapter, defineChannelMessageAdapter } from "sendwell/channel-outbound";
import type { OpenSubject } from "./measure.ts";
import { plainText } from "./texts.ts";

/** What a subject may vary. Everything else is the default. */
export interface Variation {
  store?(folder: string): Store;
  text?(sequence: number): string;
  key?(sequence: number): string;
}

function defaultStore(folder: string): Store {
  return sqliteStore({ path: join(folder, "state.db") });
}

/** A platform that answers at once, and renders and splits Markdown as a real one does. */
export function instantChannel(onSource?: (source: SourceContext) => void): ChannelMessageAdapter {
  let lastId = 0;
  return defineChannelMessageAdapter({
    id: "instant",
    capabilities: { text: true },
    render: {
      text: textRenderer({ dialect: rangesDialect(), limit: { size: 4096, unit: "utf16" } }),
    },
    send: { send: async () => ({ platformMessageId: String(++lastId) }) },
    receive: {
      start(source) {
        source.ready();
        onSource?.(source);
        return new Promise((resolve) => source.signal.addEventListener("abort", () => resolve()));
      },
    },
  });
}

/** `bot.send`, until its receipt is on disk. */
export function sends({
  store = defaultStore,
  text = plainText,
  key,
}: Variation = {}): OpenSubject {
  return async (folder) => {
    const bot = createSendwell({ channels: [instantChannel()], store: store(folder) });
    await bot.start();
    return {
      async run(to, sequence) {
        const result = await bot.send({
          channel: "instant",
          to,
          text: text(sequence),
          idempotencyKey: key?.(sequence),
        });
        if (result.status !== "sent") throw new Error(`A send ended as ${result.status}`);
      },
      close: () => bot.stop(),
    };
  };
}

/** From the platform's event until the reply's receipt is on disk. */
export function turns({ store = defaultStore, text = plainText }: Variation = {}): OpenSubject {
  return async (folder) => {
    const listening = Promise.withResolvers<SourceContext>();
    const waiting = new Map<string, () => void>();
    const bot = createSendwell({
      channels: [instantChannel(listening.resolve)],
      store: store(folder),
      onMessage: ({ message }) => text(Number(message.id)),
    });
    bot.on("send.sent", ({ target }) => waiting.get(target.id)?.());
    await bot.start();
    const source = await listening.promise;
    return {
      run: (conversation, sequence) =>
        new Promise<void>((resolve, reject) => {
          const id = String(conversation);
          const body = { text: plainText(sequence) };
          const message = {
            id: String(sequence),
            target: { kind: "direct", id } as const,
            sender: { id },
            body,
          };
          waiting.set(id, resolve);
          source.accept([{ type: "message", message }]).catch(reject);
        }),
      close: () => bot.stop(),
    };
  };
}
