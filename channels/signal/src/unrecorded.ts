import type { InboundMessageEvent, SourceContext } from "sendwell/channel-outbound";

const PREFIX = "unrecorded:";

/** Stores what was heard after the inbox stopped taking events. The daemon will not say it again. */
export async function setAside(ctx: SourceContext, events: InboundMessageEvent[]): Promise<void> {
  if (events.length === 0) return;
  await ctx.state.update(new Map(events.map((one) => [PREFIX + one.key, JSON.stringify(one)])));
}

/** Hands over what was set aside, oldest first, and forgets it once it is recorded. */
export async function takeUp(ctx: SourceContext): Promise<void> {
  const stored = await ctx.state.list<string>(PREFIX);
  if (stored.size === 0) return;
  const events = [...stored.values()]
    .map((text): InboundMessageEvent => JSON.parse(text))
    .sort((a, b) => (a.message.timestamp ?? 0) - (b.message.timestamp ?? 0));
  // Not awaited, because that can take a whole turn. After a failure, the next run finds them again.
  ctx
    .accept(events)
    .then(() => ctx.state.update(new Map([...stored.keys()].map((key) => [key, undefined]))))
    .catch(() => {});
}
