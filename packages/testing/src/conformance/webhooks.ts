import { check, checkEqual, type Proof, type Rig } from "@sendwell/channel-outbound/proofs";
import { say, TrialBot, watchedStore } from "./trial-bot.ts";

const OVERSIZED_BYTES = 5 * 1024 * 1024 + 1;

type Spoil = (valid: Request) => Promise<Request>;

/** A spoilt request is refused and leaves no trace, and the same event then passes unspoilt. */
async function checkRefused(rig: Rig, statuses: number[], spoil: Spoil): Promise<void> {
  const { webhook } = rig.probe;
  check(webhook, "the channel has a webhook, and its probe has none");
  const where = await rig.conversation();
  const { store, writes } = watchedStore();
  const trial = await TrialBot.listen(rig, where, { store, onMessage: () => undefined });
  webhook.deliverTo(undefined);
  await say(rig, where, { text: "Let me in" });
  const valid = await webhook.lastRequest(trial.webhookUrl, "valid");

  const { status } = await rig.finish(trial.bot.fetch(await spoil(valid.clone())));
  check(statuses.includes(status), `it was answered with ${status}, not ${statuses.join(" or ")}`);
  check(!writes.some((write) => write.includes("Let me in")), "it was recorded");
  checkEqual(
    "whether the real request passes",
    (await rig.finish(trial.bot.fetch(valid))).ok,
    true,
  );
  await trial.nextTurn(0, "the real request");
}

function signed(signature: "wrong" | "missing"): Proof["prove"] {
  return (rig) =>
    checkRefused(rig, [401, 403], async (valid) => {
      const { origin, pathname } = new URL(valid.url);
      return (await rig.probe.webhook?.lastRequest(origin + pathname, signature)) ?? valid;
    });
}

function oversized(rig: Rig): Promise<void> {
  return checkRefused(rig, [413], async (valid) => {
    const body = (await valid.text()).padEnd(OVERSIZED_BYTES);
    return new Request(valid.url, { method: valid.method, headers: valid.headers, body });
  });
}

export function webhookScenarios(): Proof[] {
  const scenarios: Proof[] = [
    {
      name: "missingSignature",
      claim: "an unsigned webhook is refused unrecorded",
      prove: signed("missing"),
    },
    {
      name: "wrongSignature",
      claim: "a wrongly signed webhook is refused unrecorded",
      prove: signed("wrong"),
    },
    {
      name: "oversizedWebhook",
      claim: "an oversized webhook is refused unrecorded",
      prove: oversized,
    },
  ];
  return scenarios.map((scenario) => ({
    ...scenario,
    isClaimed: ({ receive }) => receive?.webhook,
  }));
}
