import type { MessageReceipt, SendResult, UnitOperation } from "@sendwell/core";
import type { HeldMessage } from "./held.ts";
import type { Proof } from "./proof.ts";
import type { Rig } from "./rig.ts";
import { checkSent, TrialSender, UNTIL_THE_END } from "./trial-sender.ts";
import { check, checkEqual } from "./verdicts.ts";

interface Subject {
  sender: TrialSender;
  receipt: MessageReceipt;
  /** Makes a change, and gives what people then see of the message. */
  change(what: string, work: () => Promise<SendResult>): Promise<HeldMessage | undefined>;
}

function revisionProof(
  name: Exclude<UnitOperation, "send">,
  claim: string,
  prove: (subject: Subject) => Promise<void>,
): Proof {
  return {
    name,
    claim,
    isClaimed: ({ send }) => send[name],
    async prove(rig: Rig): Promise<void> {
      const where = await rig.conversation();
      const sender = await TrialSender.open(rig);
      const { receipt, held } = await sender.showOne(where, { text: "Before" });
      const bystander = await sender.showOne(where, { text: "Bystander" });
      // The answer to the first change is lost, so the engine makes it twice.
      if (rig.probe.faults.includes("accept_then_reset"))
        await rig.inject({ kind: "accept_then_reset" });
      const change: Subject["change"] = async (what, work) => {
        checkSent(what, await rig.finish(work()));
        const shown = await rig.messages(where);
        const others = shown.filter(({ id }) => id !== held.id).map(({ id }) => id);
        checkEqual(`the other messages after ${what}`, others, [bystander.held.id]);
        return shown.find(({ id }) => id === held.id);
      };
      // Where sends return no id, a reaction is still possible on a message whose id is known.
      const primaryPlatformMessageId = receipt.primaryPlatformMessageId ?? held.id;
      await prove({ sender, receipt: { ...receipt, primaryPlatformMessageId }, change });
    },
  };
}

/** Edits, deletes and reactions, each of which must be safe to repeat. */
export function revisionProofs(): Proof[] {
  return [
    revisionProof("edit", "an edit replaces the text, and is safe to repeat", async (subject) => {
      const { sender, receipt, change } = subject;
      for (const what of ["an edit", "an edit that changes nothing"]) {
        const shown = await change(what, () => sender.outbox.edit(receipt, "After", UNTIL_THE_END));
        const isReplaced = shown?.text.includes("After") && !shown.text.includes("Before");
        check(isReplaced, `after ${what}, people see "${shown?.text}"`);
      }
    }),
    revisionProof(
      "delete",
      "a delete removes the message, and is safe to repeat",
      async (subject) => {
        const { sender, receipt, change } = subject;
        const shown = await change("a delete", () => sender.outbox.delete(receipt, UNTIL_THE_END));
        check(!shown, "people still see the message");
      },
    ),
    revisionProof("react", "a reaction is added once, and can be removed", async (subject) => {
      const { sender, receipt, change } = subject;
      for (const remove of [false, true]) {
        const what = remove ? "removing a reaction" : "a reaction";
        const options = { ...UNTIL_THE_END, remove };
        const shown = await change(what, () => sender.outbox.react(receipt, "👍", options));
        checkEqual(
          `the number of reactions after ${what}`,
          shown?.reactions.length,
          remove ? 0 : 1,
        );
      }
    }),
  ];
}
