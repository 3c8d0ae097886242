import type { UserFacingSocketConfig, WASocket } from "baileys";
import {
  checkOptionNames,
  type OptionNames,
  type RateLimit,
  SendwellError,
  urlOption,
} from "sendwell/channel-outbound";

/** The part of a Baileys socket that the channel uses. */
export type WhatsAppWebSocket = Pick<
  WASocket,
  | "ev"
  | "ws"
  | "user"
  | "end"
  | "relayMessage"
  | "waUploadToServer"
  | "sendPresenceUpdate"
  | "signalRepository"
  | "authState"
>;

/** Options of `whatsappWeb`. */
export interface WhatsAppWebOptions {
  /** Gets the text of each QR code, until the phone scans one. Whoever scans it links their account. */
  onQr?(code: string): void;
  /** Tells several accounts apart in `send`, and keeps their keys apart. Default: `default`. */
  accountId?: string;
  /** Makes each socket, to add settings such as a proxy. Default: Baileys' `makeWASocket`. */
  makeSocket?(config: UserFacingSocketConfig): WhatsAppWebSocket;
  /** The only server that received files are fetched from. Default: `https://mmg.whatsapp.net`. */
  mediaRoot?: string;
  /** Replaces the pacing. Default: a cautious one, since WhatsApp publishes none and bans for speed. */
  rateLimits?: readonly RateLimit[];
}

export type Settings = WhatsAppWebOptions & { mediaRoot: string };

const RATE_LIMITS: readonly RateLimit[] = [
  { scope: "account", count: 60, perMs: 60_000 },
  { scope: "conversation", count: 3, perMs: 3000 },
];

const NAMES: OptionNames<WhatsAppWebOptions> = {
  onQr: true,
  accountId: true,
  makeSocket: true,
  mediaRoot: true,
  rateLimits: true,
};

/** Checks the options and fills in their defaults. */
export function readOptions(options: WhatsAppWebOptions): Settings {
  checkOptionNames("whatsapp-web", options, NAMES);
  for (const name of ["onQr", "makeSocket"] as const) {
    if (options[name] === undefined || typeof options[name] === "function") continue;
    throw new SendwellError("invalid_option", `whatsapp-web: ${name} must be a function.`);
  }
  const { mediaRoot = "https://mmg.whatsapp.net", rateLimits = RATE_LIMITS } = options;
  return { ...options, rateLimits, mediaRoot: urlOption("whatsapp-web: mediaRoot", mediaRoot) };
}
