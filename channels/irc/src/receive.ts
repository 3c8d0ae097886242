import { type EventBuffer, followHistory } from "@sendwell/adapter-kit";
import { DeliveryError, type SourceContext } from "sendwell/channel-outbound";
import type { ServerHistory } from "./history.ts";
import type { Settings } from "./options.ts";
import type { Session } from "./session.ts";

/** Joins the channels, reads what was missed, and then passes on what the connection hears. */
export async function listen(
  ctx: SourceContext,
  { session, history }: { session: Session; history: ServerHistory },
  heard: EventBuffer,
  channels: Settings["channels"],
): Promise<void> {
  for (const { name } of channels) {
    try {
      await session.join(ctx.signal, name);
    } catch (error) {
      if (error instanceof DeliveryError && error.verdict.unreachable) throw error;
      // A ban in one channel must not silence the others.
      ctx.report(new Error(`irc: cannot join ${name}`, { cause: error }));
    }
  }
  let isLive = false;
  await followHistory(ctx, history, () => {
    for (const cause of history.refusals.splice(0)) {
      ctx.report(new Error("irc: cannot read what was missed", { cause }));
    }
    if (!isLive) heard.drainInto(ctx);
    isLive = true;
    ctx.ready();
  });
}
