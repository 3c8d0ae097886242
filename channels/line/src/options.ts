import type { PublishMedia } from "@sendwell/adapter-kit";
import {
  checkOptionNames,
  type MessageTarget,
  type OptionNames,
  requiredOption,
  SendwellError,
  urlOption,
} from "sendwell/channel-outbound";

/** Options of `line`. Give `channelId` or `channelAccessToken`. */
export interface LineOptions {
  /** From the channel's Basic settings. It proves that a webhook is LINE's, and can issue tokens. */
  channelSecret: string;
  /** From Basic settings. With it, short-lived tokens are issued and renewed for you. */
  channelId?: string | number;
  /** A token that you issued, in place of `channelId`. Whoever has it can act as the account. */
  channelAccessToken?: string;
  /**
   * Answer with the event's reply token where it is still good. Default: yes, because such a reply
   * is free, though one whose answer is lost ends as `unknown`. With `false`, everything is pushed:
   * exactly once, and against the monthly quota.
   */
  useReplyTokens?: boolean;
  /** Puts bytes at an HTTPS address, where anyone who has it can read them. Default: only URLs are taken. */
  publishMedia?: PublishMedia;
  /** The HTTPS JPEG or PNG that LINE shows in the chat for a video, or for an image over 1 MB. Default: each is a link. */
  previewImageUrl?: string;
  /** The API server, which is given the credentials. Default: `https://api.line.me`. */
  apiRoot?: string;
  /** The server for downloads. Default: `apiRoot` if you set it, else `https://api-data.line.me`. */
  dataApiRoot?: string;
  /** Tells several accounts apart in `send` and in webhook paths. Default: `default`. */
  accountId?: string;
}

/** The options, checked and with their defaults. */
export interface Settings extends LineOptions {
  channelId?: string;
  apiRoot: string;
  dataApiRoot: string;
  useReplyTokens: boolean;
}

const IN_THE_CONSOLE = "Copy it from the channel's Basic settings in the LINE Developers Console.";

const NAMES: OptionNames<LineOptions> = {
  channelSecret: true,
  channelId: true,
  channelAccessToken: true,
  useReplyTokens: true,
  publishMedia: true,
  previewImageUrl: true,
  apiRoot: true,
  dataApiRoot: true,
  accountId: true,
};

/** Checks the options and fills in their defaults. */
export function readOptions(options: LineOptions): Settings {
  checkOptionNames("line", options, NAMES);
  const secret = requiredOption("line: channelSecret", options?.channelSecret, IN_THE_CONSOLE);
  const { apiRoot, dataApiRoot = apiRoot, previewImageUrl: preview } = options;
  return {
    ...readLogin(options),
    channelSecret: secret,
    apiRoot: urlOption("line: apiRoot", apiRoot ?? "https://api.line.me"),
    dataApiRoot: urlOption("line: dataApiRoot", dataApiRoot ?? "https://api-data.line.me"),
    previewImageUrl: preview && urlOption("line: previewImageUrl", preview, ["https"]),
    useReplyTokens: options.useReplyTokens !== false,
    publishMedia: options.publishMedia,
    accountId: options.accountId,
  };
}

function readLogin(options: LineOptions): Pick<Settings, "channelId" | "channelAccessToken"> {
  const channelAccessToken = options.channelAccessToken?.trim();
  if (channelAccessToken) return { channelAccessToken };
  const fix = `${IN_THE_CONSOLE} Or give a channelAccessToken.`;
  const channelId = requiredOption("line: channelId", options.channelId, fix);
  if (/^\d+$/.test(channelId)) return { channelId };
  throw new SendwellError("invalid_option", `line: channelId must be a number. ${fix}`);
}

/** Reads `to`. The first letter tells a user from a group or a multi-person chat. */
export function resolveTarget(to: string): MessageTarget {
  if (/^[UCR][0-9a-f]{32}$/.test(to)) return { kind: to[0] === "U" ? "direct" : "group", id: to };
  throw new SendwellError(
    "invalid_target",
    `"${to}" is no LINE chat. Give an id from a webhook: U, C or R and 32 hexadecimal digits.`,
  );
}
