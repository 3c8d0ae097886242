import {
  check,
  checkEqual,
  needs,
  type Proof,
  type Rig,
  withSend,
} from "@sendwell/channel-outbound/proofs";
import { type ChannelMessageAdapter, DeliveryError } from "@sendwell/core";
import { TrialBot, watchedStore } from "./trial-bot.ts";

async function hang(rig: Rig): Promise<void> {
  const where = await rig.conversation();
  const trial = await TrialBot.start(rig);
  await rig.inject({ kind: "accept_then_hang" });
  await trial.send(where, { text: "**Bold** and stuck" });
  await rig.pass(60_000);
  const attempts = rig.callsOf("send").map(({ args }) => JSON.stringify(args[1]));
  checkEqual("the requests", (await rig.operations()).length, attempts.length);
  checkEqual("the different payloads that were tried", new Set(attempts).size, 1);
  checkEqual("the copies", (await rig.messages(where)).length, 1);
}

async function wipedStore(rig: Rig): Promise<void> {
  const where = await rig.conversation();
  for (let life = 0; life < 2; life++) {
    const trial = await TrialBot.start(rig);
    await trial.show(where, { text: "Good morning" });
    await trial.stop();
    // Past any spam filter for equal texts.
    await rig.pass(60_000);
  }
  checkEqual("the copies", (await rig.messages(where, "Good morning")).length, 2);
}

async function credentials(rig: Rig): Promise<void> {
  const secrets = (rig.declared.secrets ?? []).filter((secret): secret is string =>
    Boolean(secret),
  );
  needs(secrets.length > 0, "a credential in secrets");
  const where = await rig.conversation();
  const { store, writes } = watchedStore();
  const logs: string[] = [];
  const logger = { warn: (fields: object): void => void logs.push(JSON.stringify(fields)) };
  let isLeaky = false;
  const change = (adapter: ChannelMessageAdapter): ChannelMessageAdapter => {
    const leak = new DeliveryError(`No answer from /${secrets.join("/")}`, { kind: "permission" });
    const send: typeof adapter.send.send = (ctx, unit) =>
      isLeaky ? Promise.reject(leak) : adapter.send.send(ctx, unit);
    return withSend(adapter, { send });
  };
  const trial = await TrialBot.start(rig, { store, logger, change });
  trial.bot.on("send.retrying", logger.warn);
  const results: unknown[] = [];
  for (const kind of rig.probe.faults) {
    await rig.inject(kind === "refuse" ? { kind, forMs: 1000 } : { kind });
    results.push(await trial.send(where, { text: `Into ${kind}` }));
    await rig.probe.clearFaults();
  }
  isLeaky = true;
  results.push(await trial.send(where, { text: "Into an error that names the credential" }));

  const stored = writes.filter((write) => !write.includes('"space":"private:'));
  const places = {
    "a result": [JSON.stringify(results)],
    "a log or an event": logs,
    "the store": stored,
  };
  for (const [place, texts] of Object.entries(places)) {
    const isLeaked = texts.some((text) => secrets.some((secret) => text.includes(secret)));
    check(!isLeaked, `a credential is in ${place}`);
  }
}

export function sendingScenarios(): Proof[] {
  return [
    {
      name: "hang",
      claim:
        "a platform that stores a message and hangs sees one request an attempt, and no fallback",
      prove: hang,
    },
    {
      name: "wipedStore",
      claim: "the same text from a new store is a new message",
      prove: wipedStore,
    },
    {
      name: "credentials",
      claim: "no credential is in a result, log, event or row",
      prove: credentials,
    },
  ];
}
