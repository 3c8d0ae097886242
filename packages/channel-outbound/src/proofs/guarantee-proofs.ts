import type { ChannelMessageAdapter } from "@sendwell/core";
import { checkSentOnce, doubts, inEachChat, keyWindowMs, sendInto } from "./fault-trials.ts";
import type { ProbeConversation } from "./probe.ts";
import type { Proof } from "./proof.ts";
import type { Rig } from "./rig.ts";
import { describeResult, type TrialSender } from "./trial-sender.ts";
import { check, checkEqual, needs } from "./verdicts.ts";
import { withSend } from "./with-send.ts";

// A message expires after a day, so a longer window is tried only this far.
const LONGEST_WAIT_MS = 12 * 3_600_000;
const SHARE_OF_WINDOW = 0.8;

async function nativeKey(rig: Rig): Promise<void> {
  let delayMs = 0;
  const slowToFail = (adapter: ChannelMessageAdapter): ChannelMessageAdapter => {
    const send: typeof adapter.send.send = (ctx, unit) =>
      adapter.send.send(ctx, unit).catch((error) => {
        rig.clock.skip(delayMs);
        delayMs = 0;
        throw error;
      });
    return withSend(adapter, { send });
  };
  const prove = async (sender: TrialSender, where: ProbeConversation): Promise<void> => {
    const windowMs = await keyWindowMs(sender, where);
    needs(windowMs > 0, "a native key");
    // The same text each time, so that a key made from the content is found out.
    const same = { text: "The same words" };
    for (const kind of doubts(rig)) {
      const outlastsWindow =
        kind === "accept_then_hang" && windowMs < 2 * sender.account.deadlineMs;
      if (!outlastsWindow) checkSentOnce(kind, await sendInto(sender, where, kind, same));
    }
    if (!doubts(rig).includes("accept_then_reset")) return;
    delayMs = Math.min(LONGEST_WAIT_MS, windowMs * SHARE_OF_WINDOW);
    const late = `a repeat ${delayMs} ms into the declared window`;
    const outcome = await sendInto(sender, where, "accept_then_reset", same);
    checkEqual(`the copies after ${late}`, outcome.copies.length, 1);
  };
  await inEachChat(rig, prove, slowToFail);
}

function withoutKey(adapter: ChannelMessageAdapter): ChannelMessageAdapter {
  const { send, unknownSend } = adapter;
  const prepare: typeof send.prepare =
    send.prepare &&
    (async (ctx, unit) => ({ ...(await send.prepare?.(ctx, unit)), nativeKeyWindowMs: 0 }));
  return {
    ...adapter,
    send: { ...send, prepare },
    unknownSend: { ...unknownSend, nativeKeyWindowMs: undefined },
  };
}

async function reconcile(sender: TrialSender, where: ProbeConversation): Promise<void> {
  // An earlier message with the same text must not be taken for the one in doubt.
  const same = { text: "The same words" };
  await sender.show(where, same);
  for (const kind of doubts(sender.rig)) {
    const outcome = await sendInto(sender, where, kind, same);
    checkSentOnce(kind, outcome);
    checkEqual(`the requests after ${kind}`, outcome.requests, 1);
  }
  if (sender.rig.probe.faults.includes("server_error")) {
    checkSentOnce("server_error", await sendInto(sender, where, "server_error", same));
  }
}

async function hold(sender: TrialSender, where: ProbeConversation): Promise<void> {
  const { rig } = sender;
  needs((await keyWindowMs(sender, where)) === 0, "a route without a native key");
  const repeated = rig.declared.unknownSend?.atLeastOnce ?? [];
  const kind = (["system", "broadcast"] as const).find((one) => !repeated.includes(one));
  needs(kind, "a relation that is not sent at least once");
  for (const fault of doubts(rig)) {
    const { result, copies, requests } = await sendInto(sender, where, fault, {
      relation: { kind },
    });
    checkEqual(`the copies and requests after ${fault}`, [copies.length, requests], [1, 1]);
    // An echo may confirm it, so `sent` is right too.
    const isHonest = result.status === "unknown" || result.status === "sent";
    check(isHonest, `after ${fault}, a message that arrived ended as ${describeResult(result)}`);
  }
}

