import { SendwellError } from "../model/error.ts";

/** Returns a numeric option or its default, and refuses anything that is not a number from `min` up. */
export function numberOption(name: string, value: unknown, fallback: number, min = 0): number {
  if (value === undefined) return fallback;
  if (typeof value === "number" && value >= min) return value;
  throw new SendwellError("invalid_option", `${name} must be a number, ${min} or more.`);
}

/** Returns an option, and refuses anything that is not one of its choices. */
export function choiceOption<Choice extends string>(
  name: string,
  value: Choice | undefined,
  choices: readonly Choice[],
): Choice | undefined {
  if (value === undefined || choices.includes(value)) return value;
  throw new SendwellError("invalid_option", `${name} must be one of: ${choices.join(", ")}.`);
}
