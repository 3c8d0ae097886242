import type { LiveMessageMode } from "@sendwell/core";
import { keepTyping } from "../live/typing.ts";
import type { Proof } from "./proof.ts";
import type { Rig } from "./rig.ts";
import { TrialPreview } from "./trial-preview.ts";
import { check } from "./verdicts.ts";

async function growing(rig: Rig, mode: LiveMessageMode): Promise<void> {
  const preview = await TrialPreview.open(rig, mode);
  preview.write("Alpha");
  await preview.seen("Alpha");
  preview.write("Beta");
  await preview.seen("Beta");
  const isNative = rig.callsOf("start").length > 0 && rig.callsOf("update").length > 0;
  check(mode !== "native" || isNative, "the native stream failed, and another mode stood in");
  preview.live.push("Omega");
  await preview.checkEndsAs(["Alpha", "Beta", "Omega"]);
}

async function progress(rig: Rig): Promise<void> {
  const preview = await TrialPreview.open(rig, "progress");
  for (const line of ["Searching", "Reading"]) {
    preview.live.progress(line);
    await preview.seen(line);
  }
  preview.live.push("Omega");
  await preview.checkEndsAs(["Omega"]);
  const leftovers = await rig.messages(preview.where, "Searching");
  check(leftovers.length === 0, "the progress lines outlived the answer");
}

async function typing(rig: Rig): Promise<void> {
  const { sender, where, message } = await TrialPreview.open(rig);
  const marks = async (): Promise<number> =>
    (await rig.probe.signals(where)).filter(({ kind }) => kind === "typing").length;
  const before = await marks();
  await rig.until(() => sender.account.connection.status === "up", "the channel connects");
  rig.defer(keepTyping(sender.outbox.senderOf(sender.account), message));
  await rig.arrival(async () => (await marks()) > before, "people see the typing mark");
}

function modeProof(mode: LiveMessageMode, claim: string): Proof {
  return {
    name: `live.${mode}`,
    claim,
    isClaimed: ({ live }) => live?.modes?.includes(mode),
    prove: (rig) => (mode === "progress" ? progress(rig) : growing(rig, mode)),
  };
}

/** The ways in which an answer is shown before it is complete. */
export function liveProofs(): Proof[] {
  return [
    modeProof("partial", "a preview grows, and ends as the answer"),
    modeProof("block", "finished blocks arrive early, and once"),
    modeProof("progress", "progress lines show, and give way to the answer"),
    modeProof("native", "the platform's own stream grows, and is closed with the answer"),
    {
      name: "live.typing",
      claim: "the typing mark shows",
      isClaimed: ({ live }) => live?.typing,
      prove: typing,
    },
  ];
}
