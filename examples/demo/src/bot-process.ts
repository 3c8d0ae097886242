import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

const MAIN = fileURLToPath(new URL("../../telegram-bot/src/main.ts", import.meta.url));

/** Where the bot keeps its store, and the Telegram that it talks to. */
export interface BotSetting {
  folder: string;
  token: string;
  apiRoot: string | undefined;
}

/** One life of the example bot. */
export class BotProcess {
  readonly #child: ChildProcess;
  readonly #ended: Promise<unknown>;

  constructor({ folder, token, apiRoot }: BotSetting) {
    this.#child = spawn(process.execPath, ["--conditions=sendwell-source", MAIN], {
      cwd: folder,
      env: { TELEGRAM_BOT_TOKEN: token, TELEGRAM_API_ROOT: apiRoot },
      stdio: "ignore",
    });
    this.#ended = once(this.#child, "exit");
  }

  get hasEnded(): boolean {
    return this.#child.exitCode !== null || this.#child.signalCode !== null;
  }

  async kill(): Promise<void> {
    this.#child.kill("SIGKILL");
    await this.#ended;
  }
}
