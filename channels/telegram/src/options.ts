import {
  checkOptionNames,
  type MessageTarget,
  type OptionNames,
  type RateLimit,
  requiredOption,
  SendwellError,
  urlOption,
} from "sendwell/channel-outbound";

/** Options of `telegram`. */
export interface TelegramOptions {
  /** The bot's token from @BotFather. Whoever has it can act as the bot. */
  token: string;
  /** The Bot API server, which is given the token. Default: `https://api.telegram.org`. */
  apiRoot?: string;
  /** Tells several bots apart in `send` and in webhook paths. Default: `default`. */
  accountId?: string;
  /** Receive through `bot.fetch`. Default: long polling, which needs no public address. */
  webhook?: TelegramWebhookOptions;
  /**
   * Send text that holds a table as a rich message. Default: no, because some Telegram apps show
   * only a placeholder for one, and a bot cannot tell.
   */
  richTables?: boolean;
  /**
   * Replaces the pacing, for a bot whose limits were raised. Default: Telegram's published limits.
   * Above its real limits, Telegram makes the bot wait.
   */
  rateLimits?: readonly RateLimit[];
}

/** How Telegram reaches the bot. */
export interface TelegramWebhookOptions {
  /** Proves that a request is Telegram's: 1 to 256 letters, digits, dashes or underscores. */
  secret: string;
  /** The public address of `/telegram/<accountId>`, to register at start. Default: you register it. */
  url?: string;
}

type Settings = TelegramOptions & { apiRoot: string; richTables: boolean };

const RATE_LIMITS: readonly RateLimit[] = [
  { scope: "account", count: 30, perMs: 1000 },
  // One a second, with the short bursts that Telegram allows.
  { scope: "conversation", count: 3, perMs: 3000 },
  { scope: "conversation", count: 20, perMs: 60_000, targets: ["group", "channel"] },
];

const NAMES: OptionNames<TelegramOptions> = {
  token: true,
  apiRoot: true,
  accountId: true,
  webhook: true,
  richTables: true,
  rateLimits: true,
};

/** Checks the options and fills in their defaults. */
export function readOptions(options: TelegramOptions): Settings {
  checkOptionNames("telegram", options, NAMES);
  const token = requiredOption("telegram: token", options?.token, "Get one from @BotFather.");
  if (!/^\d+:[\w-]+$/.test(token)) {
    throw new SendwellError(
      "invalid_option",
      "telegram: token must look like 123456:ABC-DEF. Copy it whole from @BotFather.",
    );
  }
  return {
    token,
    apiRoot: urlOption("telegram: apiRoot", options.apiRoot ?? "https://api.telegram.org"),
    accountId: options.accountId,
    webhook: options.webhook && readWebhook(options.webhook),
    richTables: options.richTables === true,
    rateLimits: options.rateLimits ?? RATE_LIMITS,
  };
}

function readWebhook(webhook: TelegramWebhookOptions): TelegramWebhookOptions {
  checkOptionNames("telegram: webhook", webhook, { secret: true, url: true });
  const fix = "Make one with `openssl rand -hex 32`.";
  const secret = requiredOption("telegram: webhook.secret", webhook.secret, fix);
  if (!/^[\w-]{1,256}$/.test(secret)) {
    throw new SendwellError(
      "invalid_option",
      `telegram: webhook.secret must be 1 to 256 letters, digits, dashes or underscores. ${fix}`,
    );
  }
  const { url } = webhook;
  return { secret, url: url === undefined ? url : urlOption("telegram: webhook.url", url) };
}

/** Reads `to` and `threadId`. Only people have positive ids. */
export function resolveTarget(to: string, threadId: string | undefined): MessageTarget {
  if (!/^(-?\d+|@\w+)$/.test(to)) {
    throw new SendwellError(
      "invalid_target",
      `"${to}" is no Telegram chat. Give its numeric id, or the @username of a channel or group.`,
    );
  }
  if (threadId !== undefined && !/^(direct:)?\d+$/.test(threadId)) {
    throw new SendwellError("invalid_target", `threadId "${threadId}" must be a topic's number.`);
  }
  return { kind: /^\d/.test(to) ? "direct" : "group", id: to, threadId };
}
