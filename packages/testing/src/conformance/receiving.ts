import {
  check,
  checkEqual,
  isSamplePng,
  needs,
  type Proof,
  proveInEach,
  type Rig,
  samplePng,
} from "@sendwell/channel-outbound/proofs";
import { say, stayQuiet, TrialBot } from "./trial-bot.ts";

async function reply(rig: Rig): Promise<void> {
  const threads = rig.declared.capabilities.thread ? (["thread"] as const) : [];
  const conversations = await rig.conversations("direct", "group", ...threads);
  const trial = await TrialBot.start(rig, {
    onMessage: ({ message }) => `Answer for a ${/in a (\w+)/.exec(message.body?.text ?? "")?.[1]}`,
  });
  await proveInEach(conversations, async (where) => {
    const [question, answer] = [`Asking in a ${where.kind} 世界 🙂`, `Answer for a ${where.kind}`];
    await trial.rollCall(where);
    const turn = await trial.ask(where, { text: question });
    check(turn.body?.text.includes(question), `"${question}" was heard as "${turn.body?.text}"`);
    check(turn.sender?.id, "the message has no sender, so allowFrom cannot work");
    checkEqual(
      "whether the target is direct",
      turn.target.kind === "direct",
      where.kind === "direct",
    );
    const shown = await trial.shown(where, answer);
    if (where.threadId) checkEqual("the reply's thread", shown.threadId, where.threadId);
    await trial.rollCall(where);
    checkEqual("the turns", trial.turnsFor(question).length, 1);
    checkEqual("the replies", (await rig.messages(where, answer)).length, 1);
  });
  checkEqual(
    "the turns that the bot's own replies started",
    trial.turnsFor("Answer for").length,
    0,
  );
}

async function unaddressed(rig: Rig): Promise<void> {
  const [where] = await rig.conversations("group");
  needs(where, "a group");
  const trial = await TrialBot.listen(rig, where, { onMessage: stayQuiet });
  await say(rig, where, { text: "Just chatting", addressed: false });
  await trial.rollCall(where);
  checkEqual("the turns", trial.turns.length, 0);
}

function ignores(from: "self" | "bot"): Proof["prove"] {
  return async (rig) => {
    needs(rig.probe.speakers?.includes(from), `a platform that delivers messages from "${from}"`);
    const where = await rig.conversation("group", "direct");
    // Its own messages start no turn even where other bots' do.
    const trial = await TrialBot.listen(rig, where, {
      onMessage: stayQuiet,
      allowBots: from === "self",
    });
    await say(rig, where, { text: "Beep", from });
    await trial.rollCall(where);
    checkEqual("the turns", trial.turns.length, 0);
  };
}

async function failureNotice(rig: Rig): Promise<void> {
  const where = await rig.conversation("group", "direct");
  const trial = await TrialBot.listen(rig, where, {
    allowBots: true,
    onMessage: ({ message }) => {
      if (message.body?.text.includes("Break")) throw new Error("An internal detail");
    },
  });
  await trial.ask(where, { text: "Break" });
  const notice = await trial.shown(where, "");
  check(notice.text.trim() !== "", "the notice shows people nothing");
  check(!notice.text.includes("internal detail"), "the notice shows the error's own words");
  await rig.pass(1000);
  const receipt = rig.callsOf("send").at(-1)?.outcome;
  const hasId = JSON.stringify(receipt).includes("platformMessageId");
  const isSharedRoom = where.kind === "group" && rig.probe.speakers?.includes("bot");
  if (!isSharedRoom || !(rig.declared.origin || hasId)) return;

  // Without a hidden field, a bot that shares the store knows the notice by its id.
  if (rig.declared.origin) check(notice.hidden, "the notice has no origin in its hidden field");
  const tag = rig.declared.origin ? { hidden: notice.hidden } : { id: notice.id };
  const turns = trial.turns.length;
  await say(rig, where, { text: notice.text, from: "bot", ...tag });
  await trial.rollCall(where);
  checkEqual("the turns that a tagged notice started", trial.turns.length - turns, 0);
  await trial.ask(where, { text: notice.text, from: "bot" });
}

async function click(rig: Rig): Promise<void> {
  const where = await rig.conversation();
  const trial = await TrialBot.listen(rig, where, { onMessage: () => "Noted" });
  const buttons = [
    { label: "Approve", id: "approve", value: "order 7" },
    { label: "Reject", id: "reject", value: "order 8" },
  ];
  const shown = await trial.show(where, { text: "Well?", buttons });
  const carrier = shown.find((message) => message.buttons?.length);
  if (carrier) {
    check(rig.probe.click, "the channel has buttons, and its probe has no click");
    await rig.probe.click(carrier, "Reject");
  } else {
    await say(rig, where, { text: "Reject" });
  }
  const { action } = await trial.nextTurn(0, "the click");
  checkEqual("the action", [action?.id, action?.value], ["reject", "order 8"]);
  await trial.shown(where, "Noted");
}

async function attachment(rig: Rig): Promise<void> {
  needs(rig.declared.download, "a channel that downloads");
  check(rig.probe.attachments, "the channel downloads, and its probe has no attachments");
  const where = await rig.conversation();
  const trial = await TrialBot.listen(rig, where, {
    onMessage: async ({ message, download }) => {
      const [file] = message.attachments ?? [];
      const isSame = file && isSamplePng(await download(file));
      return isSame ? "Got the same bytes" : "Got other bytes";
    },
  });
  const file = { bytes: samplePng(), filename: "pixel.png", mimeType: "image/png" };
  await say(rig, where, { text: "Look", attachment: { ...file, kind: "image" } });
  await rig.arrival(
    () => trial.turns.some((turn) => turn.attachments?.length),
    "a turn has the file",
  );
  await trial.shown(where, "Got the same bytes");
}

export function receivingScenarios(): Proof[] {
  const scenarios: Proof[] = [
    {
      name: "reply",
      claim: "a message gets one turn, and one reply in the same place",
      prove: reply,
    },
    {
      name: "unaddressed",
      claim: "talk in a group that is not for the bot starts no turn",
      prove: unaddressed,
    },
    { name: "ownMessages", claim: "the bot's own messages start no turn", prove: ignores("self") },
    { name: "otherBots", claim: "other bots' messages start no turn", prove: ignores("bot") },
    {
      name: "failureNotice",
      claim: "people see a failure notice, and other bots ignore it by its tag and not by its text",
      prove: failureNotice,
    },
    { name: "click", claim: "a button comes back as an action, clicked or typed", prove: click },
    { name: "attachment", claim: "an attachment downloads unchanged", prove: attachment },
  ];
  return scenarios.map((scenario) => ({ ...scenario, isClaimed: ({ receive }) => receive }));
}
