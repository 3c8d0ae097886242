import { createSendwell } from "sendwell";
import config from "../sendwell.config.ts";

if (config.channels.length === 0) {
  console.error("Put TELEGRAM_BOT_TOKEN in .env, or try the bot without it: npm run chat");
  process.exit(1);
}

const bot = createSendwell(config);
await bot.start();
console.log("The bot is running. Ctrl-C stops it.");

for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => bot.stop());
