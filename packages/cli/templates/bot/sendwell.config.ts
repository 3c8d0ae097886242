import { telegram } from "@sendwell/telegram";
import type { SendwellOptions } from "sendwell";
import { onMessage } from "./src/on-message.ts";

const { TELEGRAM_BOT_TOKEN: token, TELEGRAM_API_ROOT: apiRoot } = process.env;

// The bot and the `sendwell` command both read this file.
// Anyone who finds the bot can talk to it, until you add `allowFrom`.
export default {
  // Without a token there is no channel, and `sendwell chat` still works.
  channels: token ? [telegram({ token, apiRoot })] : [],
  onMessage,
} satisfies SendwellOptions;
