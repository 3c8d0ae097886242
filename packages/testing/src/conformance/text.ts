import {
  check,
  checkEqual,
  checkSent,
  needs,
  type ProbeConversation,
  type Proof,
  type Rig,
  UNTIL_THE_END,
  withSend,
} from "@sendwell/channel-outbound/proofs";
import { type ChannelMessageAdapter, DeliveryError } from "@sendwell/core";
import { TrialBot } from "./trial-bot.ts";

const USUAL_LIMIT = 4096;
// Keeps a text under the 1 MB that one message may hold.
const MAX_CHARACTERS = 300_000;
// A platform with short lines would need hundreds of messages for the full sizes.
const MAX_PARTS = 12;

function limitOf(rig: Rig): number {
  return rig.declared.render?.text?.limit.size ?? USUAL_LIMIT;
}

/** Sends a text, and checks that the pieces which `pattern` finds all arrive, in order. */
async function checkWhole(rig: Rig, text: string, pattern: RegExp): Promise<void> {
  const where = await rig.conversation();
  const parts = await (await TrialBot.start(rig)).show(where, { text });
  check(
    parts.every((part) => part.text.isWellFormed()),
    "a part holds half a character",
  );
  const sent = text.match(pattern) ?? [];
  const arrived = parts.flatMap((part) => part.text.match(pattern) ?? []);
  checkEqual("the pieces of text that arrived", arrived.length, sent.length);
  check(arrived.join() === sent.join(), "the text arrived changed, or out of order");
}

/** Distinct characters, so that no spam filter sees two equal parts. */
function run(first: number, range: number, length: number): string {
  const at = (index: number): number => first + ((index + Math.floor(index / range) ** 2) % range);
  return Array.from({ length }, (_, index) => String.fromCodePoint(at(index))).join("");
}

function emojiAtTheLimit(rig: Rig): Promise<void> {
  const letters = Math.min(limitOf(rig), MAX_CHARACTERS) - 1;
  const emoji = Math.min(3000, limitOf(rig));
  return checkWhole(rig, "q".repeat(letters) + run(0x1f600, 64, emoji), /[q\u{1f600}-\u{1f63f}]/gu);
}

function threeTimesTheLimit(rig: Rig): Promise<void> {
  const count = Math.ceil(Math.min(3 * limitOf(rig), MAX_CHARACTERS) / 7);
  const words = Array.from({ length: count }, (_, index) => `w${String(index).padStart(5, "0")}`);
  return checkWhole(rig, words.join(" "), /w\d{5}/g);
}

function formattedCjk(characters: number): string {
  const text = run(0x4e00, 20_000, characters);
  return text.replace(/(.{10})(.{40})/g, "**$1** $2。");
}

async function wideCharacters(rig: Rig): Promise<void> {
  const characters = Math.min(30_000, Math.floor((limitOf(rig) * MAX_PARTS) / 3));
  await checkWhole(rig, formattedCjk(characters), /[\u4e00-\u9fff]/g);
}

async function wideEdit(rig: Rig): Promise<void> {
  const renderer = rig.declared.render?.text;
  needs(rig.declared.send.edit && renderer, "edits and a text limit");
  const where = await rig.conversation();
  const trial = await TrialBot.start(rig);
  const first = await trial.send(where, { text: "Short" });
  checkSent("the send", first);
  const text = formattedCjk(Math.min(30_000, 2 * limitOf(rig)));
  const edit = await rig.finish(trial.bot.edit(first.receipt, { text }, UNTIL_THE_END));
  checkSent("the edit", edit);
  const count = (shown: string): number => shown.match(/[\u4e00-\u9fff]/g)?.length ?? 0;
  const shown = (await rig.messages(where)).map((message) => message.text).join("");
  checkEqual("the characters that people see", count(shown), count(text));
}

/** Fails if any version of a message in that conversation has pinged someone. */
export async function checkNobodyPinged(
  rig: Rig,
  where: ProbeConversation,
  way: string,
): Promise<void> {
  const pinged = (await rig.messages(where)).flatMap((message) => message.pinged);
  check(
    pinged.length === 0,
    `${way} pinged ${JSON.stringify(pinged)} without allowMentions. Give the dialect a \`mentions\` ` +
      `pattern that matches each of ${JSON.stringify(rig.probe.massMentions)} whole. A dialect of ` +
      "your own must also disarm a mention that its markers make.",
  );
}

async function massMentions(rig: Rig): Promise<void> {
  const mentions = rig.probe.massMentions ?? [];
  needs(mentions.length > 0, "probe.massMentions");
  const where = await rig.conversation("group", "direct");
  let isRefusing = false;
  const change = (adapter: ChannelMessageAdapter): ChannelMessageAdapter => {
    const send: typeof adapter.send.send = async (ctx, unit) => {
      if (!isRefusing) return adapter.send.send(ctx, unit);
      isRefusing = false;
      throw new DeliveryError("The markup cannot be parsed", { kind: "invalid_payload" });
    };
    return withSend(adapter, { send });
  };
  const text = `**Hello** ${mentions.join(" and ")} today`;
  const checkQuiet = (way: string): Promise<void> => checkNobodyPinged(rig, where, way);

  const trial = await TrialBot.start(rig, { change });
  const sent = await trial.send(where, { text });
  checkSent("the send", sent);
  await checkQuiet("a send");
  await trial.show(where, { text: `Plain ${text}`, format: "plain" });
  await checkQuiet("plain text");
  isRefusing = true;
  await trial.send(where, { text: `Refused ${text}` });
  await checkQuiet("a fallback");
  if (rig.declared.send.edit) {
    await rig.finish(trial.bot.edit(sent.receipt, { text: `Edited ${text}` }, UNTIL_THE_END));
    await checkQuiet("an edit");
  }
  // Shows that the fake can see a ping at all.
  const allowed = await trial.show(where, {
    text: `Allowed ${text}`,
    format: "plain",
    allowMentions: true,
  });
  check(
    allowed.some(({ pinged }) => pinged.length > 0),
    `with allowMentions, nobody was pinged by ${JSON.stringify(mentions)} as plain text. ` +
      "Make the dialect's `mentions` match each one whole, markers included, so that it is not " +
      "escaped. If it reached the fake unchanged, make the fake list it in `pinged`.",
  );
}

export function textScenarios(): Proof[] {
  return [
    {
      name: "emoji",
      claim: "emoji at the limit are split whole, and none is lost",
      prove: emojiAtTheLimit,
    },
    { name: "longText", claim: "three times the limit arrives whole", prove: threeTimesTheLimit },
    { name: "wideCharacters", claim: "long formatted CJK text fits", prove: wideCharacters },
    { name: "wideEdit", claim: "long formatted CJK text fits as an edit", prove: wideEdit },
    { name: "massMentions", claim: "no send, fallback or edit pings a crowd", prove: massMentions },
  ];
}
