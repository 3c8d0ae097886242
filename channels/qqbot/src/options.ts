import {
  checkOptionNames,
  type OptionNames,
  type RateLimit,
  requiredOption,
  SendwellError,
  urlOption,
} from "sendwell/channel-outbound";

/** Turns words into audio in the SILK format. It may be called again for the same words. */
export type Speak = (words: string, options: { signal: AbortSignal }) => Promise<Uint8Array>;

/** Options of `qqbot`. */
export interface QQBotOptions {
  /** The bot's AppID. */
  appId: string | number;
  /** The bot's AppSecret. Whoever has it can act as the bot, and sign its webhooks. */
  appSecret: string;
  /** The API server. Default: `https://api.sgroup.qq.com`. */
  apiRoot?: string;
  /** The server that is given the secret. Default: `apiRoot` if that is not QQ's, else `https://bots.qq.com`. */
  tokenRoot?: string;
  /** Tells several bots apart in `send` and in webhook paths. Default: `default`. */
  accountId?: string;
  /** Receive through `bot.fetch`. Default: the gateway, which needs no public address. */
  webhook?: boolean;
  /** `false` sends bare text and does not stream, for a bot that may not use Markdown. Default: `true`. */
  markdown?: boolean;
  /**
   * Sends `<qqimg>URL</qqimg>` and its kin as files. Default: no, because a model can be talked into
   * writing a URL that leaks the conversation, and QQ fetches it without a click.
   */
  mediaTags?: boolean;
  /** Sends `<qqvoice>words</qqvoice>` as a voice note. Default: the tag stays text. */
  speak?: Speak;
  /** Replaces the pacing. Default: five calls a second to a chat, and 20 messages a minute to a group. */
  rateLimits?: readonly RateLimit[];
}

export type Settings = QQBotOptions & { appId: string; apiRoot: string; tokenRoot: string };

const RATE_LIMITS: readonly RateLimit[] = [
  { scope: "conversation", count: 5, perMs: 1000 },
  { scope: "conversation", count: 20, perMs: 60_000, targets: ["group"], operations: ["send"] },
];

const NAMES: OptionNames<QQBotOptions> = {
  appId: true,
  appSecret: true,
  apiRoot: true,
  tokenRoot: true,
  accountId: true,
  webhook: true,
  markdown: true,
  mediaTags: true,
  speak: true,
  rateLimits: true,
};

/** Checks the options and fills in their defaults. */
export function readOptions(options: QQBotOptions): Settings {
  checkOptionNames("qqbot", options, NAMES);
  const fix = "Copy it from the bot's development settings at q.qq.com.";
  const appId = requiredOption("qqbot: appId", options?.appId, fix);
  const apiRoot = urlOption("qqbot: apiRoot", options.apiRoot ?? "https://api.sgroup.qq.com");
  const usualTokenRoot = new URL(apiRoot).hostname.endsWith(".qq.com")
    ? "https://bots.qq.com"
    : apiRoot;
  if (options.speak !== undefined && typeof options.speak !== "function") {
    throw new SendwellError("invalid_option", "qqbot: speak must be a function that gives audio.");
  }
  return {
    ...options,
    appId,
    appSecret: requiredOption("qqbot: appSecret", options.appSecret, fix),
    apiRoot,
    tokenRoot: urlOption("qqbot: tokenRoot", options.tokenRoot ?? usualTokenRoot),
    markdown: options.markdown !== false,
    rateLimits: options.rateLimits ?? RATE_LIMITS,
  };
}
