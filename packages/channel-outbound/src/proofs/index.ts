import type { ProofSubject } from "./all-proofs.ts";
import type { ProofResult } from "./proof.ts";

export type * from "./held.ts";
export type * from "./probe.ts";
export type { ProofResult, ProofSubject };

/**
 * Checks each flag, guarantee and live ability that an adapter declares: it sends through the real
 * engine, and compares with what the probe shows. It throws `invalid_adapter`, naming each claim
 * that fails. Time is skipped, so give a fixture if the platform has limits or windows of its own.
 */
export async function verifyDurableFinalCapabilityProofs(
  subject: ProofSubject,
): Promise<ProofResult[]> {
  // Loaded here, so that a bot never loads the proofs.
  const { runCapabilityProofs } = await import("./all-proofs.ts");
  return runCapabilityProofs(subject);
}
