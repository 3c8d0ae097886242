import { checkEqual, needs, type Proof, type Rig } from "@sendwell/channel-outbound/proofs";
import type { ChannelMessageAdapter, InboundEvent, MessageReceiveAdapter } from "@sendwell/core";
import { lastingStore, say, stayQuiet, TrialBot } from "./trial-bot.ts";

const QUESTION = "Only once please";

function holdsQuestion(events: InboundEvent[]): boolean {
  return events.some(
    (event) => event.type === "message" && event.message.body?.text.includes(QUESTION),
  );
}

/** Records the question, and then behaves as if the acknowledgement had been lost, once. */
function losingOneAck(adapter: ChannelMessageAdapter): ChannelMessageAdapter {
  const { poll, start } = adapter.receive ?? {};
  let isLost = false;
  const loses = (events: InboundEvent[]): boolean => {
    if (isLost || !holdsQuestion(events)) return false;
    isLost = true;
    return true;
  };
  const receive: MessageReceiveAdapter = { ...adapter.receive };
  if (poll) {
    receive.poll = async (ctx, cursor) => {
      const page = await poll(ctx, cursor);
      if (!loses(page.events)) return page;
      return { cursor, events: page.events.map((event) => ({ ...event, cursor })) };
    };
  }
  if (start) {
    receive.start = (ctx) =>
      new Promise((resolve, reject) => {
        const accept: typeof ctx.accept = async (events, cursor) => {
          if (!loses(events)) return ctx.accept(events, cursor);
          await ctx.accept(events);
          reject(new Error("The connection broke before the acknowledgement"));
          return new Promise(() => {});
        };
        start({ ...ctx, accept }).then(resolve, reject);
      });
  }
  return { ...adapter, receive };
}

async function redelivery(rig: Rig): Promise<void> {
  const where = await rig.conversation();
  const options = { store: lastingStore(rig), onMessage: stayQuiet };
  const first = await TrialBot.listen(rig, where, { ...options, change: losingOneAck });
  await first.ask(where, { text: QUESTION });
  const request = await rig.probe.webhook?.lastRequest(first.webhookUrl, "valid");
  if (request)
    checkEqual(
      "whether a repeat is acknowledged",
      (await first.bot.fetch(request.clone())).ok,
      true,
    );
  await first.rollCall(where);
  await first.stop();

  const second = await TrialBot.listen(rig, where, options);
  if (request) await second.bot.fetch(request);
  await second.rollCall(where);
  checkEqual("the turns", [...first.turnsFor(QUESTION), ...second.turnsFor(QUESTION)].length, 1);
}

async function oldHistory(rig: Rig): Promise<void> {
  // What waits in a queue was sent to this bot, and is not history.
  needs(!rig.probe.unacknowledged && !rig.probe.webhook, "a platform without a queue of events");
  const where = await rig.conversation("group", "direct");
  await say(rig, where, { text: "Said long ago" });
  await rig.pass(3_600_000);
  const trial = await TrialBot.listen(rig, where, { onMessage: stayQuiet });
  checkEqual("the turns", trial.turns.length, 0);
}

async function catchUp(rig: Rig): Promise<void> {
  const { webhook, unacknowledged } = rig.probe;
  needs(!webhook || unacknowledged, "a platform that redelivers its webhooks");
  const where = await rig.conversation();
  const options = { store: lastingStore(rig), onMessage: stayQuiet };
  await (await TrialBot.listen(rig, where, options)).stop();
  await rig.pass(2000);
  await say(rig, where, { text: "Said while it was down" });
  await rig.pass(2000);
  const trial = await TrialBot.listen(rig, where, options);
  await trial.nextTurn(0, "what was said while the bot was down");
  checkEqual("the turns", trial.turnsFor("Said while it was down").length, 1);
}

export function redeliveryScenarios(): Proof[] {
  const scenarios: Proof[] = [
    {
      name: "redelivery",
      claim: "an event that comes again, also after a restart, gets one turn",
      prove: redelivery,
    },
    { name: "oldHistory", claim: "a first start answers no old history", prove: oldHistory },
    {
      name: "catchUp",
      claim: "a restart answers what came while the bot was down",
      prove: catchUp,
    },
  ];
  return scenarios.map((scenario) => ({ ...scenario, isClaimed: ({ receive }) => receive }));
}
