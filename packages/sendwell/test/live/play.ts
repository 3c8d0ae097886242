import { vi } from "vitest";
import { setUp } from "../receiving/world.ts";

/** Begins a turn that streams `steps`. `script` lists each method's faults, and `extras` join the reply. */
export async function begin(steps, platform = {}, { script = {}, extras, ...options } = {}) {
  const world = await setUp(platform);
  for (const [method, faults] of Object.entries(script)) world.qa.script(method, ...faults);
  const onMessage = ({ message }) =>
    message.body.text === "go" ? { stream: world.stream(...steps), ...extras } : undefined;
  const bot = await world.start({ onMessage, ...options });
  await world.say("1", "go");
  return { ...world, bot, onMessage };
}

/** The same, run to its end. */
export async function play(steps, platform = {}, options = {}) {
  const world = await begin(steps, platform, options);
  await runOut(world.clock);
  return world;
}

/** Moves time on in steps, since the clock cannot wait for the code that is loaded for each file. */
export async function runOut(clock) {
  for (let step = 0; step < 4; step++) {
    await clock.advance(30_000);
    await vi.dynamicImportSettled();
  }
}

/** For each message that the bot ever made, each text that it showed. */
export function versions(qa) {
  const own = qa.ledger.history().filter(({ from }) => from === "self");
  return own.map(({ earlierTexts, text }) => [...earlierTexts, text]);
}

/** Long enough to be a block by itself. */
export function paragraph(letter) {
  return letter.repeat(700);
}
