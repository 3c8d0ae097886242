import type { FakePlatform, HeldMessage } from "@sendwell/testing";
import { GUILD_ID, Refusal, ROLES, USERS } from "./protocol.ts";

const LINK_LIFE_MS = 24 * 3_600_000;
const TYPES = { group: 0, direct: 1, thread: 11 };

export interface Channel {
  id: string;
  kind: keyof typeof TYPES;
  parentId?: string;
  /** The other person in a direct channel. */
  userId?: string;
  /** The permissions that the bot lacks here. */
  denied: ("READ_MESSAGE_HISTORY" | "SEND_MESSAGES" | "VIEW_CHANNEL")[];
}

/** One server's channels, and the shapes in which the API shows them and their messages. */
export class World {
  readonly channels = new Map<string, Channel>();
  readonly platform: FakePlatform;
  readonly newId: () => string;
  url = "";

  constructor(platform: FakePlatform, newId: () => string) {
    this.platform = platform;
    this.newId = newId;
  }

  open(kind: Channel["kind"], details: Partial<Channel> = {}): Channel {
    const channel = { id: this.newId(), kind, denied: [], ...details };
    this.channels.set(channel.id, channel);
    return channel;
  }

  channel(id: string): Channel {
    const channel = this.channels.get(id);
    if (!channel) throw new Refusal(404, 10003, "Unknown Channel");
    if (channel.denied.includes("VIEW_CHANNEL")) throw new Refusal(403, 50001, "Missing Access");
    return channel;
  }

  channelOf({ conversationId, threadId }: HeldMessage): Channel {
    return this.channels.get(threadId ?? conversationId);
  }

  /** Where the ledger keeps a channel's messages. */
  place({ id, parentId }: Channel) {
    return { conversationId: parentId ?? id, threadId: parentId && id };
  }

  /** Oldest first, deleted ones too. */
  messages(channel: Channel): HeldMessage[] {
    const { conversationId, threadId } = this.place(channel);
    return this.platform.ledger.history(conversationId).filter((one) => one.threadId === threadId);
  }

  message(channel: Channel, id: string): HeldMessage {
    const message = this.messages(channel).find((one) => one.id === id && !one.deleted);
    if (!message) throw new Refusal(404, 10008, "Unknown Message");
    return message;
  }

  guildIdOf(channel: Channel) {
    return channel.kind === "direct" ? undefined : GUILD_ID;
  }

  userIn(channel: Channel, from: HeldMessage["from"] = "person", id?: string) {
    const user = USERS[from];
    return from === "person" ? { ...user, id: id ?? channel.userId ?? user.id } : user;
  }

  channelJson(channel: Channel) {
    return {
      id: channel.id,
      type: TYPES[channel.kind],
      name: channel.kind === "direct" ? undefined : channel.kind,
      parent_id: channel.parentId ?? null,
      last_message_id: this.messages(channel).at(-1)?.id ?? null,
    };
  }

  guildJson() {
    const ofKind = (kind) =>
      [...this.channels.values()]
        .filter((channel) => channel.kind === kind)
        .map((channel) => this.channelJson(channel));
    return {
      id: GUILD_ID,
      unavailable: false,
      channels: ofKind("group"),
      threads: ofKind("thread"),
    };
  }

  /** As history shows it: without a nonce or a server's id. */
  messageJson(message: HeldMessage, withQuoted = true) {
    const { id, replyToId, media = [] } = message;
    const channel = this.channelOf(message);
    const { content, embeds = [], components = [], poll, flags = 0 } = message.raw as never;
    const quoted = withQuoted && replyToId && this.platform.ledger.find(replyToId);
    const expiry = Math.floor((this.platform.clock.now() + LINK_LIFE_MS) / 1000).toString(16);
    return {
      id,
      type: replyToId ? 19 : 0,
      channel_id: channel.id,
      author: this.userIn(channel, message.from, message.senderId),
      timestamp: new Date(message.at).toISOString(),
      ...{ content, embeds, components, poll, flags },
      mentions: Object.values(USERS).filter((user) => content.includes(`<@${user.id}>`)),
      mention_roles: ROLES.map(({ id }) => id).filter((id) => content.includes(`<@&${id}>`)),
      attachments: media.map(({ filename, mimeType, bytes }, index) => ({
        id: String(BigInt(id) + BigInt(index)),
        filename,
        content_type: mimeType,
        size: bytes.length,
        url: `${this.url}/attachments/${id}/${index}?ex=${expiry}`,
      })),
      message_reference: replyToId && { message_id: replyToId, channel_id: channel.id },
      referenced_message: quoted ? this.messageJson(quoted, false) : undefined,
    };
  }
}
