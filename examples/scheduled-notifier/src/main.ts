import { telegram } from "@sendwell/telegram";
import { createSendwell } from "sendwell";
import { scheduleReminders } from "./reminders.ts";

const { TELEGRAM_BOT_TOKEN: token = "", TELEGRAM_API_ROOT: apiRoot } = process.env;
const [to, time = "", title] = process.argv.slice(2);
const startsAt = new Date(time.trim());
if (!to || !title || Number.isNaN(startsAt.getTime())) {
  console.error('Give a chat id, a time and a title, such as: 42 2030-05-01T09:30Z "Stand-up"');
  process.exit(2);
}

// Without onMessage it only sends, and takes no messages from Telegram.
const bot = createSendwell({ channels: [telegram({ token, apiRoot })] });
await bot.start();
await scheduleReminders(bot, { channel: "telegram", to }, [{ title, startsAt }]);
console.log("Scheduled. This ends once it is sent. If you stop it sooner, the next run sends it.");

for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => bot.stop());
