import { type MessageCapabilities, SendwellError } from "@sendwell/core";
import { isOfferedIn, resolveTarget } from "../compose/target.ts";
import type { ConversationKind, ProbeConversation } from "./probe.ts";
import { type Proof, proveInEach } from "./proof.ts";
import type { Rig } from "./rig.ts";
import { isSamplePng, SAMPLE_URL, samplePng } from "./samples.ts";
import { TrialSender } from "./trial-sender.ts";
import { check, checkEqual } from "./verdicts.ts";

type Prove = (sender: TrialSender, where: ProbeConversation, rig: Rig) => Promise<void>;

/** A proof of one flag, in each kind of conversation. */
function flagProof(
  name: keyof MessageCapabilities,
  claim: string,
  prove: Prove,
  kinds: ConversationKind[] = ["direct", "group"],
): Proof {
  return {
    name,
    claim,
    isClaimed: ({ capabilities }) => capabilities[name],
    async prove(rig: Rig): Promise<void> {
      const conversations = await rig.conversations(...kinds);
      const sender = await TrialSender.open(rig);
      await proveInEach(conversations, (where) => prove(sender, where, rig));
    },
  };
}

const text: Prove = async (sender, where) => {
  const typed = `Café 世界 🙂 a_b List<String> & "quoted" 100%`;
  const { receipt, held } = await sender.showOne(where, { text: typed });
  check(held.text.includes(typed), `"${typed}" was sent, and people see "${held.text}"`);
  const id = receipt.primaryPlatformMessageId;
  if (id !== undefined) checkEqual("the receipt's message id", id, held.id);
};

const media: Prove = async (sender, where, rig) => {
  const isByUrl = rig.declared.render?.media?.takes === "url";
  const file = isByUrl ? { url: SAMPLE_URL } : { data: samplePng(), filename: "pixel.png" };
  const { held } = await sender.show(where, { text: "One pixel", media: file });
  const files = held.flatMap((message) => message.media ?? []);
  checkEqual("the number of files", files.length, 1);
  if (isByUrl) checkEqual("the file's URL", files[0]?.url, SAMPLE_URL);
  else check(isSamplePng(files[0]?.bytes), "the platform holds other bytes than were sent");
  const captions = held.filter((message) => message.text.includes("One pixel"));
  checkEqual("the number of messages that show the caption", captions.length, 1);
};

/** Counts as a refusal, so the flag must still hold in the other kind of conversation. */
const notOffered = (what: string): Error =>
  new SendwellError("unsupported", `${what} are not declared for this kind of conversation`);

const poll: Prove = async (sender, where, { declared }) => {
  if (!isOfferedIn(declared.render?.pollTargets, resolveTarget(declared, where))) {
    throw notOffered("Polls");
  }
  const asked = { question: "Tea or coffee?", options: ["Tea", "Coffee"] };
  const { held } = await sender.show(where, { poll: asked });
  const polls = held.flatMap((message) => message.poll ?? []);
  const shown = polls.map(({ question, options }) => ({ question, options }));
  checkEqual("the polls", shown, [asked]);
};

const payload: Prove = async (sender, where, rig) => {
  const { buttons, cards, native } = rig.declared.render ?? {};
  const sample = native ? rig.probe.nativeSample : undefined;
  check(buttons || cards || native, "there is no render.buttons, render.cards or render.native");
  check(sample || !native, "the channel takes native content, and its probe has no nativeSample");
  const hasButtons = buttons && isOfferedIn(buttons.targets, resolveTarget(rig.declared, where));
  if (!hasButtons && !cards && !native) throw notOffered("Buttons");
  if (hasButtons) {
    const offered = ["Yes", "No"].slice(0, buttons.max);
    const { held } = await sender.show(where, {
      text: "Go on?",
      buttons: offered.map((label) => ({ label, id: label })),
    });
    const shown = held.flatMap((message) => message.buttons ?? []);
    checkEqual(
      "the buttons",
      shown.map(({ label }) => label),
      offered,
    );
    const data = new Set(shown.map((button) => button.data).filter(Boolean));
    check(data.size === offered.length, "the buttons carry nothing that tells their clicks apart");
  }
  if (cards) {
    const card = { title: "Order 7", fields: [{ name: "State", value: "Shipped" }] };
    const { held } = await sender.show(where, { card });
    const shown = held.flatMap((message) => message.card ?? []).join("\n");
    for (const piece of ["Order 7", "State", "Shipped"]) {
      check(shown.includes(piece), `no card shows "${piece}"`);
    }
  }
  if (sample) {
    const { held } = await sender.show(where, { native: sample.content });
    const shown = held.flatMap((message) => [message.text, ...(message.card ?? [])]).join("\n");
    check(shown.includes(sample.shows), `the native content does not show "${sample.shows}"`);
  }
};

