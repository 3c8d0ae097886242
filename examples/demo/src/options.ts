import { parseArgs } from "node:util";

/** How the demo goes. */
export interface DemoOptions {
  questions: number;
  kills: number;
}

export function readOptions(): DemoOptions {
  try {
    const { values } = parseArgs({
      options: {
        questions: { type: "string", default: "40" },
        kills: { type: "string", default: "4" },
      },
    });
    return { questions: count("questions", values.questions), kills: count("kills", values.kills) };
  } catch (error) {
    console.error(`${(error as Error).message}\nUsage: ./dev demo [--questions N] [--kills N]`);
    process.exit(2);
  }
}

function count(name: string, text: string): number {
  if (/^\d+$/.test(text.trim())) return Number(text);
  throw new Error(`--${name} must be a whole number, and is "${text}".`);
}
