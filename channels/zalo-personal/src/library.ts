// The little of zca-js that we use. Its own types entry cannot be followed under Node's resolution.
import type { EventEmitter } from "node:events";

/** 0 is a person's chat, and 1 a group. */
export type ThreadType = 0 | 1;

/** What a message holds, if not plain text. */
export interface RichContent {
  title?: string;
  href?: string;
  action?: string;
}

/** Zalo names a message by both of these. */
export interface MessageIds {
  msgId: string;
  cliMsgId: string;
}

/** What a quote repeats of a message. */
export interface Quotable extends MessageIds {
  content: string | RichContent | null;
  msgType: string;
  propertyExt?: object;
  uidFrom: string;
  ts: string;
  ttl: number;
}

/** A message on the socket. */
export interface Message {
  type: ThreadType;
  threadId: string;
  isSelf: boolean;
  data: Quotable & {
    dName: string;
    quote?: { ownerId: string; globalMsgId: number };
    mentions?: { uid: string; pos: number; len: number }[];
  };
}

/** A reaction on the socket. */
export interface Reaction {
  threadId: string;
  isGroup: boolean;
  isSelf: boolean;
  data: Pick<Message["data"], "msgId" | "uidFrom" | "dName" | "ts"> & {
    content: { rIcon: string; rMsg: { gMsgID: string | number }[] };
  };
}

/** A styled range of text. */
export interface Style {
  start: number;
  len: number;
  st: string;
}

/** A file to upload. */
export interface Attachment {
  data: Buffer;
  filename: string;
  metadata: { totalSize: number; width?: number; height?: number };
}

/** A message to send. */
export interface MessageContent {
  msg: string;
  styles?: Style[];
  quote?: Quotable;
  attachments?: Attachment;
}

/** A sticker, as `getStickersDetail` of zca-js describes it. */
export interface Sticker {
  id: number;
  cateId: number;
  type: number;
}

/** The answer to a send. */
export interface Sent {
  msgId?: number | string;
}

interface Listener extends EventEmitter {
  /** Set by `start`. */
  ws: { onmessage(frame: unknown): Promise<void> };
  start(options: { retryOnClose: boolean }): void;
  stop(): void;
  requestOldMessages(type: ThreadType): void;
}

type Thread = [threadId: string, type: ThreadType];

/** One login. */
export interface API {
  listener: Listener;
  getOwnId(): string;
  sendMessage(
    content: MessageContent,
    ...to: Thread
  ): Promise<{ message: Sent | null; attachment: Sent[] }>;
  sendSticker(sticker: Sticker, ...to: Thread): Promise<Sent | null>;
  sendTypingEvent(...to: Thread): Promise<unknown>;
  createPoll(
    poll: { question: string; options: string[]; allowMultiChoices?: boolean },
    groupId: string,
  ): Promise<unknown>;
  undo(ids: MessageIds, ...to: Thread): Promise<unknown>;
  addReaction(
    code: string,
    subject: { data: MessageIds; threadId: string; type: ThreadType },
  ): Promise<unknown>;
}

interface Library {
  Zalo: new (options: {
    selfListen: boolean;
    checkUpdate: boolean;
    logging: boolean;
    polyfill(address: string, init: RequestInit): Promise<Response>;
  }) => { login(credentials: object): Promise<API> };
}

/** Loads zca-js, which is heavy, when it is first needed. */
export async function loadLibrary(): Promise<Library> {
  return (await import("zca-js")) as unknown as Library;
}
