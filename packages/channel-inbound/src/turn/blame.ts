import type { EventProgress } from "../event.ts";

const MAX_FAILURES = 3;
const CRASHES_BEFORE_RUNNING_ALONE = 2;
const MAX_CRASHES_ALONE = 2;

/** The handler threw, timed out or returned something that cannot be sent. */
export function blameFailure(progress: EventProgress): "retry" | "dead" {
  progress.failures = (progress.failures ?? 0) + 1;
  return progress.failures < MAX_FAILURES ? "retry" : "dead";
}

/** Whether the next attempt could be the event's last, so that it must not answer for others too. */
export function isOnTrial(progress: EventProgress): boolean {
  return progress.runsAlone === true || progress.failures === MAX_FAILURES - 1;
}

/** The process died during an attempt. That proves little, unless nothing else was running. */
export function blameCrash(progress: EventProgress): "retry" | "dead" {
  if (progress.runsAlone) progress.crashesAlone = (progress.crashesAlone ?? 0) + 1;
  else progress.crashes = (progress.crashes ?? 0) + 1;
  if ((progress.crashes ?? 0) >= CRASHES_BEFORE_RUNNING_ALONE) progress.runsAlone = true;
  return (progress.crashesAlone ?? 0) < MAX_CRASHES_ALONE ? "retry" : "dead";
}
