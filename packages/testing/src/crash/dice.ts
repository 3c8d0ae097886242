import { hash } from "node:crypto";

/** Draws a whole number from 0 up to, and without, `bound`. */
export type Dice = (bound: number) => number;

/** Each purpose has its own sequence, so that timing in one does not change the draws of another. */
export function seededDice(seed: number, purpose: string): Dice {
  let draws = 0;
  return (bound) =>
    hash("sha256", `${seed}/${purpose}/${draws++}`, "buffer").readUInt32BE() % bound;
}
