import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { createInterface } from "node:readline";
import { plainDialect, textRenderer } from "@sendwell/markdown";
import { DeliveryError, defineChannelMessageAdapter } from "sendwell/channel-outbound";
import { type ChannelFixture, FakePlatform } from "../src/index.ts";
import { describeChannel } from "../src/vitest.ts";

const overHttp: ChannelFixture<{ url: string }> = {
  async start({ clock }) {
    const platform = new FakePlatform({ clock });
    const { url } = await platform.serve(async (request) => {
      const { chat: conversationId, text, media } = await request.json();
      return platform.visible({ operation: "send", conversationId }, () =>
        Response.json({ id: platform.ledger.add({ conversationId, text, media }).id }),
      );
    });
    const probe = platform.probe({
      conversation: (kind, serial) => (kind === "direct" ? { id: `chat-${serial}` } : undefined),
    });
    return { probe, options: { url }, stop: platform.stop };
  },
  createAdapter: ({ url }) =>
    defineChannelMessageAdapter({
      id: "acme",
      capabilities: { text: true, media: true },
      render: {
        media: { takes: "url" },
        text: textRenderer({ dialect: plainDialect(), limit: { size: 500, unit: "utf16" } }),
      },
      send: {
        async send({ message, signal }, { payload }) {
          const body = JSON.stringify({ chat: message.target.id, ...payload });
          const response = await fetch(url, { method: "POST", body, signal });
          if (!response.ok) throw Object.assign(new Error(response.statusText), { response });
          return { platformMessageId: (await response.json()).id };
        },
      },
    }),
};

describeChannel("a small channel that takes files by URL, over HTTP", overHttp);

// One line of JSON for each message, answered with "ok", on one lasting connection.
const overTcp: ChannelFixture<{ port: number }> = {
  async start({ clock }) {
    const platform = new FakePlatform({ clock });
    const server = createServer((socket) => {
      const lines = createInterface(socket).on("error", () => {});
      lines.on("line", (line) => {
        const [conversationId, text] = JSON.parse(line);
        const accept = () => platform.ledger.add({ conversationId, text }) && "ok\n";
        const answers = { reset: () => "" };
        platform.faults
          .run({ operation: "send", conversationId }, accept, answers)
          .then((answer) => (answer ? socket.write(answer) : socket.resetAndDestroy()));
      });
    });
    const { port } = await platform.listen(server);
    const probe = platform.probe({
      conversation: (kind, serial) => (kind === "group" ? { id: `#room${serial}` } : undefined),
      faults: ["refuse", "accept_then_hang", "accept_then_reset"],
    });
    return { probe, options: { port }, stop: platform.stop };
  },
  createAdapter({ port }) {
    let socket: Socket;
    return defineChannelMessageAdapter({
      id: "lines",
      capabilities: { text: true },
      rateLimits: [{ scope: "account", count: 1, perMs: 2000 }],
      render: {
        text: textRenderer({ dialect: plainDialect(), limit: { size: 350, unit: "bytes" } }),
      },
      async connect({ signal, lost }) {
        socket = connect({ port, host: "127.0.0.1", signal }).on("error", lost).on("close", lost);
        await once(socket, "connect");
      },
      send: {
        async send({ message, signal }, { payload }) {
          if (!socket.writable) {
            throw new DeliveryError("Not connected", { kind: "transient", certainty: "not_sent" });
          }
          socket.write(`${JSON.stringify([message.target.id, payload.text])}\n`);
          await once(socket, "data", { signal });
          return {};
        },
      },
    });
  },
};

describeChannel("a paced channel without ids, over raw TCP", overTcp);
