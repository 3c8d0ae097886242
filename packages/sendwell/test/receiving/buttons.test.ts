import { expect, it } from "vitest";
import { setUp } from "./world.ts";

const buttons = [
  { label: "Approve", id: "approve", value: "order-7", once: true },
  { label: "Deny", id: "deny", once: true },
  { label: "Help", id: "help" },
];

async function ask(platform = {}, options = {}) {
  const world = await setUp(platform);
  const { qa, clock, sleep } = world;
  const actions = [];
  async function onMessage({ message: { action } }) {
    if (!action) return "a message";
    actions.push(action);
    await sleep(100);
    return action.id;
  }
  const bot = await world.start({ onMessage, ...options });
  await clock.until(bot.send({ channel: "qa", to: "group", text: "Ship it?", buttons }));
  const [question] = qa.messages();
  async function click(...labels) {
    for (const label of labels) qa.click(question, label);
    await clock.advance(1000);
  }
  const answers = () => qa.texts().slice(1);
  return { ...world, bot, onMessage, actions, question, click, answers };
}

it("starts a turn for each click, without a mention", async () => {
  const { click, actions, question, answers } = await ask();
  await click("Help", "Help", "Approve");
  expect(answers()).toEqual(["help", "help", "approve"]);
  expect(actions[2]).toEqual({ id: "approve", value: "order-7", messageId: question.id });
});

it("counts one click among a message's once buttons, also after a kill", async () => {
  const { qa, clock, bot, start, onMessage, click, question, answers, dropped } = await ask();
  qa.click(question, "Approve");
  qa.click(question, "Approve");
  await clock.settle();
  bot.life.kill();
  await start({ onMessage });
  await click("Deny");
  expect(answers()).toEqual(["approve"]);
  expect(dropped()).toEqual(["already_clicked", "already_clicked"]);
});

it("does not let a double click interrupt the turn of the first", async () => {
  const { qa, clock, click, question, answers } = await ask({}, { interrupt: true });
  qa.click(question, "Approve");
  await clock.settle();
  await click("Approve");
  expect(answers()).toEqual(["approve"]);
});

it("does not let a stranger's click use up the button", async () => {
  const { qa, click, question, answers, dropped } = await ask({}, { allowFrom: ["person"] });
  qa.click(question, "Approve", "stranger");
  await click("Deny");
  expect([answers(), dropped()]).toEqual([["deny"], ["not_allowed"]]);
});

it("drops a click on a button that it never sent", async () => {
  const { qa, clock, question, actions, dropped } = await ask();
  qa.click({ ...question, buttons: [{ label: "Old", data: "other_0-0" }] }, "Old");
  await clock.settle();
  expect([actions, dropped()]).toEqual([[], ["unknown_button"]]);
});

it.each(["1", " 1.\r\n", "APPROVE"])(
  "reads %j as a choice among text buttons, once",
  async (typed) => {
    const { clock, say, answers } = await ask({ capabilities: { payload: false } });
    await say("group", typed, { addressed: false });
    await clock.advance(1000);
    await say("group", "2");
    expect(answers()).toEqual(["approve", "a message"]);
  },
);

it("does not take a bot's words for a choice among text buttons", async () => {
  const { clock, start, say } = await setUp({ capabilities: { payload: false } });
  const actions = [];
  const onMessage = ({ message }) => void actions.push(message.action?.id);
  const bot = await start({ allowBots: true, onMessage });
  const buttons = [{ label: "Approve", id: "approve" }];
  await clock.until(bot.send({ channel: "qa", to: "1", text: "Deploy?", buttons }));
  await say("1", "Approve", { from: "bot" });
  await say("1", "Approve");
  expect(actions).toEqual([undefined, "approve"]);
});
