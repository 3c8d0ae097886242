import { once } from "node:events";
import { Agent, createServer, type RequestListener, request } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { createSendwell, toNodeListener } from "sendwell";
import { compare, type OpenSubject, report, type Subject } from "../measure.ts";
import { defaultStore, inboundEvent, instantChannel } from "../sendwell-subjects.ts";
import { longMarkdown, plainText, shortMarkdown } from "../texts.ts";

type Text = (sequence: number) => string;

/** The client shares the process, so its cost is in every figure. */
async function overHttp(listener: RequestListener, text: Text): Promise<Subject> {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  const agent = new Agent({ keepAlive: true });
  const address = { agent, host: "127.0.0.1", port, method: "POST", path: "/instant/default" };
  return {
    async run(conversation, sequence) {
      const body = JSON.stringify(inboundEvent(conversation, sequence, text(sequence)));
      const [response] = await once(request(address).end(body), "response");
      if (response.statusCode !== 200) throw new Error(`A webhook got ${response.statusCode}`);
      await once(response.resume(), "end");
    },
    async close() {
      agent.destroy();
      await once(server.close(), "close");
    },
  };
}

function bareHttp(text: Text): OpenSubject {
  return () =>
    overHttp((incoming, outgoing) => void json(incoming).then(() => outgoing.end()), text);
}

/** A latency is that of the acknowledgement. The rate counts each event's answer too. */
export function webhooks(text: Text = plainText): OpenSubject {
  return async (folder) => {
    const channel = instantChannel();
    channel.receive = { webhook: { verify: () => true, parse: ({ text }) => [JSON.parse(text)] } };
    const bot = createSendwell({
      channels: [channel],
      store: defaultStore(folder),
      onMessage: ({ message }) => shortMarkdown(Number(message.id)),
    });
    await bot.start();
    const http = await overHttp(toNodeListener(bot), text);
    return {
      run: http.run,
      settle: () => bot.drain(),
      close: () => Promise.all([http.close(), bot.stop()]),
    };
  };
}

export async function benchWebhooks(): Promise<void> {
  for (const conversations of [1, 64]) {
    const figures = await compare(conversations, {
      "node:http, storing nothing": bareHttp(plainText),
      "recorded and answered": webhooks(),
      "the same, 9,000 characters in": webhooks(longMarkdown),
    });
    report(`Webhooks over HTTP, ${conversations} in flight`, figures, "node:http, storing nothing");
  }
}
