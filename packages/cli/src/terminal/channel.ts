import { untilAborted } from "@sendwell/core/runtime";
import {
  type ChannelMessageAdapter,
  defineChannelMessageAdapter,
  type SourceContext,
} from "sendwell/channel-outbound";
import { print, styled, write } from "./output.ts";

const PROMPT = styled("cyan", "bot › ");

/** A channel whose one chat is this terminal. Buttons and polls arrive as numbered lists. */
export function terminalChannel(): {
  channel: ChannelMessageAdapter;
  say(text: string): Promise<void>;
} {
  const source = Promise.withResolvers<SourceContext>();
  let count = 0;
  let streamed = "";

  // What is printed stays, so a text that only grows is continued, and any other begins anew.
  function show(text: string): void {
    const goesOn = streamed !== "" && text.startsWith(streamed);
    if (!goesOn) write(streamed && "\n", PROMPT);
    write(goesOn ? text.slice(streamed.length) : text);
    streamed = text;
  }

  const channel = defineChannelMessageAdapter({
    id: "terminal",
    capabilities: { text: true, media: true, silent: true, replyTo: true, nativeQuote: true },
    // A URL is only named, so nothing is downloaded.
    render: { media: { takes: "both" } },
    send: {
      async send(_ctx, { payload }) {
        const files = payload.media?.map(({ kind, filename }) => `[${kind}: ${filename}]`) ?? [];
        show([payload.text || [], files].flat().join("\n"));
        streamed = "";
        print();
        return { platformMessageId: String(++count) };
      },
      react: async (_ctx, { payload }) => print(PROMPT, `[reaction: ${payload.reaction?.emoji}]`),
    },
    live: {
      modes: ["native"],
      minIntervalMs: 30,
      native: {
        ephemeral: true,
        async start(_ctx, { part }) {
          show(part.text);
          return {};
        },
        update: async (_ctx, _handle, { part }) => show(part.text),
      },
    },
    receive: {
      start(ctx) {
        ctx.ready();
        source.resolve(ctx);
        return untilAborted(ctx.signal);
      },
    },
  });

  async function say(text: string): Promise<void> {
    const [, name, args = ""] = /^\/(\w+)\s*(.*)$/.exec(text) ?? [];
    const message = {
      id: String(++count),
      target: { kind: "direct", id: "you" } as const,
      sender: { id: "you", name: "You" },
      body: { text },
      command: name === undefined ? undefined : { name, args },
      timestamp: Date.now(),
    };
    await (await source.promise).accept([{ type: "message", message }]);
  }

  return { channel, say };
}
