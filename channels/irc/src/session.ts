/// <reference path="./irc-framework.d.ts" />

import { notConnected } from "@sendwell/adapter-kit";
import framework, { type IrcClient, type Line } from "irc-framework";
import { type ConnectContext, DeliveryError } from "sendwell/channel-outbound";
import { refusal, refuses, refusesLogin } from "./errors.ts";
import { foldCase } from "./names.ts";
import type { Settings } from "./options.ts";

const EXTRA_CAPS = ["draft/chathistory", "draft/message-redaction"];
const WELCOME = "001";
const SASL_SUCCESS = "903";

/** A command whose `PONG` has not come yet, and what the server has said since. */
interface Exchange extends PromiseWithResolvers<Line[]> {
  token: string;
  lines: Line[];
}

/** One connection to a server. It never reconnects: it reports its end, and the core makes another. */
export class Session {
  readonly client: IrcClient = new framework.Client();
  readonly #settings: Settings;
  readonly #ctx: ConnectContext;
  readonly #registered = Promise.withResolvers<void>();
  readonly #exchanges: Exchange[] = [];
  readonly #joined = new Set<string>();
  #serial = 0;
  #isLoggedIn = false;
  #hasEnded = false;

  constructor(ctx: ConnectContext, settings: Settings) {
    this.#ctx = ctx;
    this.#settings = settings;
  }

  get nick(): string {
    return this.client.user.nick;
  }

  /** Connects and registers. `onLine` gets every line that the server sends. */
  async open(onLine: (line: Line) => void): Promise<void> {
    const { client } = this;
    const { signal } = this.#ctx;
    const { host, port, tls, nick, username, realName, sasl, serverPassword } = this.#settings;
    signal.throwIfAborted();
    signal.addEventListener("abort", () => this.#end(new Error("The connection was closed")));
    client.on("socket close", (error) => this.#end(error || new Error("The server hung up")));
    client.connection.on("message", (line) => {
      if (this.#hasEnded) return;
      this.#follow(line);
      this.#answer(line);
      onLine(line);
    });
    client.requestCap(EXTRA_CAPS);
    client.connect({
      ...{ host, port, tls, nick, username, gecos: realName, password: serverPassword },
      // With no account at all, the library would offer the server's password to SASL.
      account: sasl ?? {},
      rejectUnauthorized: true,
      auto_reconnect: false,
      enable_echomessage: true,
      // Answers to CTCP VERSION would escape the pacing, so anyone could flood the bot off.
      version: null,
    });
    await this.#registered.promise;
    // The server's limits follow its welcome.
    await this.exchange(signal);
    const botMode = client.network.supports("BOT");
    if (typeof botMode === "string") await this.exchange(signal, `MODE ${this.nick} +${botMode}`);
  }

  /** Compares two names as this server does. */
  same(one: string | undefined, other: string): boolean {
    return one !== undefined && this.client.caseCompare(one, other);
  }

  /** Whether the server passes a `+tag` on. Its list of blocked tags leaves out the `+`. */
  relaysTag(name: string): boolean {
    return this.client.network.supportsTag(name.slice(1));
  }

  /**
   * Writes a command, and gives all that the server said until it had dealt with it. IRC answers
   * nothing on success, but it works in order, so the `PONG` to a following `PING` marks the end.
   */
  async exchange(signal: AbortSignal, command?: string): Promise<Line[]> {
    if (this.#hasEnded || signal.aborted) throw notConnected();
    if (/[\r\n\0]/.test(command ?? "")) {
      throw new DeliveryError("A command cannot hold a line break", { kind: "invalid_payload" });
    }
    const token = `sw${++this.#serial}`;
    const exchange: Exchange = { ...Promise.withResolvers<Line[]>(), token, lines: [] };
    this.#exchanges.push(exchange);
    this.client.connection.write(`${command ? `${command}\r\n` : ""}PING ${token}`);
    // Every later command would wait behind one that is never answered.
    const giveUp = (): void => this.#end(new Error("The server stopped answering"));
    signal.addEventListener("abort", giveUp);
    return exchange.promise.finally(() => signal.removeEventListener("abort", giveUp));
  }

  /** An `exchange` that throws if the server refuses the command. */
  async command(signal: AbortSignal, target: string, command: string): Promise<Line[]> {
    const lines = await this.exchange(signal, command);
    const refused = lines.find((line) => refuses(line, (name) => this.same(name, target)));
    if (refused) throw refusal(refused);
    return lines;
  }

  /** Joins a channel, unless the bot is in it. However that fails, no message has been sent. */
  async join(signal: AbortSignal, channel: string): Promise<void> {
    if (this.#joined.has(foldCase(channel))) return;
    const key = this.#settings.channels.find(({ name }) => this.same(name, channel))?.key;
    try {
      await this.command(signal, channel, key ? `JOIN ${channel} ${key}` : `JOIN ${channel}`);
    } catch (error) {
      throw this.#hasEnded ? notConnected((error as Error).message) : error;
    }
  }

  #follow(line: Line): void {
    const { command, nick, params } = line;
    const channel = foldCase(params[0] ?? "");
    const leaver = command === "KICK" ? params[1] : command === "PART" ? nick : undefined;
    if (command === "JOIN" && this.same(nick, this.nick)) this.#joined.add(channel);
    else if (this.same(leaver, this.nick)) this.#joined.delete(channel);
    else if (command === "ERROR") this.#end(new Error(`The server hung up: ${params[0]}`));
    else if (command === SASL_SUCCESS) this.#isLoggedIn = true;
    else if (command === WELCOME) this.#welcome();
    else if (this.#serial === 0 && refusesLogin(line)) this.#end(refusal(line));
  }

  #welcome(): void {
    if (this.#isLoggedIn || !this.#settings.sasl) this.#registered.resolve();
    else this.#end(new DeliveryError("The server offers no SASL PLAIN login", { kind: "auth" }));
  }

  #answer(line: Line): void {
    const [oldest] = this.#exchanges;
    if (!oldest) return;
    if (line.command === "PONG" && line.params.at(-1) === oldest.token) {
      this.#exchanges.shift();
      oldest.resolve(oldest.lines);
    } else {
      oldest.lines.push(line);
    }
  }

  #end(error: Error): void {
    if (this.#hasEnded) return;
    this.#hasEnded = true;
    this.#registered.reject(error);
    const doubt = new DeliveryError(error.message, { kind: "transient" });
    for (const exchange of this.#exchanges.splice(0)) exchange.reject(doubt);
    this.client.connection.end("QUIT", true);
    this.#ctx.lost(error);
  }
}
