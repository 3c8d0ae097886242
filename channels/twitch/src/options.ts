import {
  checkOptionNames,
  type MessageTarget,
  type OptionNames,
  type RateLimit,
  requiredOption,
  SendwellError,
  urlOption,
} from "sendwell/channel-outbound";

/** Options of `twitch`. Give `refreshToken`, `accessToken` or both, of the bot's own user. */
export interface TwitchOptions {
  /** The application that the tokens were issued to. */
  clientId: string;
  /** Needed to refresh, unless the application is a public client. */
  clientSecret?: string;
  /** Keeps the bot logged in. Its successors are kept in the store. */
  refreshToken?: string;
  /** A user access token. Without `refreshToken`, the bot pauses when it expires, within hours. */
  accessToken?: string;
  /** The chats to listen in, each as `#login` or the broadcaster's numeric id. Default: the bot's own. */
  channels?: readonly (string | number)[];
  /** Tells several bots apart in `send`. Default: `default`. */
  accountId?: string;
  /** Replaces the pacing, for a moderator or a verified bot. Default: an ordinary user's limits. */
  rateLimits?: readonly RateLimit[];
  /** The Helix server, which is given the access token. Default: `https://api.twitch.tv/helix`. */
  apiRoot?: string;
  /** The OAuth server, which is given every credential. Default: `https://id.twitch.tv/oauth2`. */
  authRoot?: string;
  /** Default: `wss://eventsub.wss.twitch.tv/ws`. */
  eventSubUrl?: string;
}

/** The options, checked and complete. Each channel is a numeric id or a `#login`. */
export type Settings = Omit<TwitchOptions, "channels"> &
  Required<Pick<TwitchOptions, "apiRoot" | "authRoot" | "eventSubUrl">> & { channels: string[] };

const RATE_LIMITS: readonly RateLimit[] = [
  { scope: "account", count: 20, perMs: 30_000, operations: ["send"] },
  // One a second, with a margin for requests that take unequally long.
  { scope: "conversation", count: 1, perMs: 1100, operations: ["send"] },
];

const NAMES: OptionNames<TwitchOptions> = {
  clientId: true,
  clientSecret: true,
  refreshToken: true,
  accessToken: true,
  channels: true,
  accountId: true,
  rateLimits: true,
  apiRoot: true,
  authRoot: true,
  eventSubUrl: true,
};

/** Checks the options and fills in their defaults. */
export function readOptions(options: TwitchOptions): Settings {
  checkOptionNames("twitch", options, NAMES);
  const fix = "Register an application at https://dev.twitch.tv/console.";
  const clientId = requiredOption("twitch: clientId", options?.clientId, fix);
  const refreshToken = options.refreshToken?.trim() || undefined;
  // Tools for Twitch's IRC gateway hand out tokens with this prefix.
  const accessToken = options.accessToken?.trim().replace(/^oauth:/, "") || undefined;
  if (!refreshToken && !accessToken) {
    throw invalid(
      "refreshToken or accessToken is missing. Authorize the bot's user with the scopes user:read:chat and user:write:chat.",
    );
  }
  const { channels = [], eventSubUrl = "wss://eventsub.wss.twitch.tv/ws" } = options;
  if (!Array.isArray(channels))
    throw invalid('channels must be a list, such as ["#somestreamer"].');
  return {
    clientId,
    clientSecret: options.clientSecret?.trim() || undefined,
    refreshToken,
    accessToken,
    channels: channels.map((entry, index) => {
      const chat = chatName(String(entry).trim());
      if (chat) return chat;
      throw invalid(`channels[${index}] must be a #login or a broadcaster's numeric id.`);
    }),
    accountId: options.accountId,
    rateLimits: options.rateLimits ?? RATE_LIMITS,
    apiRoot: urlOption("twitch: apiRoot", options.apiRoot ?? "https://api.twitch.tv/helix"),
    authRoot: urlOption("twitch: authRoot", options.authRoot ?? "https://id.twitch.tv/oauth2"),
    eventSubUrl: urlOption("twitch: eventSubUrl", eventSubUrl, ["wss", "ws"]),
  };
}

/** Reads `to`. */
export function resolveTarget(to: string): MessageTarget {
  const id = chatName(to);
  if (id) return { kind: "group", id };
  throw new SendwellError(
    "invalid_target",
    `"${to}" is no Twitch chat. Give a #login or a broadcaster's numeric id.`,
  );
}

export const isLogin = (chat: string): boolean => chat.startsWith("#");

// A login can be all digits, and then only its # tells it from an id.
function chatName(given: string): string | undefined {
  if (/^\d+$/.test(given)) return given;
  const login = /^[#@]?(\w{1,25})$/.exec(given)?.[1];
  return login && `#${login.toLowerCase()}`;
}

function invalid(problem: string): SendwellError {
  return new SendwellError("invalid_option", `twitch: ${problem}`);
}
