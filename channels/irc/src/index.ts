import { eventBuffer, notConnected } from "@sendwell/adapter-kit";
import {
  type ChannelMessageAdapter,
  type ConnectContext,
  defineChannelMessageAdapter,
} from "sendwell/channel-outbound";
import { origin, toEvent } from "./events.ts";
import { ServerHistory } from "./history.ts";
import { resolveTarget } from "./names.ts";
import { type IrcOptions, readOptions } from "./options.ts";
import { listen } from "./receive.ts";
import { createRender } from "./render.ts";
import { createSend } from "./send.ts";
import { Session } from "./session.ts";

export type { IrcLogin, IrcOptions } from "./options.ts";

/**
 * One nick on one IRC network. IRC cannot say whether a line arrived before a connection broke, so a
 * reply in doubt is sent again and marked `possibleDuplicate`, and any other message in doubt is held.
 * @throws SendwellError `invalid_option`, naming the option and its fix.
 */
export function irc(options: IrcOptions): ChannelMessageAdapter {
  const settings = readOptions(options);
  const { accountId, rateLimits, channels, sasl, serverPassword } = settings;
  const heard = eventBuffer();
  let link: { session: Session; history: ServerHistory } | undefined;

  async function connect(ctx: ConnectContext): Promise<void> {
    const session = new Session(ctx, settings);
    const history = new ServerHistory(session);
    await session.open((line) => {
      if (!ctx.receiving || history.takes(line)) return;
      const event = toEvent(session, line, ctx.clock.now());
      if (event) heard.push(event);
    });
    link = { session, history };
  }

  function current(): NonNullable<typeof link> {
    if (link) return link;
    throw notConnected();
  }

  return defineChannelMessageAdapter({
    id: "irc",
    accountId,
    capabilities: { text: true, replyTo: true },
    unknownSend: { atLeastOnce: ["reply", "followup"] },
    rateLimits,
    secrets: [sasl?.password, serverPassword, ...channels.map(({ key }) => key)],
    resolveTarget,
    connect,
    singleSession: true,
    origin,
    render: createRender(),
    send: createSend(() => current().session),
    receive: { start: async (ctx) => listen(ctx, current(), heard, channels) },
  });
}
