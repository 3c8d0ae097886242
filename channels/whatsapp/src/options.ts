import {
  checkOptionNames,
  type MessageTarget,
  type OptionNames,
  type RateLimit,
  requiredOption,
  SendwellError,
  urlOption,
} from "sendwell/channel-outbound";
import { phoneDigits } from "./phone.ts";

/** Options of `whatsapp`. */
export interface WhatsAppOptions {
  /** A system user's token with `whatsapp_business_messaging`. Whoever has it can act as the business. */
  accessToken: string;
  /** The id of the business number, which is not the number itself. */
  phoneNumberId: string;
  /** Receive messages and statuses through `bot.fetch`. Default: the channel only sends. */
  webhook?: WhatsAppWebhookOptions;
  /** The server that is given the token, with its version. Default: `https://graph.facebook.com/v23.0`. */
  apiRoot?: string;
  /** Tells several numbers apart in `send` and in webhook paths. Default: `default`. */
  accountId?: string;
  /** Replaces the pacing, for a number whose throughput was raised. Default: the usual limits. */
  rateLimits?: readonly RateLimit[];
}

/** How Meta reaches the bot. */
export interface WhatsAppWebhookOptions {
  /** The app's secret, which signs each event. */
  appSecret: string;
  /** A text of your choice, which you also enter beside the callback URL. */
  verifyToken: string;
}

export type Settings = WhatsAppOptions & { apiRoot: string };

const RATE_LIMITS: readonly RateLimit[] = [
  { scope: "account", count: 80, perMs: 1000 },
  // One in six seconds, with a burst that is borrowed from later.
  { scope: "conversation", count: 45, perMs: 270_000 },
];

const NAMES: OptionNames<WhatsAppOptions> = {
  accessToken: true,
  phoneNumberId: true,
  webhook: true,
  apiRoot: true,
  accountId: true,
  rateLimits: true,
};

/** Checks the options and fills in their defaults. */
export function readOptions(options: WhatsAppOptions): Settings {
  checkOptionNames("whatsapp", options, NAMES);
  const fix = "Copy it from WhatsApp, API Setup, in the app's dashboard.";
  const accessToken = requiredOption("whatsapp: accessToken", options?.accessToken, fix);
  const phoneNumberId = requiredOption("whatsapp: phoneNumberId", options.phoneNumberId, fix);
  if (!/^\d+$/.test(phoneNumberId)) {
    throw new SendwellError(
      "invalid_option",
      `whatsapp: phoneNumberId is an id of digits, and not the phone number. ${fix}`,
    );
  }
  return {
    ...options,
    accessToken,
    phoneNumberId,
    webhook: options.webhook && readWebhook(options.webhook),
    apiRoot: urlOption("whatsapp: apiRoot", options.apiRoot ?? "https://graph.facebook.com/v23.0"),
    rateLimits: options.rateLimits ?? RATE_LIMITS,
  };
}

function readWebhook({ appSecret, verifyToken }: WhatsAppWebhookOptions): WhatsAppWebhookOptions {
  const [secretFix, tokenFix] = [
    "Copy it from App settings, Basic.",
    "Choose one, and enter it beside the callback URL too.",
  ];
  return {
    appSecret: requiredOption("whatsapp: webhook.appSecret", appSecret, secretFix),
    verifyToken: requiredOption("whatsapp: webhook.verifyToken", verifyToken, tokenFix),
  };
}

/** Whether it is the id that a person who hides their number has with one business. */
export function isUserId(id: string): boolean {
  return /^[A-Z]{2}\.[\w.]+$/.test(id);
}

/** Reads `to`. */
export function resolveTarget(to: string): MessageTarget {
  const id = isUserId(to) ? to : phoneDigits(to);
  if (id) return { kind: "direct", id };
  throw new SendwellError(
    "invalid_target",
    `"${to}" is no WhatsApp target. Give a phone number with its country code.`,
  );
}
