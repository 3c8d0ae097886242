import type { ConversationKind } from "@sendwell/testing";
import type { Chat, User } from "grammy/types";
import { demand, Refusal } from "./protocol.ts";

export const BOT: User = { id: 123456, is_bot: true, first_name: "Demo", username: "demo_bot" };
export const TOKEN = `${BOT.id}:fake-token_0123456789abcdefghijklmnop`;

const TOPIC_ID = 900_001;
const SUPERGROUP_IDS = -1_000_000_000_000;

/** A chat, and what has happened to it. */
export interface FakeChat {
  chat: Chat;
  topicId?: number;
  migratedTo?: number;
  /** The person has blocked the bot. */
  blocked?: boolean;
}

/** The chats that the bot is in. It can write to no others. */
export class Chats {
  readonly #chats = new Map<string, FakeChat>();

  create(kind: ConversationKind): FakeChat {
    const serial = 1000 + this.#chats.size;
    const kinds: Record<ConversationKind, FakeChat> = {
      direct: { chat: { id: serial, type: "private", first_name: "Person" } },
      group: { chat: { id: -serial, type: "group", title: "Group" } },
      thread: {
        chat: { id: SUPERGROUP_IDS - serial, type: "supergroup", title: "Forum", is_forum: true },
        topicId: TOPIC_ID,
      },
    };
    return this.#add(kinds[kind]);
  }

  /** Turns a group into a supergroup, which has a new id. */
  migrate(id: string): FakeChat {
    const group = this.get(id);
    group.migratedTo = SUPERGROUP_IDS + group.chat.id;
    return this.#add({ chat: { id: group.migratedTo, type: "supergroup", title: "Group" } });
  }

  get(id: unknown): FakeChat {
    const found = this.#chats.get(String(id));
    demand(found, "chat not found");
    return found;
  }

  writable(id: unknown, threadId?: number): Chat {
    const { chat, topicId, migratedTo, blocked } = this.get(id);
    if (blocked) throw new Refusal(403, "Forbidden: bot was blocked by the user");
    if (migratedTo) {
      throw new Refusal(400, "Bad Request: group chat was upgraded to a supergroup chat", {
        migrate_to_chat_id: migratedTo,
      });
    }
    demand(threadId === undefined || threadId === topicId, "message thread not found");
    return chat;
  }

  #add(entry: FakeChat): FakeChat {
    this.#chats.set(String(entry.chat.id), entry);
    return entry;
  }
}
