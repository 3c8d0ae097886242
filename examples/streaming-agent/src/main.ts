import { slack } from "@sendwell/slack";
import { telegram } from "@sendwell/telegram";
import { createSendwell } from "sendwell";
import { agent } from "./agent.ts";

const { MODEL, AI_GATEWAY_API_KEY, TELEGRAM_BOT_TOKEN, SLACK_BOT_TOKEN } = process.env;
const { SLACK_APP_TOKEN: appToken = "" } = process.env;

const channels = [
  ...(TELEGRAM_BOT_TOKEN ? [telegram({ token: TELEGRAM_BOT_TOKEN })] : []),
  ...(SLACK_BOT_TOKEN ? [slack({ token: SLACK_BOT_TOKEN, appToken })] : []),
];
if (!MODEL || !AI_GATEWAY_API_KEY || channels.length === 0) {
  console.error(
    "Set MODEL and AI_GATEWAY_API_KEY, with TELEGRAM_BOT_TOKEN or with SLACK_BOT_TOKEN and SLACK_APP_TOKEN.",
  );
  process.exit(1);
}

const bot = createSendwell({ channels, onMessage: agent(MODEL.trim()) });
await bot.start();
console.log("Write to your bot. Ctrl-C stops it.");

for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => bot.stop());
