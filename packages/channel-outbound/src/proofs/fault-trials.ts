import type {
  ChannelMessageAdapter,
  MessageRelation,
  Preparation,
  SendResult,
} from "@sendwell/core";
import type { FaultKind, OperationFault } from "./held.ts";
import type { ProbeConversation } from "./probe.ts";
import { proveInEach } from "./proof.ts";
import type { Rig } from "./rig.ts";
import { checkSent, TrialSender } from "./trial-sender.ts";
import { check, checkEqual } from "./verdicts.ts";

// The steps that the proofs of a guarantee share.

type DoubtKind = Extract<FaultKind, "accept_then_reset" | "accept_then_hang">;

/** What became of one message that met a fault. */
interface Outcome {
  result: SendResult;
  /** The ids of its copies on the platform. */
  copies: string[];
  requests: number;
  attempts: number;
}

export async function sendInto(
  sender: TrialSender,
  where: ProbeConversation,
  kind: OperationFault["kind"],
  message: { text?: string; relation?: MessageRelation } = {},
): Promise<Outcome> {
  const { rig } = sender;
  const [requests, attempts] = [(await rig.operations()).length, rig.callsOf("send").length];
  await rig.inject({ kind });
  const content = { text: `Attempt ${attempts + 1}`, ...message };
  const [result, copies] = await rig.gained(where, () => sender.send(where, content));
  return {
    result,
    copies: copies.map(({ id }) => id),
    requests: (await rig.operations()).length - requests,
    attempts: rig.callsOf("send").length - attempts,
  };
}

export function checkSentOnce(
  after: string,
  { result, copies }: Pick<Outcome, "result" | "copies">,
): void {
  checkEqual(`the copies after ${after}`, copies.length, 1);
  checkSent(`after ${after}, the send`, result);
  check(!result.receipt.possibleDuplicate, `after ${after}, the receipt says possibleDuplicate`);
  const id = result.receipt.primaryPlatformMessageId;
  if (id !== undefined) checkEqual(`the receipt's message id after ${after}`, id, copies[0]);
}

export function doubts(rig: Rig): DoubtKind[] {
  const kinds: DoubtKind[] = ["accept_then_reset", "accept_then_hang"];
  const possible = kinds.filter((kind) => rig.probe.faults.includes(kind));
  check(possible.length > 0, "the probe can inject neither accept_then_reset nor accept_then_hang");
  return possible;
}

/** Sends one message, and reads the key window of its route, which `prepare` may have changed. */
export async function keyWindowMs(sender: TrialSender, where: ProbeConversation): Promise<number> {
  const { rig } = sender;
  const before = rig.callsOf("prepare").length;
  await sender.show(where, { text: "Which route?" });
  const outcome = rig.callsOf("prepare")[before]?.outcome;
  const prepared = outcome && "value" in outcome ? (outcome.value as Preparation) : undefined;
  return prepared?.nativeKeyWindowMs ?? rig.declared.unknownSend?.nativeKeyWindowMs ?? 0;
}

export async function inEachChat(
  rig: Rig,
  prove: (sender: TrialSender, where: ProbeConversation) => Promise<void>,
  change?: (adapter: ChannelMessageAdapter) => ChannelMessageAdapter,
): Promise<void> {
  const conversations = await rig.conversations("direct", "group");
  const sender = await TrialSender.open(rig, { change });
  await proveInEach(conversations, (where) => prove(sender, where));
}
