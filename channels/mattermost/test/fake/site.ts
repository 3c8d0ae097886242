import type { FakePlatform, HeldMedia, HeldMessage } from "@sendwell/testing";
import { WebSocketServer } from "ws";
import { idOf, permit, TEAM, TOKEN, USERS } from "./protocol.ts";

/** The channels that the bot is in, their files and posts, and the sockets that hear of them. */
export class Site {
  readonly files = new Map<string, HeldMedia & { channelId?: string; isAttached?: boolean }>();
  readonly #channels = new Map<string, string>();
  readonly #platform: FakePlatform;
  readonly #server = new WebSocketServer({ noServer: true });
  readonly #sequences = new WeakMap<object, number>();

  constructor(platform: FakePlatform) {
    this.#platform = platform;
  }

  addChannel(type: string, id = idOf("channel", this.#channels.size + 1)) {
    this.#channels.set(id, type);
    return id;
  }

  addFile(file: HeldMedia & { channelId?: string }) {
    const id = idOf("file", this.files.size + 1);
    this.files.set(id, file);
    return id;
  }

  channel(id: string) {
    const type = this.#channels.get(id);
    permit(type);
    const last_post_at = Math.ceil(this.#platform.ledger.history(id).at(-1)?.at ?? 0);
    const team_id = "DG".includes(type) ? "" : TEAM;
    return { id, type, team_id, display_name: team_id && "Town Square", last_post_at };
  }

  channels() {
    return [...this.#channels.keys()].map((id) => this.channel(id));
  }

  /** A post keeps what was written in `raw`, and its props in `hidden`. */
  toJson({ id, conversationId, threadId, from, senderId, at, hidden, raw }: HeldMessage) {
    const props = structuredClone({ ...hidden, ...(from !== "person" && { from_bot: "true" }) });
    for (const { actions = [] } of props.attachments ?? []) {
      for (const action of actions) action.integration = undefined;
    }
    const files = raw?.file_ids?.map((id) => {
      const { filename, mimeType, bytes } = this.files.get(id);
      return { id, name: filename, mime_type: mimeType, size: bytes.length };
    });
    return {
      id,
      channel_id: conversationId,
      user_id: senderId ?? USERS[from].id,
      root_id: threadId ?? "",
      create_at: Math.ceil(at),
      type: "",
      message: "",
      ...raw,
      props,
      metadata: { files },
    };
  }

  announce(held: HeldMessage, event = "posted") {
    const { type } = this.channel(held.conversationId);
    const data = { post: JSON.stringify(this.toJson(held)), channel_type: type };
    this.broadcast(held.conversationId, event, data);
  }

  /** What happens while no socket is open is never sent. */
  broadcast(channel_id: string, event: string, data: object) {
    for (const socket of this.#server.clients) {
      const seq = this.#sequences.get(socket);
      if (seq === undefined) continue;
      this.#sequences.set(socket, seq + 1);
      socket.send(JSON.stringify({ event, data, broadcast: { channel_id }, seq }));
    }
  }

  dropSockets() {
    for (const socket of this.#server.clients) socket.terminate();
  }

  readonly upgrade = (request, stream, head) => {
    if (request.url !== "/api/v4/websocket") return void stream.destroy();
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      socket.on("error", () => {});
      if (request.headers.authorization !== `Bearer ${TOKEN}`) return socket.terminate();
      this.#sequences.set(socket, 1);
      socket.send(JSON.stringify({ event: "hello", data: {}, broadcast: {}, seq: 0 }));
    });
  };
}
