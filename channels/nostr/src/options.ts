import type { PublishMedia } from "@sendwell/adapter-kit";
import { decode } from "nostr-tools/nip19";
import { getPublicKey } from "nostr-tools/pure";
import {
  checkOptionNames,
  type MessageTarget,
  type OptionNames,
  type RateLimit,
  requiredOption,
  SendwellError,
  urlOption,
} from "sendwell/channel-outbound";

/** Options of `nostr`. */
export interface NostrOptions {
  /** The bot's secret key, as `nsec1…` or 64 hex digits. Whoever has it can read all its messages. */
  privateKey: string;
  /** Where the bot takes messages and looks people up. It publishes this list as its inbox. */
  relays: readonly string[];
  /** Hosts the files that the bot sends, which it is given encrypted. Default: files are refused. */
  publishMedia?: PublishMedia;
  /**
   * Lets other people's relays and files be on private networks, and their relays lack TLS.
   * Default: no, because anyone could then make the bot call your own servers.
   */
  allowPrivateUrls?: boolean;
  /** Tells several bots apart in `send`. Default: `default`. */
  accountId?: string;
  /** Replaces the pacing. Default: 5 messages in 5 s to a person, and 10 a second in all. */
  rateLimits?: readonly RateLimit[];
}

/** The bot's key pair. */
export interface Keys {
  secret: Uint8Array;
  pubkey: string;
}

/** The options, checked and complete. */
export type Settings = NostrOptions & { keys: Keys; allowPrivateUrls: boolean };

/** The form of a public key and of an event's id. */
export const HEX_32 = /^[\da-f]{64}$/;

const RATE_LIMITS: readonly RateLimit[] = [
  { scope: "account", count: 10, perMs: 1000 },
  // Each message gets a later second than the last, so a faster bot would write from the future.
  { scope: "conversation", count: 5, perMs: 5000 },
];

const NAMES: OptionNames<NostrOptions> = {
  privateKey: true,
  relays: true,
  publishMedia: true,
  allowPrivateUrls: true,
  accountId: true,
  rateLimits: true,
};

/** Checks the options and fills in their defaults. */
export function readOptions(options: NostrOptions): Settings {
  checkOptionNames("nostr", options, NAMES);
  const fix = "Make one with `openssl rand -hex 32`.";
  const privateKey = requiredOption("nostr: privateKey", options?.privateKey, fix);
  const { relays } = options;
  if (!Array.isArray(relays) || relays.length === 0) {
    throw new SendwellError(
      "invalid_option",
      "nostr: relays must list at least one wss:// address.",
    );
  }
  const urls = relays.map((url, at) => urlOption(`nostr: relays[${at}]`, url, ["wss", "ws"]));
  return {
    ...options,
    privateKey,
    keys: readKeys(privateKey),
    relays: [...new Set(urls)],
    allowPrivateUrls: options.allowPrivateUrls === true,
    rateLimits: options.rateLimits ?? RATE_LIMITS,
  };
}

function readKeys(text: string): Keys {
  try {
    const isHex = HEX_32.test(text.toLowerCase());
    const secret = isHex ? Buffer.from(text, "hex") : decode(text).data;
    if (!(secret instanceof Uint8Array)) throw new Error("It is no nsec");
    return { secret, pubkey: getPublicKey(secret) };
  } catch {
    // The library's own message can quote the key.
    throw new SendwellError(
      "invalid_option",
      "nostr: privateKey must be a whole nsec1… or 64 hex digits. An npub is the public key.",
    );
  }
}

/** Reads `to`: a person's public key. */
export function resolveTarget(to: string): MessageTarget {
  const id = readPubkey(to.toLowerCase().replace(/^nostr:/, ""));
  if (id && HEX_32.test(id)) return { kind: "direct", id };
  // It is not quoted, because it may be a secret key that was pasted by mistake.
  throw new SendwellError(
    "invalid_target",
    "to must be an npub1…, an nprofile1… or 64 hex digits.",
  );
}

function readPubkey(text: string): string | undefined {
  if (!/^n(pub|profile)1/.test(text)) return text;
  const { type, data } = decode(text);
  return type === "nprofile" ? data.pubkey : type === "npub" ? data : undefined;
}
