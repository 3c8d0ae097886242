import { telegram } from "@sendwell/telegram";
import { createSendwell } from "sendwell";
import { answer } from "./answer.ts";

const { TELEGRAM_BOT_TOKEN: token, TELEGRAM_API_ROOT: apiRoot } = process.env;
if (!token?.trim()) {
  console.error("Set TELEGRAM_BOT_TOKEN. To get a token, send /newbot to https://t.me/BotFather.");
  process.exit(1);
}

const bot = createSendwell({ channels: [telegram({ token, apiRoot })], onMessage: answer });
await bot.start();
console.log("Write to your bot on Telegram. Ctrl-C stops it.");

for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => bot.stop());
