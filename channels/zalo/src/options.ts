import type { PublishMedia } from "@sendwell/adapter-kit";
import {
  checkOptionNames,
  type OptionNames,
  requiredOption,
  SendwellError,
  urlOption,
} from "sendwell/channel-outbound";

/** Options of `zalo`. */
export interface ZaloOptions {
  /** From Zalo Bot Creator, in the form `12345:abc`. Whoever has it can act as the bot. */
  token: string;
  /**
   * The secret token of the bot's webhook. With it, events come to `bot.fetch`. Default: they are
   * polled, which loses one that is on its way when the process ends.
   */
  webhookSecret?: string;
  /** Puts bytes at a public address, where anyone who has it can read them. Default: only URLs are taken. */
  publishMedia?: PublishMedia;
  /** Lets a received file download from a private network. Default: no, since an event names the address. */
  allowPrivateUrls?: boolean;
  /** The API server, which is given the token. Default: `https://bot-api.zaloplatforms.com`. */
  apiRoot?: string;
  /** Tells several accounts apart in `send` and in webhook paths. Default: `default`. */
  accountId?: string;
}

const NAMES: OptionNames<ZaloOptions> = {
  token: true,
  webhookSecret: true,
  publishMedia: true,
  allowPrivateUrls: true,
  apiRoot: true,
  accountId: true,
};

/** Checks the options and fills in their defaults. */
export function readOptions(options: ZaloOptions): ZaloOptions {
  checkOptionNames("zalo", options, NAMES);
  const fix = "Copy it from the message that Zalo Bot Creator sent you.";
  const token = requiredOption("zalo: token", options?.token, fix);
  if (!/^\d+:[^\s/?#]+$/.test(token)) {
    throw new SendwellError("invalid_option", `zalo: token must look like 12345:abc. ${fix}`);
  }
  const webhookSecret = options.webhookSecret?.trim();
  if (webhookSecret !== undefined && !/^.{8,256}$/.test(webhookSecret)) {
    throw new SendwellError(
      "invalid_option",
      "zalo: webhookSecret must have 8 to 256 characters. Give the webhook's secret token, or leave it out to poll.",
    );
  }
  const apiRoot = urlOption(
    "zalo: apiRoot",
    options.apiRoot ?? "https://bot-api.zaloplatforms.com",
  );
  return { ...options, token, webhookSecret, apiRoot };
}
