/** What the command's exit code means. */
export const EXIT = {
  ok: 0,
  failed: 1,
  /** The arguments, the config or the store could not be used, or an action was not confirmed. */
  refused: 2,
  needsAttention: 3,
  stillQueued: 4,
  interrupted: 130,
} as const;

/** Something that the person can put right. Nothing has been changed. */
export class Refusal extends Error {}

/** Aborts at the first Ctrl-C, so that work can end cleanly. A second one ends the process. */
export function onInterrupt(): AbortSignal {
  const control = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => control.abort());
  return control.signal;
}
