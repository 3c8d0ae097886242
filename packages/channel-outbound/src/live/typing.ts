import type { ChannelMessage, MessageContext } from "@sendwell/core";
import type { Abortable } from "@sendwell/core/runtime";
import type { Sender } from "../delivery/sender.ts";

const DEFAULT_RENEW_MS = 4000;
const DEADLINE_MS = 5000;

/** Shows the typing mark until the returned function is called. After that, no call begins and no timer is left. */
export function keepTyping(sender: Sender, message: ChannelMessage): () => void {
  const { account, runtime } = sender;
  const { live } = sender.adapter;
  let pending: Abortable | undefined;
  let cancelRenewal: (() => void) | undefined;
  let isStopped = false;
  let wasShown = false;

  async function mark(show: (ctx: MessageContext) => Promise<unknown> | undefined): Promise<void> {
    if (sender.blockedUntil(message.target.id) > runtime.clock.now()) return;
    wasShown = true;
    await account
      .call(DEADLINE_MS, (call) => {
        pending = call;
        return show(sender.messageContext(call, message));
      })
      .catch(() => {});
    pending = undefined;
  }

  async function renew(): Promise<void> {
    await mark((ctx) => live?.typing?.(ctx));
    if (isStopped) return;
    cancelRenewal = runtime.clock.after(
      live?.typingEveryMs ?? DEFAULT_RENEW_MS,
      () => void renew(),
    );
  }

  if (live?.typing) void renew();
  return () => {
    if (isStopped) return;
    isStopped = true;
    cancelRenewal?.();
    pending?.abort(new Error("The turn has ended"));
    if (wasShown && live?.stopTyping) void mark((ctx) => live.stopTyping?.(ctx));
  };
}
