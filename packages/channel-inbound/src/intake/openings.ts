import type { Sender } from "@sendwell/channel-outbound/runtime";
import type { EntryWrite, InboundEvent, InboundMessageEvent, MessageTarget } from "@sendwell/core";
import { digest, EntrySpace } from "@sendwell/core/runtime";

const ALBUM_TTL_MS = 10 * 60_000;

/**
 * Threads and albums in which the bot has been addressed, so that the rest of them needs no mention.
 * One is made for each commit, and also knows what that commit has yet to store.
 */
export class Openings {
  readonly #sender: Sender;
  readonly #storedAlbums: EntrySpace<true>;
  readonly #threads = new Set<string>();
  readonly #albums = new Set<string>();

  constructor(sender: Sender) {
    this.#sender = sender;
    this.#storedAlbums = new EntrySpace(sender.runtime, "albums");
  }

  /** The caption that mentions the bot need not be on an album's first file. */
  foresee(events: readonly InboundEvent[]): void {
    for (const event of events) {
      const album = event.type === "message" && event.addressed && this.#albumKey(event);
      if (album) this.#albums.add(album);
    }
  }

  /** Notes an event that starts a turn, and gives what must be stored with it. */
  add(event: InboundMessageEvent, target: MessageTarget, lane: string): EntryWrite[] {
    const writes: EntryWrite[] = [];
    const album = this.#albumKey(event);
    if (album) {
      this.#albums.add(album);
      writes.push(this.#storedAlbums.put(album, true, ALBUM_TTL_MS));
    }
    if (target.kind === "thread") {
      this.#threads.add(lane);
      writes.push(this.#sender.record.join(target));
    }
    return writes;
  }

  async hasThread(target: MessageTarget, lane: string): Promise<boolean> {
    if (target.kind !== "thread") return false;
    return this.#threads.has(lane) || this.#sender.record.hasJoined(target);
  }

  async hasAlbum(event: InboundMessageEvent): Promise<boolean> {
    const album = this.#albumKey(event);
    if (!album) return false;
    return this.#albums.has(album) || (await this.#storedAlbums.get(album)) === true;
  }

  #albumKey({ albumId, message }: InboundMessageEvent): string | undefined {
    if (albumId === undefined || message.target.kind === "direct") return undefined;
    const { key } = this.#sender.account;
    return digest(JSON.stringify([key, message.target.id, message.sender?.id, albumId]));
  }
}
