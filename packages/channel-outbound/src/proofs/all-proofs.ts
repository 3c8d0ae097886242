import { type ChannelMessageAdapter, SendwellError } from "@sendwell/core";
import { contentProofs } from "./content-proofs.ts";
import { guaranteeProofs } from "./guarantee-proofs.ts";
import { hookProofs } from "./hook-proofs.ts";
import { liveProofs } from "./live-proofs.ts";
import type { ChannelFixture, ChannelProbe } from "./probe.ts";
import type { Proof, ProofResult } from "./proof.ts";
import { revisionProofs } from "./revision-proofs.ts";
import { Rig } from "./rig.ts";
import { NotApplicable } from "./verdicts.ts";

/** What is to be proved: a fixture, or one adapter with a probe of the platform that it talks to. */
export type ProofSubject = ChannelFixture | { adapter: ChannelMessageAdapter; probe: ChannelProbe };

/** Every proof that needs no inbox. */
export function capabilityProofs(): Proof[] {
  return [
    ...contentProofs(),
    ...hookProofs(),
    ...guaranteeProofs(),
    ...revisionProofs(),
    ...liveProofs(),
  ];
}

/** Runs one proof on a platform of its own. A failure throws `invalid_adapter`, and names the proof. */
export async function runProof(fixture: ChannelFixture, proof: Proof): Promise<ProofResult> {
  const { name } = proof;
  try {
    await Rig.run(fixture, async (rig) => {
      const isClaimed = proof.isClaimed?.(rig.declared, rig.probe) ?? !proof.isClaimed;
      if (!isClaimed) throw new NotApplicable("The channel does not declare it.");
      await proof.prove(rig);
    });
    return { name, status: "proved" };
  } catch (error) {
    if (error instanceof NotApplicable)
      return { name, status: "not_applicable", reason: error.message };
    const problem = error instanceof Error ? error.message : String(error);
    const failure = new SendwellError("invalid_adapter", `"${name}" is not proved: ${problem}`);
    throw Object.assign(failure, { cause: error });
  }
}

/** Runs every capability proof, and throws with all that fail. */
export async function runCapabilityProofs(subject: ProofSubject): Promise<ProofResult[]> {
  const fixture = asFixture(subject);
  const results: ProofResult[] = [];
  const problems: string[] = [];
  for (const proof of capabilityProofs()) {
    await runProof(fixture, proof).then(
      (result) => results.push(result),
      (error: Error) => problems.push(`- ${error.message}`),
    );
  }
  if (problems.length === 0) return results;
  throw new SendwellError(
    "invalid_adapter",
    `The channel does not do all that it declares.\n${problems.join("\n")}`,
  );
}

function asFixture(subject: ProofSubject): ChannelFixture {
  if (subject && "start" in subject) return subject;
  if (!subject?.adapter || typeof subject.probe?.messages !== "function") {
    throw new SendwellError(
      "invalid_option",
      "Pass { adapter, probe }, or a fixture with start and createAdapter.",
    );
  }
  const { adapter, probe } = subject;
  return { start: () => ({ probe, options: null, stop: () => {} }), createAdapter: () => adapter };
}
