import { HttpError, path, request, requestJson } from "@sendwell/adapter-kit";
import type { AdapterContext } from "sendwell/channel-outbound";
import type { NextcloudLogin } from "./options.ts";
import { type ChatMessage, OCS_HEADERS, type Room, TALK_API } from "./protocol.ts";

const PAGE_SIZE = 200;
const LEAVING_NO_TRACE = { setReadMarker: 0, markNotificationsAsRead: 0, noStatusUpdate: 1 };

interface Page {
  /** Newest first. */
  rows: ChatMessage[];
  /** Where the next page starts. Rows that the user may not see count too. */
  next?: string;
}

/** What a user can see and a bot cannot: rooms, history and files. */
export class Reader {
  /** The login as it travels, to cut from errors. */
  readonly credential: string;
  readonly #apiRoot: string;
  readonly #headers: Record<string, string>;

  constructor(apiRoot: string, { user, appPassword }: NextcloudLogin) {
    this.credential = Buffer.from(`${user}:${appPassword}`).toString("base64");
    this.#apiRoot = apiRoot;
    this.#headers = { ...OCS_HEADERS, authorization: `Basic ${this.credential}` };
  }

  /** The user's rooms. Asking for any other counts as guessing tokens, and gets the address throttled. */
  async rooms({ signal }: AdapterContext): Promise<Room[]> {
    const { ocs } = await requestJson<{ ocs: { data: Room[] } }>(
      `${this.#apiRoot}${TALK_API}/v4/room`,
      { signal, headers: this.#headers, query: { noStatusUpdate: 1, includeLastMessage: 0 } },
    );
    return ocs.data;
  }

  /** A room's messages, newest first, in whole pages until one reaches back before `since`. */
  async *history(ctx: AdapterContext, token: string, since: number): AsyncGenerator<ChatMessage> {
    let lastKnownMessageId: string | undefined;
    do {
      const { rows, next } = await this.#page(ctx, token, { limit: PAGE_SIZE, lastKnownMessageId });
      yield* rows;
      const isFarEnough = rows.some(({ timestamp }) => timestamp < Math.floor(since / 1000));
      lastKnownMessageId = isFarEnough ? undefined : next;
    } while (lastKnownMessageId);
  }

  /** The file that a message shares. Its path differs for each user, so the message is read again. */
  async download(ctx: AdapterContext, token: string, messageId: string): Promise<Response> {
    const only = { limit: 1, lastKnownMessageId: messageId, includeLastKnown: 1 };
    const { rows } = await this.#page(ctx, token, only);
    const file = rows.find(({ id }) => String(id) === messageId)?.messageParameters.file?.path;
    if (!file) throw new Error("The file is no longer shared in this room");
    const segments = file.split("/").flatMap((name) => (name ? path`/${name}` : []));
    const url = `${this.#apiRoot}/remote.php/webdav${segments.join("")}`;
    return request(url, { signal: ctx.signal, headers: this.#headers });
  }

  async #page({ signal }: AdapterContext, token: string, range: object): Promise<Page> {
    const url = this.#apiRoot + TALK_API + path`/v1/chat/${token}`;
    const query = { lookIntoFuture: 0, ...LEAVING_NO_TRACE, ...range };
    try {
      const response = await request(url, { signal, headers: this.#headers, query });
      const { ocs } = (await response.json()) as { ocs: { data: ChatMessage[] } };
      return { rows: ocs.data, next: response.headers.get("x-chat-last-given") ?? undefined };
    } catch (error) {
      if (error instanceof HttpError && error.status === 304) return { rows: [] };
      throw error;
    }
  }
}
