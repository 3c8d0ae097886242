import { parseArgs } from "node:util";

/** How the demo goes. */
export interface DemoOptions {
  questions: number;
  kills: number;
  /** Go on afterwards, and serve the operator's page. */
  ui: boolean;
}

export function readOptions(): DemoOptions {
  try {
    const { values } = parseArgs({
      options: {
        questions: { type: "string", default: "40" },
        kills: { type: "string", default: "4" },
        ui: { type: "boolean", default: false },
      },
    });
    const { questions, kills, ui } = values;
    return { questions: count("questions", questions), kills: count("kills", kills), ui };
  } catch (error) {
    console.error(
      `${(error as Error).message}\nUsage: ./dev demo [--questions N] [--kills N] [--ui]`,
    );
    process.exit(2);
  }
}

function count(name: string, text: string): number {
  if (/^\d+$/.test(text.trim())) return Number(text);
  throw new Error(`--${name} must be a whole number, and is "${text}".`);
}
