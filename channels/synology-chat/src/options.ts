import type { PublishMedia } from "@sendwell/adapter-kit";
import {
  checkOptionNames,
  type MessageTarget,
  type OptionNames,
  requiredOption,
  SendwellError,
  urlOption,
} from "sendwell/channel-outbound";

/** Starts the target id of a channel, whose number may also be a user's. */
export const CHANNEL = "channel:";

/** One Chat channel, and the webhooks that are bound to it. */
export interface SynologyChannel {
  /** The number after `#channels/` in the channel's address. */
  id: string | number;
  /** The whole URL of its incoming webhook. Whoever has it can post there. */
  incomingUrl: string;
  /** The token of its outgoing webhook. Default: the channel is only written to. */
  outgoingToken?: string;
}

/** Options of `synologyChat`. Give `botUrl`, `channels` or both. */
export interface SynologyChatOptions {
  /** A bot's whole incoming URL, for direct messages. The token in it also verifies the bot's webhook. */
  botUrl?: string;
  /** Default: none. Buttons are shown as text there. */
  channels?: readonly SynologyChannel[];
  /** Puts bytes at an address that the NAS can reach. Default: only URLs are taken. */
  publishMedia?: PublishMedia;
  /** Tells several accounts apart in `send` and in webhook paths. Default: `default`. */
  accountId?: string;
}

/** An address to post to, and the token in it. */
interface Endpoint {
  url: string;
  token: string;
}

/** The options, checked. */
export interface Settings extends Pick<SynologyChatOptions, "publishMedia" | "accountId"> {
  bot: Endpoint | undefined;
  /** By target id. */
  channels: Map<string, Endpoint>;
  outgoingTokens: string[];
}

const IN_INTEGRATION = "Copy it from Integration, under your profile photo in Chat.";

const invalid = (problem: string): SendwellError =>
  new SendwellError("invalid_option", `synology-chat: ${problem}`);

const CHANNEL_NAMES: OptionNames<SynologyChannel> = {
  id: true,
  incomingUrl: true,
  outgoingToken: true,
};
const NAMES: OptionNames<SynologyChatOptions> = {
  botUrl: true,
  channels: true,
  publishMedia: true,
  accountId: true,
};

/** Checks the options. */
export function readOptions(options: SynologyChatOptions): Settings {
  checkOptionNames("synology-chat", options, NAMES);
  const { botUrl, channels = [], publishMedia, accountId } = options ?? {};
  for (const channel of channels) {
    checkOptionNames("synology-chat: A channel", channel, CHANNEL_NAMES);
  }
  if (!botUrl && channels.length === 0) throw invalid(`give botUrl or channels. ${IN_INTEGRATION}`);
  return {
    bot: botUrl === undefined ? undefined : readEndpoint("botUrl", botUrl, "chatbot"),
    channels: new Map(
      channels.map(({ id, incomingUrl }) => [
        readChannelId(id),
        readEndpoint("incomingUrl", incomingUrl, "incoming"),
      ]),
    ),
    outgoingTokens: channels.flatMap(({ outgoingToken: token }) =>
      token === undefined
        ? []
        : requiredOption("synology-chat: outgoingToken", token, IN_INTEGRATION),
    ),
    publishMedia,
    accountId,
  };
}

function readChannelId(id: SynologyChannel["id"]): string {
  const number = String(id).trim();
  if (/^\d+$/.test(number)) return CHANNEL + number;
  throw invalid("a channel's id must be the number after #channels/ in its address.");
}

function readEndpoint(name: string, value: string, method: string): Endpoint {
  const url = urlOption(`synology-chat: ${name}`, value);
  const query = new URL(url).searchParams;
  const token = query.get("token")?.replaceAll('"', "");
  if (token && query.get("method") === method) return { url, token };
  throw invalid(
    `${name} must be the whole URL, with method=${method} and a token. ${IN_INTEGRATION}`,
  );
}

/** Reads `to`: a user's number, or `channel:` and the number of a configured channel. */
export function resolveTarget({ bot, channels }: Settings, to: string): MessageTarget {
  if (channels.has(to)) return { kind: "group", id: to };
  if (bot && /^\d{1,15}$/.test(to)) return { kind: "direct", id: to };
  const choices = [...(bot ? ["a user's number"] : []), ...channels.keys()].join(" or ");
  throw new SendwellError("invalid_target", `"${to}" is no Synology Chat target. Give ${choices}.`);
}
