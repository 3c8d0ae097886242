import {
  checkOptionNames,
  type OptionNames,
  type RateLimit,
  requiredOption,
  SendwellError,
  urlOption,
} from "sendwell/channel-outbound";

/** `auto` sends rich text, and a card for code or tables. `card` always sends a card, and `raw` bare text. */
export type FeishuRenderMode = "auto" | "card" | "raw";

/** Options of `feishu`. */
export interface FeishuOptions {
  /** The custom app's id, such as `cli_a1b2c3`. */
  appId: string;
  /** The app's secret. Whoever has it can act as the app. */
  appSecret: string;
  /** The server that is given the secret. Default: `https://open.feishu.cn`. Lark's is `https://open.larksuite.com`. */
  apiRoot?: string;
  /** Tells several apps apart in `send` and in webhook paths. Default: `default`. */
  accountId?: string;
  /** Receive through `bot.fetch`. Default: the long connection, which needs no public address. */
  webhook?: FeishuWebhookOptions;
  /** How text is shown. Default: `auto`. */
  renderMode?: FeishuRenderMode;
  /**
   * Leaves out the text of a message that has an Opus voice note, for bots whose voice says the same.
   * Default: no, because whatever only the text says would be lost.
   */
  voiceReplacesText?: boolean;
  /** Replaces the pacing. Default: Feishu's published limits, above which it makes the bot wait. */
  rateLimits?: readonly RateLimit[];
}

/** How Feishu reaches the bot. */
export interface FeishuWebhookOptions {
  /** The app's Encrypt Key. Feishu signs its requests only when one is set. */
  encryptKey: string;
}

export type Settings = FeishuOptions & { apiRoot: string; renderMode: FeishuRenderMode };

const RENDER_MODES: readonly FeishuRenderMode[] = ["auto", "card", "raw"];
const RATE_LIMITS: readonly RateLimit[] = [
  { scope: "account", count: 50, perMs: 1000 },
  { scope: "account", count: 1000, perMs: 60_000 },
  { scope: "conversation", count: 5, perMs: 1000 },
];

const NAMES: OptionNames<FeishuOptions> = {
  appId: true,
  appSecret: true,
  apiRoot: true,
  accountId: true,
  webhook: true,
  renderMode: true,
  voiceReplacesText: true,
  rateLimits: true,
};

/** Checks the options and fills in their defaults. */
export function readOptions(options: FeishuOptions): Settings {
  checkOptionNames("feishu", options, NAMES);
  const fix = "Copy it from Credentials & Basic Info in the developer console.";
  const appId = requiredOption("feishu: appId", options?.appId, fix);
  const { webhook, renderMode = "auto" } = options;
  if (!RENDER_MODES.includes(renderMode)) {
    throw new SendwellError("invalid_option", "feishu: renderMode must be auto, card or raw.");
  }
  return {
    ...options,
    appId,
    appSecret: requiredOption("feishu: appSecret", options.appSecret, fix),
    apiRoot: urlOption("feishu: apiRoot", options.apiRoot ?? "https://open.feishu.cn"),
    webhook: webhook && {
      encryptKey: requiredOption(
        "feishu: webhook.encryptKey",
        webhook.encryptKey,
        "Set one under Events & Callbacks, Encryption Strategy, in the developer console.",
      ),
    },
    renderMode,
    rateLimits: options.rateLimits ?? RATE_LIMITS,
  };
}
