import {
  checkOptionNames,
  type MessageTarget,
  type OptionNames,
  type RateLimit,
  requiredOption,
  SendwellError,
  urlOption,
} from "sendwell/channel-outbound";
import { directTarget } from "./client.ts";
import { isSnowflake } from "./snowflake.ts";

/** Options of `discord`. */
export interface DiscordOptions {
  /** The bot's token, from the Bot page of the Developer Portal. Whoever has it can act as the bot. */
  token: string;
  /** The API server, without a version. It is given the token. Default: `https://discord.com/api`. */
  apiRoot?: string;
  /** Tells several bots apart in `send`. Default: `default`. */
  accountId?: string;
  /** Slash commands to register at start. One of the same name is replaced. Default: none. */
  commands?: readonly DiscordCommand[];
  /** The largest file to accept. Default: 10 MiB. Only boosted servers take more, and others fail it. */
  maxFileBytes?: number;
  /** Replaces the pacing. Default: Discord's usual limits. Above its real ones, it makes the bot wait. */
  rateLimits?: readonly RateLimit[];
}

/** A slash command. It takes one optional text, which arrives as `message.command.args`. */
export interface DiscordCommand {
  /** 1 to 32 lowercase letters, digits, dashes or underscores. */
  name: string;
  /** 1 to 100 characters, shown in the command menu. */
  description: string;
}

export type Settings = Required<Omit<DiscordOptions, "accountId">> & DiscordOptions;

const DEFAULT_MAX_FILE_BYTES = 10 * 1024 * 1024;
const RATE_LIMITS: readonly RateLimit[] = [
  { scope: "account", count: 50, perMs: 1000 },
  { scope: "conversation", count: 5, perMs: 5000, operations: ["send"] },
  { scope: "conversation", count: 5, perMs: 5000, operations: ["edit"] },
  { scope: "conversation", count: 5, perMs: 5000, operations: ["delete"] },
  { scope: "conversation", count: 1, perMs: 250, operations: ["react"] },
];

const NAMES: OptionNames<DiscordOptions> = {
  token: true,
  apiRoot: true,
  accountId: true,
  commands: true,
  maxFileBytes: true,
  rateLimits: true,
};

/** Checks the options and fills in their defaults. */
export function readOptions(options: DiscordOptions): Settings {
  checkOptionNames("discord", options, NAMES);
  const fix = "Copy it from the Bot page of the Discord Developer Portal.";
  const token = requiredOption("discord: token", options?.token, fix).replace(/^Bot\s+/i, "");
  if (!/^[\w-]+\.[\w-]+\.[\w-]+$/.test(token)) {
    throw invalid(`token must be a bot token, which has three parts with dots between. ${fix}`);
  }
  const { maxFileBytes = DEFAULT_MAX_FILE_BYTES } = options;
  if (!Number.isInteger(maxFileBytes) || maxFileBytes < 1) {
    throw invalid("maxFileBytes must be a whole number of bytes, above 0.");
  }
  const apiRoot = urlOption("discord: apiRoot", options.apiRoot ?? "https://discord.com/api");
  return {
    token,
    apiRoot: apiRoot.replace(/\/v10$/, ""),
    accountId: options.accountId,
    commands: (options.commands ?? []).map(readCommand),
    maxFileBytes,
    rateLimits: options.rateLimits ?? RATE_LIMITS,
  };
}

function readCommand(command: DiscordCommand): DiscordCommand {
  const name = requiredOption("discord: a command's name", command?.name, "Give one, such as ask.");
  if (!/^\/?[-_\p{L}\p{N}]{1,32}$/u.test(name) || name !== name.toLowerCase()) {
    throw invalid(`the command "${name}" must be 1 to 32 lowercase letters, digits, - or _.`);
  }
  const label = `the description of "${name}"`;
  const description = requiredOption(`discord: ${label}`, command.description, "Discord needs it.");
  if (description.length > 100) throw invalid(`${label} must be at most 100 characters.`);
  return { name: name.replace(/^\//, ""), description };
}

function invalid(problem: string): SendwellError {
  return new SendwellError("invalid_option", `discord: ${problem}`);
}

/** Reads `to` and `threadId`. */
export function resolveTarget(to: string, threadId: string | undefined): MessageTarget {
  const id = to.replace(/^user:/, "");
  const isPerson = id !== to;
  if (!isSnowflake(id)) {
    throw new SendwellError(
      "invalid_target",
      `"${to}" is no Discord conversation. Give a channel's id, or user:<id> for a direct message.`,
    );
  }
  if (threadId === undefined) return isPerson ? directTarget(id) : { kind: "group", id };
  if (isPerson || !isSnowflake(threadId)) {
    throw new SendwellError("invalid_target", "threadId must be the id of a thread in a channel.");
  }
  return { kind: "thread", id, threadId };
}