const silent: Prove = async (sender, where) => {
  const quiet = await sender.showOne(where, { text: "Quiet", silent: true });
  check(quiet.held.silent, "a silent message notified");
  const loud = await sender.showOne(where, { text: "Loud" });
  check(!loud.held.silent, "an ordinary message was silent");
};

const replyTo: Prove = async (sender, where) => {
  const { held: first } = await sender.showOne(where, { text: "The question" });
  const { held: later } = await sender.showOne(where, { text: "Something else" });
  checkEqual("what an ordinary message replies to", later.replyToId, undefined);
  const { held } = await sender.showOne(where, { text: "The answer", replyTo: first.id });
  checkEqual("what the reply points at", held.replyToId, first.id);
};

const thread: Prove = async (sender, where) => {
  check(where.threadId, "the probe gave it no threadId");
  const { held } = await sender.showOne(where, { text: "In the thread" });
  checkEqual("the message's thread", held.threadId, where.threadId);
};

const nativeQuote: Prove = async (sender, where) => {
  const { held: first } = await sender.showOne(where, { text: "Red, green and blue" });
  const { held } = await sender.showOne(where, {
    text: "That one",
    replyTo: first.id,
    quote: "green",
  });
  checkEqual("the quoted passage", held.quote, "green");
};

const batch: Prove = async (sender, where, rig) => {
  const texts = ["First of three", "Second of three", "Third of three"];
  if (rig.probe.faults.includes("rate_limit")) await rig.inject({ kind: "rate_limit", skip: 1 });
  const { receipt, held } = await sender.show(where, { payloads: texts });
  const shown = held.flatMap((message) => message.text.match(/\w+ of three/g) ?? []);
  checkEqual("the parts", shown, texts);
  const ids = receipt.platformMessageIds;
  if (ids.length > 0)
    checkEqual(
      "the receipt's ids",
      ids,
      held.map(({ id }) => id),
    );
};

const messageSendingHooks: Proof = {
  name: "messageSendingHooks",
  claim: "the platform gets what beforeSend decides",
  isClaimed: ({ capabilities }) => capabilities.messageSendingHooks,
  async prove(rig: Rig): Promise<void> {
    const where = await rig.conversation();
    const sender = await TrialSender.open(rig, {
      beforeSend: (event) => (event.payload.text === "Cancel me" ? false : "Rewritten"),
    });
    const { held } = await sender.showOne(where, { text: "Original" });
    const isRewritten = held.text.includes("Rewritten") && !held.text.includes("Original");
    check(isRewritten, `the hook wrote "Rewritten", and people see "${held.text}"`);
    const cancelled = await sender.send(where, { text: "Cancel me" });
    checkEqual("the status of a cancelled message", cancelled.status, "suppressed");
    checkEqual("the number of messages", (await rig.messages(where)).length, 1);
  },
};

/** The flags that say what a message can show. */
export function contentProofs(): Proof[] {
  return [
    flagProof("text", "text arrives as typed, under the id that the receipt names", text),
    flagProof("media", "a file arrives unchanged, with its caption", media),
    flagProof("poll", "a poll arrives as a poll", poll),
    flagProof("payload", "buttons, cards and native content arrive as such", payload),
    flagProof("silent", "only a silent message is silent", silent),
    flagProof("replyTo", "a reply points at its message", replyTo),
    flagProof("thread", "a message lands in its thread", thread, ["thread"]),
    flagProof("nativeQuote", "a reply quotes its passage", nativeQuote),
    messageSendingHooks,
    flagProof("batch", "parts arrive in order under one receipt, past a rate limit", batch),
  ];
}
