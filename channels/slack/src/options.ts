import {
  checkOptionNames,
  type MessageTarget,
  type OptionNames,
  type RateLimit,
  requiredOption,
  SendwellError,
  urlOption,
} from "sendwell/channel-outbound";

/** Options of `slack`. To receive, give either `appToken` or `signingSecret`. */
export interface SlackOptions {
  /** The bot token, which starts with `xoxb-`. Whoever has it can act as the bot. */
  token: string;
  /** Receive in Socket Mode, which needs no public address: an app-level token, `xapp-…`. */
  appToken?: string;
  /** Receive through `bot.fetch`, checking each request's signature with this secret. */
  signingSecret?: string;
  /** The Web API, which is given the tokens. Default: `https://slack.com/api`. */
  apiRoot?: string;
  /** Tells several apps or workspaces apart in `send` and in webhook paths. Default: `default`. */
  accountId?: string;
  /** Answer a message in a channel in a thread below it. Default: yes. */
  replyInThread?: boolean;
  /**
   * After downtime, read what was missed from history. Default: yes. Without it, whatever Slack
   * does not redeliver is lost.
   */
  catchUp?: boolean;
  /** Replaces the pacing. Default: Slack's published limits. Above them, Slack makes the bot wait. */
  rateLimits?: readonly RateLimit[];
}

export type Settings = SlackOptions & { apiRoot: string; replyInThread: boolean; catchUp: boolean };

const RATE_LIMITS: readonly RateLimit[] = [
  // One a second, with the short bursts that Slack allows.
  { scope: "conversation", count: 3, perMs: 3000, operations: ["send"] },
  { scope: "account", count: 300, perMs: 60_000, operations: ["send"] },
  // Each method has a budget of its own.
  { scope: "account", count: 50, perMs: 60_000, operations: ["edit"] },
  { scope: "account", count: 50, perMs: 60_000, operations: ["delete"] },
  { scope: "account", count: 50, perMs: 60_000, operations: ["react"] },
];

const NAMES: OptionNames<SlackOptions> = {
  token: true,
  appToken: true,
  signingSecret: true,
  apiRoot: true,
  accountId: true,
  replyInThread: true,
  catchUp: true,
  rateLimits: true,
};

/** Checks the options and fills in their defaults. */
export function readOptions(options: SlackOptions): Settings {
  checkOptionNames("slack", options, NAMES);
  const botFix = "Copy the Bot User OAuth Token from the app's OAuth & Permissions page.";
  const token = readToken("token", options?.token, "xoxb-", botFix);
  const { appToken, signingSecret } = options;
  if (appToken !== undefined && signingSecret !== undefined) {
    throw new SendwellError(
      "invalid_option",
      "slack: give appToken for Socket Mode or signingSecret for the Events API, not both.",
    );
  }
  const appFix = "Make one with the scope connections:write on the app's Basic Information page.";
  const secretFix = "Copy it from the app's Basic Information page.";
  return {
    token,
    appToken: appToken === undefined ? appToken : readToken("appToken", appToken, "xapp-", appFix),
    signingSecret:
      signingSecret === undefined
        ? signingSecret
        : requiredOption("slack: signingSecret", signingSecret, secretFix),
    apiRoot: urlOption("slack: apiRoot", options.apiRoot ?? "https://slack.com/api"),
    accountId: options.accountId,
    replyInThread: options.replyInThread !== false,
    catchUp: options.catchUp !== false,
    rateLimits: options.rateLimits ?? RATE_LIMITS,
  };
}

function readToken(name: string, value: unknown, prefix: string, fix: string): string {
  const token = requiredOption(`slack: ${name}`, value, fix);
  // A token that rotates has `xoxe.` in front.
  if (new RegExp(`^(xoxe\\.)?${prefix}[!-~]+$`).test(token)) return token;
  throw new SendwellError("invalid_option", `slack: ${name} must look like ${prefix}…. ${fix}`);
}

/** Reads `to` and `threadId`. */
export function resolveTarget(to: string, threadId: string | undefined): MessageTarget {
  if (!/^[CDGUW][A-Z0-9]+$/.test(to)) {
    throw new SendwellError(
      "invalid_target",
      `"${to}" is no Slack id. Give a channel's id, such as C0123456789, or a person's member id.`,
    );
  }
  if (threadId !== undefined && !/^\d+\.\d{6}$/.test(threadId)) {
    throw new SendwellError(
      "invalid_target",
      `threadId "${threadId}" must be a message's ts as a string, such as "1700000000.000100".`,
    );
  }
  return targetOf(to, threadId);
}

/** The first letter of an id says what it names. */
export function targetOf(id: string, threadId?: string): MessageTarget {
  if (/^[DUW]/.test(id)) return { kind: "direct", id, threadId };
  return { kind: threadId ? "thread" : "channel", id, threadId };
}

export function isPerson({ id }: MessageTarget): boolean {
  return /^[UW]/.test(id);
}
