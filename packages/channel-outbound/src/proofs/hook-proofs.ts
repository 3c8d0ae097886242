import type { AdapterState, ChannelMessageAdapter, MessageContext } from "@sendwell/core";
import type { Proof } from "./proof.ts";
import type { Rig } from "./rig.ts";
import { TrialSender } from "./trial-sender.ts";
import { check, checkEqual } from "./verdicts.ts";
import { withSend } from "./with-send.ts";

type HookName = "afterSendSuccess" | "afterCommit";
type Hook = (ctx: MessageContext, subject: never) => Promise<void>;

/** An after-send hook must do something that outlasts the process, and be safe to run again. */
async function proveHook(rig: Rig, name: HookName): Promise<void> {
  let effects = 0;
  const counted = (state: AdapterState): AdapterState => ({
    ...state,
    set: (...args) => state.set(...args).then(() => void effects++),
    delete: (key) => state.delete(key).then(() => void effects++),
    update: (changes) => state.update(changes).then(() => void effects++),
  });
  const runTwice = (adapter: ChannelMessageAdapter): ChannelMessageAdapter => {
    const hook: Hook = async (ctx, subject) => {
      const { message, signal, clock } = ctx;
      const requests = await rig.probe.requestCount();
      for (let run = 0; run < 2; run++) {
        await adapter.send[name]?.({ message, signal, clock, state: counted(ctx.state) }, subject);
      }
      effects += (await rig.probe.requestCount()) - requests;
    };
    // The other hook would run alongside, and its requests would be counted for this one.
    const idle = async (): Promise<void> => {};
    const { afterSendSuccess, afterCommit } = adapter.send;
    const others = { afterSendSuccess: afterSendSuccess && idle, afterCommit: afterCommit && idle };
    return withSend(adapter, { ...others, [name]: hook });
  };

  const conversations = await rig.conversations("direct", "group", "thread");
  const sender = await TrialSender.open(rig, { change: runTwice });
  for (const where of conversations) {
    const before = rig.callsOf(name).length;
    const text = `Hooked in a ${where.kind}`;
    await sender.show(where, { text });
    await rig.until(() => rig.callsOf(name)[before]?.outcome, "the hook has run");
    const { outcome = { value: undefined } } = rig.callsOf(name)[before] ?? {};
    if ("error" in outcome) throw new Error(`the hook threw: ${outcome.error}`);
    checkEqual("the copies after the hook ran twice", (await rig.messages(where, text)).length, 1);
  }
  check(effects > 0, "the hook neither called the platform nor wrote to ctx.state");
}

/** The two flags for hooks that run after a send. */
export function hookProofs(): Proof[] {
  return (["afterSendSuccess", "afterCommit"] as const).map((name) => ({
    name,
    claim: "the hook has an effect, and running it again repeats no message",
    isClaimed: ({ capabilities }) => capabilities[name],
    prove: (rig) => proveHook(rig, name),
  }));
}
