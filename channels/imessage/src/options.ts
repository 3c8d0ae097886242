import { escapePattern } from "@sendwell/adapter-kit";
import {
  checkOptionNames,
  type OptionNames,
  type RateLimit,
  requiredOption,
  SendwellError,
} from "sendwell/channel-outbound";

/** Options of `imessage`. */
export interface IMessageOptions {
  /** The `imsg` program, or a list of a program and its first arguments. No shell reads it. Default: `imsg`. */
  command?: string | readonly string[];
  /** The path of Messages' database. Default: imsg's own, `~/Library/Messages/chat.db`. */
  database?: string;
  /** Words that address the bot in a group. Default: none, so only a reply to its message does. */
  names?: readonly string[];
  /** Tells several accounts apart in `send`. Default: `default`. */
  accountId?: string;
  /** Replaces the pacing. Default: 5 calls a second. Apple does not publish its limits. */
  rateLimits?: readonly RateLimit[];
}

/** The options, checked and complete. */
export interface Settings extends Pick<IMessageOptions, "accountId" | "rateLimits"> {
  program: string;
  args: string[];
  /** Matches any of the names as a word. */
  mention: RegExp | undefined;
}

const NAMES: OptionNames<IMessageOptions> = {
  command: true,
  database: true,
  names: true,
  accountId: true,
  rateLimits: true,
};

/** Checks the options and fills in their defaults. */
export function readOptions(options: IMessageOptions): Settings {
  checkOptionNames("imessage", options, NAMES);
  const { command = "imsg", database, names = [] } = options;
  if (!Array.isArray(names)) {
    throw new SendwellError("invalid_option", 'imessage: names must be a list, such as ["Robo"].');
  }
  const [program, ...args] = [command].flat();
  args.push("rpc");
  if (database !== undefined) {
    args.push("--db", requiredOption("imessage: database", database, "Give chat.db's path."));
  }
  const words = names.map((name) =>
    escapePattern(requiredOption("imessage: a name", name, "Take it out of names.")),
  );
  const word = `(?<![\\p{L}\\p{N}])(?:${words.join("|")})(?![\\p{L}\\p{N}])`;
  return {
    program: requiredOption("imessage: command", program, "Give the path of imsg."),
    args,
    mention: words.length > 0 ? new RegExp(word, "iu") : undefined,
    accountId: options.accountId,
    rateLimits: options.rateLimits ?? [{ scope: "account", count: 5, perMs: 1000 }],
  };
}
