import { join } from "node:path";
import { rangesDialect, textRenderer } from "@sendwell/markdown";
import {
  createSendwell,
  type InboundMessageEvent,
  type MessageHandler,
  type Sendwell,
  type SourceContext,
  type Store,
  sqliteStore,
} from "sendwell";
import { type ChannelMessageAdapter, defineChannelMessageAdapter } from "sendwell/channel-outbound";
import type { OpenSubject } from "./measure.ts";
import { plainText } from "./texts.ts";

/** What a subject may vary. Everything else is the default. */
export interface Variation {
  store?(folder: string): Store;
  text?(sequence: number): string;
  key?(sequence: number): string;
  onMessage?: MessageHandler;
}

export function defaultStore(folder: string): Store {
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

export function inboundEvent(
  conversation: number,
  sequence: number,
  text = plainText(sequence),
): InboundMessageEvent {
  const id = String(conversation);
  const target = { kind: "direct", id } as const;
  return {
    type: "message",
    message: { id: String(sequence), target, sender: { id }, body: { text } },
  };
}

/** Times `run` on a started bot. */
export function withBot(
  { store = defaultStore, onMessage }: Variation,
  run: (bot: Sendwell, conversation: number, sequence: number) => Promise<unknown>,
): OpenSubject {
  return async (folder) => {
    const bot = createSendwell({ channels: [instantChannel()], store: store(folder), onMessage });
    await bot.start();
    return { run: run.bind(undefined, bot), close: () => bot.stop() };
  };
}

/** `bot.send`, until its receipt is on disk. */
export function sends({ store, text = plainText, key }: Variation = {}): OpenSubject {
  return withBot({ store }, async (bot, to, sequence) => {
    const idempotencyKey = key?.(sequence);
    const result = await bot.send({ channel: "instant", to, text: text(sequence), idempotencyKey });
    if (result.status !== "sent") throw new Error(`A send ended as ${result.status}`);
  });
}

/** From the platform's event until the reply's receipt is on disk. */
export function turns({
  store = defaultStore,
  text = plainText,
  onMessage = ({ message }) => text(Number(message.id)),
}: Variation = {}): OpenSubject {
  return async (folder) => {
    const listening = Promise.withResolvers<SourceContext>();
    const waiting = new Map<string, () => void>();
    const channels = [instantChannel(listening.resolve)];
    const bot = createSendwell({ channels, store: store(folder), onMessage });
    bot.on("send.sent", ({ target }) => waiting.get(target.id)?.());
    await bot.start();
    const source = await listening.promise;
    return {
      run: (conversation, sequence) =>
        new Promise<void>((resolve, reject) => {
          waiting.set(String(conversation), resolve);
          source.accept([inboundEvent(conversation, sequence)]).catch(reject);
        }),
      close: () => bot.stop(),
    };
  };
}
