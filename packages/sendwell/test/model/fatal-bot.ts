// A bot whose process dies, without a word, whenever it reads "fatal".
import { setTimeout as sleep } from "node:timers/promises";
import { qaFixture } from "@sendwell/qa";
import { createSendwell, sqliteStore } from "sendwell";

const [path, options] = process.argv.slice(2);
await createSendwell({
  channels: [qaFixture().createAdapter(JSON.parse(options))],
  store: sqliteStore({ path }),
  async onMessage({ message }) {
    const { text } = message.body;
    // The others are slower, so that each death finds them at work too.
    await sleep(text === "fatal" ? 20 : 150);
    if (text === "fatal") process.kill(process.pid, "SIGKILL");
    return `Answer to ${text}`;
  },
}).start();
