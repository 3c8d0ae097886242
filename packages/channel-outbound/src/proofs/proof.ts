import { type ChannelMessageAdapter, SendwellError } from "@sendwell/core";
import type { ChannelProbe, ProbeConversation } from "./probe.ts";
import type { Rig } from "./rig.ts";
import { NotApplicable } from "./verdicts.ts";

/** One claim that an adapter makes, and the way to check it. */
export interface Proof {
  /** The flag or ability. */
  name: string;
  /** What holds if it passes. */
  claim: string;
  /** Whether the adapter makes the claim. Default: every adapter does. */
  isClaimed?(adapter: ChannelMessageAdapter, probe: ChannelProbe): unknown;
  prove(rig: Rig): Promise<void>;
}

/** What became of one proof that did not fail. */
export type ProofResult =
  { name: string; status: "proved" } | { name: string; status: "not_applicable"; reason: string };

/**
 * Proves something in a direct chat and in a group, which often take different routes. The channel
 * may refuse it outright in one of them, but not in both.
 */
export async function proveInEach(
  conversations: ProbeConversation[],
  prove: (conversation: ProbeConversation) => Promise<void>,
): Promise<void> {
  const refusals: Error[] = [];
  for (const conversation of conversations) {
    try {
      await prove(conversation);
    } catch (error) {
      const isRefusal = error instanceof SendwellError && error.code === "unsupported";
      if (isRefusal || error instanceof NotApplicable) refusals.push(error);
      else throw new Error(`in a ${conversation.kind} conversation, ${(error as Error).message}`);
    }
  }
  if (refusals.length < conversations.length) return;
  throw refusals[0] ?? new Error("the probe offers no conversation for it");
}
