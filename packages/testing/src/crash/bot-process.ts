import { type ChildProcess, spawn } from "node:child_process";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import type { BotCommands, BotMessage, BotNews, BotRequest, BotSetup } from "./protocol.ts";

const KEPT_OUTPUT_CHARS = 4000;

/** The process was killed before it answered. */
export class BotKilled extends Error {}

/** One life of the bot. It loads its code at once, and touches nothing until it is told to start. */
export class BotProcess {
  /** The end of what it wrote to standard error. */
  output = "";
  readonly loaded: Promise<void>;
  readonly #child: ChildProcess;
  readonly #ended: Promise<Error>;
  readonly #patienceMs: number;
  readonly #waiting = new Map<number, PromiseWithResolvers<unknown>>();
  #end: Error | undefined;
  #requests = 0;

  constructor(
    setup: BotSetup,
    options: { cacheFolder: string; patienceMs: number; onNews(news: BotNews): void },
  ) {
    const entry = createRequire(import.meta.url).resolve("@sendwell/testing/crash/bot");
    const main = `import(${JSON.stringify(pathToFileURL(entry))}).then((m) => m.serveCrashBot())`;
    const conditions = process.execArgv.filter((flag) => flag.startsWith("--conditions="));
    this.#patienceMs = options.patienceMs;
    this.#child = spawn(process.execPath, [...conditions, "--no-warnings", "--eval", main], {
      stdio: ["ignore", "ignore", "pipe", "ipc"],
      env: { NODE_COMPILE_CACHE: options.cacheFolder, ...process.env },
    });
    this.#child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      this.output = (this.output + text).slice(-KEPT_OUTPUT_CHARS);
    });
    this.#child.on("message", (message: BotMessage) => {
      if (message.type !== "answer") return options.onNews(message);
      const waiter = this.#waiting.get(message.id);
      if (message.error) waiter?.reject(new Error(`The bot threw: ${message.error}`));
      else waiter?.resolve(message.value);
    });
    this.#ended = new Promise((resolve) => {
      this.#child.on("error", resolve).on("close", (code, signal) => {
        const unplanned = `The bot ended by itself (${signal ?? code}):\n${this.output}`;
        resolve(signal === "SIGKILL" ? new BotKilled() : new Error(unplanned));
      });
    });
    void this.#ended.then((end) => {
      this.#end = end;
      for (const waiter of this.#waiting.values()) waiter.reject(end);
    });
    this.loaded = this.ask("load", setup);
    this.loaded.catch(() => {});
  }

  async ask<Command extends keyof BotCommands>(
    command: Command,
    ...args: Parameters<BotCommands[Command]>
  ): Promise<Awaited<ReturnType<BotCommands[Command]>>> {
    if (this.#end) throw this.#end;
    const request: BotRequest = { id: ++this.#requests, command, args };
    const waiter = Promise.withResolvers<unknown>();
    const giveUp = (): void =>
      waiter.reject(new Error(`The bot did not answer "${command}":\n${this.output}`));
    const timer = setTimeout(giveUp, this.#patienceMs);
    this.#waiting.set(request.id, waiter);
    // If the pipe has closed, the process's end says why.
    this.#child.send(request, () => {});
    try {
      return (await waiter.promise) as Awaited<ReturnType<BotCommands[Command]>>;
    } finally {
      clearTimeout(timer);
      this.#waiting.delete(request.id);
    }
  }

  /** Stops the whole process where it stands, as a paused machine would. Returns what wakes it. */
  freeze(): () => void {
    this.#child.kill("SIGSTOP");
    return () => void this.#child.kill("SIGCONT");
  }

  /** Resolves once the process is gone, and all that it said has been heard. */
  async kill(): Promise<void> {
    this.#child.kill("SIGKILL");
    await this.#ended;
  }
}
