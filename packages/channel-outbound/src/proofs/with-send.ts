import type { ChannelMessageAdapter, MessageSendAdapter } from "@sendwell/core";

/** The same adapter, with some of its sending functions replaced. */
export function withSend(
  adapter: ChannelMessageAdapter,
  changes: Partial<MessageSendAdapter>,
): ChannelMessageAdapter {
  return { ...adapter, send: { ...adapter.send, ...changes } };
}
