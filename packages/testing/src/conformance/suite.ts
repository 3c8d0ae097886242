import {
  type ChannelFixture,
  capabilityProofs,
  type ProofResult,
  runProof,
} from "@sendwell/channel-outbound/proofs";
import { ackScenarios } from "./acks.ts";
import { previewScenarios } from "./previews.ts";
import { receivingScenarios } from "./receiving.ts";
import { redeliveryScenarios } from "./redelivery.ts";
import { sendingScenarios } from "./sending.ts";
import { textScenarios } from "./text.ts";
import { webhookScenarios } from "./webhooks.ts";

/** One check of the conformance suite. */
export interface ConformanceCheck {
  name: string;
  /** What holds if it passes. */
  claim: string;
  /** Runs it on a platform of its own, and throws if it fails. */
  run(): Promise<ProofResult>;
}

/** The whole suite, for any test runner. Under vitest, use `describeChannel`. */
export function conformanceChecks<Options>(fixture: ChannelFixture<Options>): ConformanceCheck[] {
  const proofs = [
    ...capabilityProofs(),
    ...sendingScenarios(),
    ...textScenarios(),
    ...receivingScenarios(),
    ...redeliveryScenarios(),
    ...ackScenarios(),
    ...webhookScenarios(),
    ...previewScenarios(),
  ];
  return proofs.map((proof) => ({
    name: proof.name,
    claim: proof.claim,
    run: () => runProof(fixture, proof),
  }));
}