async function atLeastOnce(sender: TrialSender, where: ProbeConversation): Promise<void> {
  const { rig } = sender;
  needs((await keyWindowMs(sender, where)) === 0, "a route without a native key");
  const [doubt = "accept_then_reset"] = doubts(rig);
  for (const kind of rig.declared.unknownSend?.atLeastOnce ?? []) {
    const { result, copies } = await sendInto(sender, where, doubt, { relation: { kind } });
    check(result.status !== "failed", `a ${kind} that arrived ended as ${describeResult(result)}`);
    const isMarked = "receipt" in result && result.receipt.possibleDuplicate;
    check(copies.length === 1 || isMarked, `a ${kind} was repeated without possibleDuplicate`);
    if (!rig.probe.faults.includes("server_error")) continue;
    const lost = await sendInto(sender, where, "server_error", { relation: { kind } });
    checkEqual(`the copies of a ${kind} after server_error`, lost.copies.length, 1);
  }
}

async function oneRequestPerAttempt(sender: TrialSender, where: ProbeConversation): Promise<void> {
  for (const kind of sender.rig.probe.faults) {
    if (kind === "refuse") continue;
    const { requests, attempts } = await sendInto(sender, where, kind);
    const problem = `after ${kind}, ${attempts} attempts made ${requests} requests`;
    check(requests <= attempts, `${problem}. Switch off the client's own retries`);
    check(requests > 0, `${problem}. The fake must log each visible operation`);
  }
}

async function refusals(sender: TrialSender, where: ProbeConversation): Promise<void> {
  const { rig } = sender;
  const { faults } = rig.probe;
  needs(faults.includes("refuse") || faults.includes("rate_limit"), "refuse or rate_limit");
  await sender.show(where, { text: "Before the trouble" });
  if (faults.includes("rate_limit")) {
    checkSentOnce("rate_limit", await sendInto(sender, where, "rate_limit"));
  }
  if (!faults.includes("refuse")) return;
  await rig.inject({ kind: "refuse" });
  // A client that keeps a socket open must first notice that it was cut.
  await rig.pass(1000);
  const sending = sender.begin(where, { text: "Through the outage" });
  await rig.pass(2000);
  await rig.probe.clearFaults();
  const result = await rig.finish(sending);
  const copies = (await rig.messages(where, "Through the outage")).map(({ id }) => id);
  checkSentOnce("an outage", { result, copies });
}

/** What the channel promises when a send goes wrong. */
export function guaranteeProofs(): Proof[] {
  return [
    {
      name: "reconcileUnknownSend",
      claim: "a doubtful send is found if it arrived, and sent again only if it did not",
      isClaimed: ({ capabilities }) => capabilities.reconcileUnknownSend,
      prove: (rig) => inEachChat(rig, reconcile, withoutKey),
    },
    {
      name: "nativeKey",
      claim: "a repeat within the declared window shows once",
      isClaimed: ({ unknownSend, send }) => unknownSend?.nativeKeyWindowMs || send.prepare,
      prove: nativeKey,
    },
    {
      name: "atLeastOnce",
      claim: "a doubtful message of a named relation is sent again, and any repeat is marked",
      isClaimed: ({ unknownSend, send }) =>
        unknownSend?.atLeastOnce?.length && !send.reconcileUnknownSend,
      prove: (rig) => inEachChat(rig, atLeastOnce),
    },
    {
      name: "hold",
      claim: "a doubtful message is neither repeated nor called failed",
      isClaimed: ({ send }) => !send.reconcileUnknownSend,
      prove: (rig) => inEachChat(rig, hold),
    },
    {
      name: "oneRequestPerAttempt",
      claim: "the client retries nothing by itself",
      prove: (rig) => inEachChat(rig, oneRequestPerAttempt),
    },
    {
      name: "refusals",
      claim: "a rate limit or an outage delays a message, and leaves no doubt",
      prove: (rig) => inEachChat(rig, refusals),
    },
  ];
}
