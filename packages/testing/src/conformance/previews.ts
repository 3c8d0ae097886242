import {
  check,
  checkEqual,
  needs,
  type Proof,
  type Rig,
  TrialPreview,
} from "@sendwell/channel-outbound/proofs";
import type { LiveMessageMode, MessageSendContext } from "@sendwell/core";
import { checkNobodyPinged } from "./text.ts";

const ASKED_WAIT_MS = 9000;
const USUAL_INTERVAL_MS = 1000;

/** The modes that show the answer's own text. */
function textModes(rig: Rig): LiveMessageMode[] {
  return rig.declared.live?.modes?.filter((mode) => mode !== "progress") ?? [];
}

/** The first of these modes that the channel has, if its previews are messages and not drafts. */
function lastingMode(rig: Rig, ...wanted: LiveMessageMode[]): LiveMessageMode {
  const isDraft = rig.declared.live?.native?.ephemeral;
  const mode = wanted.find((one) => textModes(rig).includes(one) && !(one === "native" && isDraft));
  needs(mode, `previews that are messages, in one of the modes ${wanted.join(", ")}`);
  return mode;
}

/** Writes on into a fault, and gives the time at which the platform met it. */
async function writeIntoFault(rig: Rig, preview: TrialPreview): Promise<number> {
  preview.write("Beta");
  const faultAt = async (): Promise<number | undefined> =>
    (await rig.operations()).find(({ fault }) => fault)?.at;
  await rig.until(faultAt, "the preview is updated");
  await rig.pass(0);
  return (await faultAt()) as number;
}

async function previewRateLimit(rig: Rig): Promise<void> {
  const preview = await TrialPreview.open(rig, lastingMode(rig, "partial", "native", "block"));
  preview.write("Alpha");
  await preview.seen("Alpha");
  await rig.inject({ kind: "rate_limit", retryAfterMs: ASKED_WAIT_MS });
  const limitedAt = await writeIntoFault(rig, preview);
  const [operations, calls] = [(await rig.operations()).length, rig.calls.length];
  preview.write("Gamma");
  await rig.pass(ASKED_WAIT_MS / 3);
  preview.live.push("Omega");
  await preview.checkEndsAs(["Alpha", "Beta", "Gamma", "Omega"]);

  const waitedMs = ((await rig.operations())[operations]?.at ?? 0) - limitedAt;
  check(
    waitedMs >= ASKED_WAIT_MS,
    `asked to wait ${ASKED_WAIT_MS} ms, it called after ${waitedMs}`,
  );
  const later = rig.calls
    .slice(calls)
    .filter(({ args }) => (args[0] as MessageSendContext)?.preview);
  checkEqual("the preview's calls that went ahead of the final answer", later.length, 0);
}

async function unchangedFinal(rig: Rig): Promise<void> {
  const preview = await TrialPreview.open(rig, lastingMode(rig, "partial"));
  preview.write("Alpha");
  await preview.seen("Alpha");
  // The engine does not learn that this edit landed, so the final answer makes it again.
  await rig.inject({ kind: "accept_then_reset" });
  await writeIntoFault(rig, preview);
  await preview.checkEndsAs(["Alpha", "Beta"]);
  checkEqual("the messages", (await rig.messages(preview.where)).length, 1);
}

async function previewMentions(rig: Rig): Promise<void> {
  const mentions = rig.probe.massMentions ?? [];
  const [mode] = textModes(rig);
  needs(mode && mentions.length > 0, "previews and probe.massMentions");
  const preview = await TrialPreview.open(rig, mode, ["group", "direct", "thread"]);
  const checkQuiet = (): Promise<void> => checkNobodyPinged(rig, preview.where, "a preview");
  preview.write(`Alpha ${mentions.join(" and ")}`);
  await preview.seen("Alpha");
  await checkQuiet();
  // A stream can end an update in the middle of a mention.
  for (const piece of mentions.flatMap((one) => [one.slice(0, 3), `${one.slice(3)} `])) {
    preview.live.push(piece);
    await rig.pass(2 * (rig.declared.live?.minIntervalMs ?? USUAL_INTERVAL_MS));
    await checkQuiet();
  }
  await preview.checkEndsAs(["Alpha"]);
  await checkQuiet();
}

export function previewScenarios(): Proof[] {
  return [
    {
      name: "previewRateLimit",
      claim: "a rate limit in mid-stream is waited out, and the final answer goes first",
      prove: previewRateLimit,
    },
    {
      name: "unchangedFinal",
      claim: "a final answer that equals its preview is sent, once",
      prove: unchangedFinal,
    },
    { name: "previewMentions", claim: "no preview pings a crowd", prove: previewMentions },
  ];
}
