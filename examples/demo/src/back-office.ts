import { join } from "node:path";
import { serveUi, type UiServer } from "@sendwell/cli";
import { telegram } from "@sendwell/telegram";
import type { ProbeConversation } from "@sendwell/testing";
import { createSendwell, type Sendwell, sqliteStore } from "sendwell";
import type { FakeTelegram } from "../../../channels/telegram/test/fixture.ts";

const NOTICE_EVERY_MS = 2000;
const UNKNOWN_CHAT = "404404";
const TROUBLES = ["accept_then_reset", "unknown_chat", "server_error", "rate_limit"] as const;
// After one of each, a trouble comes with every so many notices.
const NOTICES_PER_TROUBLE = 15;

/** A second program on the bot's store. It sends notices, some into trouble, and serves the operator's page. */
export class BackOffice {
  readonly url: string;
  readonly #parts: { fake: FakeTelegram; sender: Sendwell; ui: UiServer; chat: ProbeConversation };
  readonly #timer: NodeJS.Timeout;
  #notices = 0;

  constructor(fake: FakeTelegram, sender: Sendwell, ui: UiServer, chat: ProbeConversation) {
    this.url = ui.url;
    this.#parts = { fake, sender, ui, chat };
    this.#timer = setInterval(() => this.#notify(), NOTICE_EVERY_MS);
  }

  /** Call it while the bot runs. This one only enqueues, because the bot has the store's lock. */
  static async open(fake: FakeTelegram, folder: string): Promise<BackOffice> {
    const store = sqliteStore({ path: join(folder, ".sendwell", "state.db") });
    const sender = createSendwell({ channels: [telegram(fake.options)], store, logger: false });
    await sender.start();
    const chat = (await fake.probe.conversation("direct")) as ProbeConversation;
    return new BackOffice(fake, sender, await serveUi({ store }), chat);
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await Promise.all([this.#parts.ui.close(), this.#parts.sender.stop({ drainMs: 0 })]);
  }

  async #notify(): Promise<void> {
    const { fake, sender, chat } = this.#parts;
    const count = this.#notices++;
    const trouble = TROUBLES[count] ?? TROUBLES[(count / NOTICES_PER_TROUBLE) % TROUBLES.length];
    if (trouble && trouble !== "unknown_chat") {
      await fake.probe.inject({ kind: trouble, conversationId: chat.id });
    }
    const to = trouble === "unknown_chat" ? UNKNOWN_CHAT : chat.to;
    const text = `Order ${4100 + count} has left the warehouse.`;
    await sender.send({ channel: "telegram", to, text, waitMs: 0 });
  }
}
