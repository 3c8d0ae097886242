import { stdout } from "node:process";
import { styleText } from "node:util";
import type { Tally } from "./audience.ts";

/** A log, and on a terminal the chats and the tally below it, redrawn in place. */
export class Screen {
  #height = 0;

  log(line: string): void {
    this.#erase();
    stdout.write(`${line}\n`);
  }

  killed(count: number, tally: Tally): void {
    this.log(`${styleText("red", `kill -9 #${count}`)}  ${progressLine(tally)}`);
  }

  show(tally: Tally): void {
    if (!stdout.isTTY) return;
    const chats = tally.latest.map((text, index) => {
      const line = `chat ${index + 1}  ${text.replaceAll(/\s+/g, " ")}`;
      return styleText("dim", line.slice(0, stdout.columns - 1));
    });
    const lines = ["", ...chats, "", progressLine(tally)];
    this.#erase();
    stdout.write(`${lines.join("\n")}\n`);
    this.#height = lines.length;
  }

  conclude({ asked, answered, repeated, unfinished }: Tally): void {
    const lost = asked - answered;
    const line = figures({ asked, answered, lost, repeated, "stray previews": unfinished });
    this.log(`\n${styleText(["bold", lost > 0 ? "red" : "green"], line)}`);
  }

  #erase(): void {
    if (this.#height === 0) return;
    stdout.moveCursor(0, -this.#height);
    stdout.clearScreenDown();
    this.#height = 0;
  }
}

// Until the end, nobody can tell a lost answer from a late one.
function progressLine({ asked, answered, repeated }: Tally): string {
  return figures({ asked, answered, "waiting or lost": asked - answered, repeated });
}

function figures(named: Record<string, number>): string {
  return Object.entries(named)
    .map(([name, count]) => `${name} ${count}`)
    .join("   ");
}
