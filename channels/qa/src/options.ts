import type {
  LiveMessageMode,
  MessageCapabilities,
  RateLimit,
  TextLimit,
} from "sendwell/channel-outbound";

/** What kind of platform to be. It is all JSON, and the platform and its channel share it. */
export interface QaOptions {
  /** How a doubtful send is settled: by a key, by looking it up, or not at all. Default: `native_key`. */
  guarantee?: "native_key" | "reconcile" | "none";
  /** With `none`: replies and follow-ups are sent again, and may show twice. Default: no. */
  atLeastOnce?: boolean;
  /** How long the platform remembers a key. Default: 1 h. */
  keyWindowMs?: number;
  /** How long a request that was given up on may still land. Default: the core's. */
  settleMs?: number;
  /** How long one call may take. Default: the core's. */
  deadlineMs?: number;
  /** The most text in one message. Default: 4,096 UTF-16 units. */
  limit?: TextLimit;
  /** How many files one message holds. Default: 1. */
  albumSize?: number;
  /** What the channel declares, so that the core paces it. Default: none. */
  rateLimits?: RateLimit[];
  /** Flags to switch off, such as `{ poll: false }`. Default: all are on. */
  capabilities?: MessageCapabilities;
  /** Whether messages can be edited and deleted. Without that, only `block` streams. Default: yes. */
  edits?: boolean;
  /** Whether a send answers with an id. Default: yes. */
  returnsIds?: boolean;
  /** Whether messages have a hidden field for their origin. Default: yes. */
  hiddenField?: boolean;
  /** Whether the channel has after-send hooks, which call `after_send` and `after_commit`. Default: no. */
  hooks?: boolean;
  /** Whether sending needs a connection, which `setReady` can deny. Default: no. */
  connects?: boolean;
  /** How events reach the bot. Default: `poll`. */
  receive?: "poll" | "socket" | "webhook";
  /** The most events in one answer to a poll. Default: 100. */
  pageSize?: number;
  /** Whether a bot's own messages come back to it. Default: no. */
  echoes?: boolean;
  live?: QaLiveOptions;
  /** The credential, which also signs webhooks. Default: `qa-secret-token`. */
  token?: string;
}

/** How the platform shows a streamed answer. */
export interface QaLiveOptions {
  /** The default first. Default: `partial`, `block`, `progress`, `native`. */
  modes?: LiveMessageMode[];
  minIntervalMs?: number;
  staleAfterMs?: number;
  /** How many edits one message allows. Default: any number. */
  maxEdits?: number;
  /** The native stream is a draft that leaves no message. Default: no. */
  ephemeral?: boolean;
  /** The native stream takes only additions. Default: no. */
  appends?: boolean;
}

/** Options of one bot's channel. */
export interface QaChannelOptions extends QaOptions {
  /** The channel's name. Default: `qa`. */
  id?: string;
  /** Also the bot's name on the platform. Bots of different names hear each other. Default: `default`. */
  accountId?: string;
}

export const DEFAULT_BOT = "default";
export const MAX_BUTTONS = 10;
export const MASS_MENTION = /@everyone|@here|<!channel>|<@&\d+>/;

const DEFAULTS = {
  guarantee: "native_key",
  keyWindowMs: 3_600_000,
  limit: { size: 4096, unit: "utf16" },
  albumSize: 1,
  edits: true,
  returnsIds: true,
  hiddenField: true,
  receive: "poll",
  pageSize: 100,
  live: {},
  token: "qa-secret-token",
  id: "qa",
  accountId: DEFAULT_BOT,
} as const;

/** Options with their defaults filled in. */
export type Settings = QaChannelOptions & Required<Pick<QaChannelOptions, keyof typeof DEFAULTS>>;

export function withDefaults(options: QaChannelOptions): Settings {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  return { ...DEFAULTS, ...Object.fromEntries(given) };
}
