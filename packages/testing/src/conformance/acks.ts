import { check, type Proof, type Rig, withSend } from "@sendwell/channel-outbound/proofs";
import {
  type ChannelMessageAdapter,
  type ChannelMessageReceiveAckPolicy,
  DeliveryError,
} from "@sendwell/core";
import type { TurnContext } from "sendwell";
import { TrialBot } from "./trial-bot.ts";

// An acknowledgement that comes too early gets this long to show.
const WATCH_MS = 1500;
const NO_DEADLINE_MS = 3_600_000;

/** The point at which each policy acknowledges, in the order in which a turn passes them. */
const POINTS: Record<ChannelMessageReceiveAckPolicy, string> = {
  after_receive_record: "the event is recorded",
  after_agent_dispatch: "the handler has answered",
  after_durable_send: "the reply is sent",
  manual: "the handler calls ack",
};

async function provePolicy(rig: Rig, ackPolicy: ChannelMessageReceiveAckPolicy): Promise<void> {
  const where = await rig.conversation();
  const answer = Promise.withResolvers<string>();
  let turn: TurnContext | undefined;
  let maySend = false;
  const change = (adapter: ChannelMessageAdapter): ChannelMessageAdapter => {
    const notYet = new DeliveryError("Not yet", { kind: "rate_limit", retryAfterMs: WATCH_MS });
    const send: typeof adapter.send.send = (ctx, unit) =>
      maySend ? adapter.send.send(ctx, unit) : Promise.reject(notYet);
    const receive = { ...adapter.receive, ackDeadlineMs: NO_DEADLINE_MS };
    return withSend({ ...adapter, receive }, { send });
  };
  const onMessage = (context: TurnContext): Promise<string> => {
    turn = context;
    return answer.promise;
  };
  const isAcknowledged = async (): Promise<boolean> => (await rig.probe.unacknowledged?.()) === 0;
  const trial = await TrialBot.listen(rig, where, { ackPolicy, change, onMessage });
  await rig.arrival(isAcknowledged, "earlier events are acknowledged");

  const reach: Record<ChannelMessageReceiveAckPolicy, () => unknown> = {
    after_receive_record: () => trial.ask(where, { text: "Take your time" }),
    after_agent_dispatch: () => answer.resolve("Finished"),
    after_durable_send: () => {
      maySend = true;
      return trial.shown(where, "Finished");
    },
    manual: () => turn?.ack(),
  };
  for (const point of Object.keys(POINTS) as ChannelMessageReceiveAckPolicy[]) {
    await reach[point]();
    if (point === ackPolicy) break;
    const until = rig.clock.now() + WATCH_MS;
    await rig.arrival(() => rig.clock.now() >= until, "time has passed");
    check(!(await isAcknowledged()), `it was acknowledged as soon as ${POINTS[point]}`);
  }
  await rig.arrival(isAcknowledged, `the platform is acknowledged after ${POINTS[ackPolicy]}`);
}

export function ackScenarios(): Proof[] {
  return (Object.keys(POINTS) as ChannelMessageReceiveAckPolicy[]).map((policy) => ({
    name: `ack.${policy}`,
    claim: `the platform is acknowledged when ${POINTS[policy]}, and no sooner`,
    isClaimed: ({ receive }, probe) => receive && probe.unacknowledged,
    prove: (rig) => provePolicy(rig, policy),
  }));
}
