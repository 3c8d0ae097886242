import type { OpenSubject } from "../measure.ts";
import { plainText } from "../texts.ts";
import { loadPeer } from "./install.ts";

interface ChatSdk {
  Chat: new (
    options: object,
  ) => {
    initialize(): Promise<void>;
    shutdown(): Promise<void>;
    onDirectMessage(
      handler: (
        thread: { post(content: object): Promise<unknown> },
        message: { id: string },
      ) => Promise<unknown>,
    ): void;
    processMessage(adapter: object, threadId: string, message: object): Promise<void>;
  };
  Message: new (fields: object) => object;
  parseMarkdown(markdown: string): object;
  toPlainText(tree: object): string;
}

/** Inbound to reply with state in memory. Its adapter does the least that a real one does: one parse, and no split. */
export function chatSdk(text: (sequence: number) => string): OpenSubject {
  return async () => {
    const { Chat, Message, parseMarkdown, toPlainText } = await loadPeer<ChatSdk>("chat");
    const { createMemoryState } = await loadPeer<{ createMemoryState(): object }>(
      "@chat-adapter/state-memory",
    );
    let posted = 0;
    let asked = 0;
    const adapter = {
      name: "instant",
      userName: "bot",
      initialize: async (): Promise<void> => {},
      isDM: (): boolean => true,
      channelIdFromThreadId: (threadId: string): string => threadId,
      postMessage: async (
        threadId: string,
        { markdown }: { markdown: string },
      ): Promise<object> => ({
        id: String(++posted),
        threadId,
        raw: toPlainText(parseMarkdown(markdown)),
      }),
    };
    const chat = new Chat({
      userName: "bot",
      adapters: { instant: adapter },
      state: createMemoryState(),
      logger: "silent",
    });
    chat.onDirectMessage((thread, { id }) => thread.post({ markdown: text(Number(id)) }));
    await chat.initialize();
    return {
      run(conversation, sequence) {
        const threadId = `instant:${conversation}`;
        const message = new Message({
          id: String(sequence),
          threadId,
          text: plainText(sequence),
          formatted: { type: "root", children: [] },
          raw: {},
          author: {
            userId: String(conversation),
            userName: "u",
            fullName: "u",
            isBot: false,
            isMe: false,
          },
          metadata: { dateSent: new Date(), edited: false },
          attachments: [],
        });
        asked++;
        return chat.processMessage(adapter, threadId, message);
      },
      async settle() {
        if (posted !== asked) throw new Error(`Chat SDK answered ${posted} of ${asked}`);
      },
      close: () => chat.shutdown(),
    };
  };
}
