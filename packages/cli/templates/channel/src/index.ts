import {
  type ChannelMessageAdapter,
  checkOptionNames,
  defineChannelMessageAdapter,
  requiredOption,
  urlOption,
} from "sendwell/channel-outbound";
import { createReceive } from "./receive.ts";
import { textOfMarkdown } from "./render.ts";
import { createSend } from "./send.ts";

/** Options for one Acme Chat account. */
export interface AcmeChatOptions {
  /** The bot's API token. */
  token: string;
  /** The secret with which Acme Chat signs its webhooks. */
  webhookSecret: string;
  /** The API's address. Tests point it at the fake. */
  apiRoot: string;
  /** Tells several accounts apart. Default: `default`. */
  accountId?: string;
}

/** One bot account on Acme Chat. It only translates: Sendwell stores, splits, paces and retries. */
export function acmeChat(options: AcmeChatOptions): ChannelMessageAdapter {
  checkOptionNames("acme-chat", options, {
    token: true,
    webhookSecret: true,
    apiRoot: true,
    accountId: true,
  });
  const hint = "Copy it from the bot's settings.";
  const token = requiredOption("acme-chat: token", options.token, hint);
  const secret = requiredOption("acme-chat: webhookSecret", options.webhookSecret, hint);
  const apiRoot = urlOption("acme-chat: apiRoot", options.apiRoot);

  return defineChannelMessageAdapter({
    id: "acme-chat",
    accountId: options.accountId,
    // The tests prove each flag. Add `media`, `replyTo` or `thread`, and they say what is missing.
    capabilities: { text: true },
    // The platform drops a repeated key for an hour, so a send in doubt is safe to repeat.
    // Declare a little less, because the repeat takes time to arrive.
    // If yours has no such key, use `{ atLeastOnce: ["reply", "followup"] }`.
    unknownSend: { nativeKeyWindowMs: 55 * 60_000 },
    rateLimits: [{ scope: "conversation", count: 5, perMs: 1000 }],
    // These are cut from every error and log line.
    secrets: [token, secret],
    render: { text: textOfMarkdown() },
    send: createSend(apiRoot, token),
    receive: createReceive(secret),
    // Streaming needs only `send.edit` and `send.delete`. Without them, keep just "block".
    live: { modes: ["partial", "block", "progress"] },
  });
}
