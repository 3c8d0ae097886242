import {
  checkOptionNames,
  type MessageTarget,
  type OptionNames,
  type RateLimit,
  requiredOption,
  SendwellError,
  urlOption,
} from "sendwell/channel-outbound";

/** Options of `mattermost`. */
export interface MattermostOptions {
  /** The server's Site URL, such as `https://chat.example.com`. It is given the token. */
  apiRoot: string;
  /** A bot account's access token. Whoever has it can act as the bot. */
  token: string;
  /** Tells several bots or servers apart in `send` and in webhook paths. Default: `default`. */
  accountId?: string;
  /**
   * Where the server can reach `bot.fetch` at `/mattermost/<accountId>`, to report clicks.
   * Without it, buttons are shown as choices to type.
   */
  clickUrl?: string;
  /**
   * The tokens of slash commands that POST to `bot.fetch` at `/mattermost/<accountId>`. Whoever has
   * one can write to the bot as anyone. Default: none.
   */
  commandTokens?: readonly string[];
  /** Answer a post in a channel in a thread below it. Default: yes. */
  replyInThread?: boolean;
  /** Replaces the pacing. Default: 10 calls a second, as a server with rate limiting allows. */
  rateLimits?: readonly RateLimit[];
}

export type Settings = MattermostOptions & {
  replyInThread: boolean;
  commandTokens: readonly string[];
};

const ID = /^[a-z0-9]{26}$/;
const PERSON_PREFIX = "user:";

const NAMES: OptionNames<MattermostOptions> = {
  apiRoot: true,
  token: true,
  accountId: true,
  clickUrl: true,
  commandTokens: true,
  replyInThread: true,
  rateLimits: true,
};

/** Checks the options and fills in their defaults. */
export function readOptions(options: MattermostOptions): Settings {
  checkOptionNames("mattermost", options, NAMES);
  const tokenFix = "Make one under Integrations > Bot Accounts.";
  const token = requiredOption("mattermost: token", options?.token, tokenFix);
  if (!/^[!-~]+$/.test(token)) {
    const problem = "mattermost: token holds a space or another stray character.";
    throw new SendwellError("invalid_option", `${problem} Give the access token alone.`);
  }
  const rootFix = "Give the server's Site URL, such as https://chat.example.com.";
  const site = requiredOption("mattermost: apiRoot", options.apiRoot, rootFix);
  const { accountId, clickUrl, commandTokens = [] } = options;
  const commandFix = "Copy each from its command under Integrations > Slash Commands.";
  return {
    token,
    accountId,
    apiRoot: `${urlOption("mattermost: apiRoot", site).replace(/\/api\/v4$/, "")}/api/v4`,
    clickUrl: clickUrl === undefined ? undefined : urlOption("mattermost: clickUrl", clickUrl),
    commandTokens: [commandTokens]
      .flat()
      .map((one) => requiredOption("mattermost: a token in commandTokens", one, commandFix)),
    replyInThread: options.replyInThread !== false,
    rateLimits: options.rateLimits ?? [{ scope: "account", count: 10, perMs: 1000 }],
  };
}

/** Reads `to` and `threadId`. An id does not say whether its channel is a direct one. */
export function resolveTarget(to: string, threadId: string | undefined): MessageTarget {
  const userId = personOf(to);
  if (!ID.test(userId ?? to)) {
    throw new SendwellError(
      "invalid_target",
      `"${to}" is no Mattermost id. Give a channel's 26-character id, or user:<id> for a person.`,
    );
  }
  if (threadId !== undefined && !ID.test(threadId)) {
    throw new SendwellError(
      "invalid_target",
      `threadId "${threadId}" must be the 26-character id of the thread's first post.`,
    );
  }
  if (userId) return { kind: "direct", id: to, threadId };
  return { kind: threadId ? "thread" : "channel", id: to, threadId };
}

/** The user's id, if the target names a person and not a channel. */
export function personOf(targetId: string): string | undefined {
  return targetId.startsWith(PERSON_PREFIX) ? targetId.slice(PERSON_PREFIX.length) : undefined;
}
