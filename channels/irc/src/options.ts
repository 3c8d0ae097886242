import {
  checkOptionNames,
  type OptionNames,
  type RateLimit,
  requiredOption,
  SendwellError,
} from "sendwell/channel-outbound";
import { isChannel, isNick } from "./names.ts";

/** Options of `irc`. */
export interface IrcOptions {
  /** The server's name, such as `irc.libera.chat`. */
  host: string;
  /** Default: 6697, or 6667 without TLS. */
  port?: number | string;
  /** Default: yes, with the certificate checked. Without it, passwords travel in the clear. */
  tls?: boolean;
  /** The bot's nick. It takes no other: while this one is in use, messages wait. */
  nick: string;
  /** The channels to listen in, each as `#name` or `#name key`. Default: none. */
  channels?: readonly string[];
  /** Logs in with SASL PLAIN. If that fails, the bot stays off the network. Default: no login. */
  sasl?: IrcLogin;
  /** The password of the server or bouncer, sent with `PASS`. Default: none. */
  serverPassword?: string;
  /** The user name in the bot's mask. Default: `sendwell`. */
  username?: string;
  /** What `WHOIS` shows. Default: the nick. */
  realName?: string;
  /** Tells several bots or networks apart in `send`. Default: `default`. */
  accountId?: string;
  /** Replaces the pacing. Default: 4 lines in 8 s. A server may disconnect a faster client. */
  rateLimits?: readonly RateLimit[];
}

/** An account with the network's services. */
export interface IrcLogin {
  /** Default: the nick. */
  account?: string;
  password: string;
}

/** The options, checked and complete. */
export interface Settings
  extends Required<Pick<IrcOptions, "host" | "tls" | "nick" | "username" | "realName">>,
    Pick<IrcOptions, "serverPassword" | "accountId" | "rateLimits"> {
  port: number;
  channels: { name: string; key: string | undefined }[];
  sasl: Required<IrcLogin> | undefined;
}

const NAMES: OptionNames<IrcOptions> = {
  host: true,
  port: true,
  tls: true,
  nick: true,
  channels: true,
  sasl: true,
  serverPassword: true,
  username: true,
  realName: true,
  accountId: true,
  rateLimits: true,
};

/** Checks the options and fills in their defaults. */
export function readOptions(options: IrcOptions): Settings {
  checkOptionNames("irc", options, NAMES);
  const host = oneLine("host", options?.host, "Give the server's name, such as irc.libera.chat.");
  if (/[\s/]|^[^:]*:\d+$/.test(host)) {
    throw invalid(
      "host must be only the server's name. Give port and tls as options of their own.",
    );
  }
  const { sasl, serverPassword, channels = [] } = options;
  if (sasl) checkOptionNames("irc: sasl", sasl, { account: true, password: true });
  const tls = options.tls !== false;
  const port = Number(options.port ?? (tls ? 6697 : 6667));
  if (!Number.isInteger(port) || port < 1 || port > 65_535) {
    throw invalid("port must be a whole number from 1 to 65535.");
  }
  if (!Array.isArray(channels)) throw invalid('channels must be a list, such as ["#ops"].');
  const nick = oneWord("nick", options.nick);
  const leaveOut = "Set it, or leave the option out.";
  return {
    host,
    port,
    tls,
    nick,
    username: oneWord("username", options.username ?? "sendwell"),
    realName: oneLine("realName", options.realName ?? nick, leaveOut),
    channels: channels.map(readChannel),
    sasl: sasl && {
      account: oneLine("sasl.account", sasl.account ?? nick, leaveOut),
      password: oneLine("sasl.password", sasl.password, "Give the account's password."),
    },
    serverPassword:
      serverPassword === undefined
        ? undefined
        : oneLine("serverPassword", serverPassword, leaveOut),
    accountId: options.accountId,
    rateLimits: options.rateLimits ?? [{ scope: "account", count: 4, perMs: 8000 }],
  };
}

function readChannel(entry: string, index: number): Settings["channels"][number] {
  const option = `channels[${index}]`;
  const [name = "", key, ...rest] = oneLine(option, entry, "Give a #name.").split(/ +/);
  if (isChannel(name) && rest.length === 0) return { name, key };
  throw invalid(`${option} must be one channel, as "#name" or "#name key".`);
}

function oneWord(name: string, value: unknown): string {
  const word = oneLine(name, value, "Choose one for the bot.");
  if (isNick(word)) return word;
  throw invalid(`${name} must be one word, without any of , . : ! @ * ? # & + $ ~ %.`);
}

function oneLine(name: string, value: unknown, fix: string): string {
  const text = requiredOption(`irc: ${name}`, value, fix);
  if (/\p{Cc}/u.test(text)) throw invalid(`${name} holds a line break or a control character.`);
  return text;
}

function invalid(problem: string): SendwellError {
  return new SendwellError("invalid_option", `irc: ${problem}`);
}
