/** Thrown by a proof that finds nothing to prove on this channel. */
export class NotApplicable extends Error {
  override readonly name = "NotApplicable";
}

/** Ends the proof, as not applicable, unless the channel has what it needs. */
export function needs(condition: unknown, what: string): asserts condition {
  if (!condition) throw new NotApplicable(`It needs ${what}.`);
}

/** Fails the proof unless the condition holds. */
export function check(condition: unknown, problem: string): asserts condition {
  if (!condition) throw new Error(problem);
}

/** Fails the proof unless two JSON values are the same. */
export function checkEqual(what: string, actual: unknown, expected: unknown): void {
  const [got, wanted] = [actual, expected].map((value) => JSON.stringify(value) ?? "nothing");
  check(got === wanted, `${what}: expected ${wanted?.slice(0, 300)}, found ${got?.slice(0, 300)}`);
}
