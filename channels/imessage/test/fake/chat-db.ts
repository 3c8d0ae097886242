import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { HeldMessage } from "@sendwell/testing";
import type { Row } from "../../src/events.ts";
import type { Params } from "./methods.ts";

/** The account's own address. A chat with it is a chat with oneself. */
export const OWN = "owner@example.com";

/** Messages' database, and its folder of attachments. */
export class ChatDb {
  rows: Row[] = [];
  readonly watchers = new Set<() => void>();
  readonly #folder = mkdtempSync(join(tmpdir(), "sendwell-messages-"));

  add(message: HeldMessage, more: Partial<Row> = {}): void {
    const { conversationId: chat, media = [] } = message;
    const isGroup = chat.includes(";+;");
    const isOurs = message.from === "self";
    const row: Row = {
      id: this.rows.length + 1,
      guid: message.id,
      chat_guid: isGroup ? chat : `iMessage;-;${chat}`,
      chat_identifier: chat.split(";").at(-1) as string,
      is_group: isGroup,
      sender: isGroup ? (isOurs ? OWN : "+15550300000") : chat,
      is_from_me: isOurs || chat === OWN,
      destination_caller_id: OWN,
      text: "\ufffc".repeat(media.length) + message.text,
      created_at: new Date(message.at).toISOString(),
      reply_to_guid: this.rows.findLast((one) => one.chat_guid.endsWith(chat))?.guid,
      thread_originator_guid: message.replyToId,
      attachments: media.map(({ bytes = new Uint8Array(), filename, mimeType }) => {
        const path = join(this.#folder, randomUUID());
        writeFileSync(path, bytes);
        const named = { transfer_name: filename, mime_type: mimeType };
        return { ...named, original_path: path, total_bytes: bytes.length };
      }),
      ...more,
    };
    this.rows.push(row);
    if (chat === OWN) {
      const text = `\ufffd${row.text?.replaceAll("\n", "\r\n")}`;
      this.rows.push({ ...row, id: row.id + 1, guid: randomUUID(), is_from_me: false, text });
    }
    for (const wake of this.watchers) wake();
  }

  /** The chat with the latest message comes first. A chat's id is that of its first row. */
  chats(): { id: number; last_message_at: string }[] {
    return [...Map.groupBy(this.rows, (row) => row.chat_guid).values()]
      .map((rows) => ({ id: rows[0]?.id ?? 0, last_message_at: rows.at(-1)?.created_at ?? "" }))
      .sort((a, b) => b.last_message_at.localeCompare(a.last_message_at));
  }

  /** Newest first, and without tapbacks. */
  history({ chat_id: id, start = "", end = "9", limit = 50 }: Params): Row[] {
    const guid = this.rows.find((row) => row.id === id)?.chat_guid;
    return this.rows
      .filter((row) => row.chat_guid === guid && !row.is_reaction)
      .filter((row) => row.created_at >= start && row.created_at < end)
      .reverse()
      .slice(0, limit);
  }

  /** Hands each row after `sinceRow` to `emit`, until that says to stop. */
  watch(sinceRow: number, emit: (row: Row) => boolean): () => void {
    let next = sinceRow === 0 ? this.rows.length : Math.max(0, sinceRow);
    const stop = () => void this.watchers.delete(wake);
    const wake = () => {
      while (this.watchers.has(wake) && next < this.rows.length) {
        if (!emit(this.rows[next++] as Row)) stop();
      }
    };
    this.watchers.add(wake);
    // The answer to a subscription comes before its first notification.
    setImmediate(wake);
    return stop;
  }

  remove(): void {
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
