import type { ChannelMessageAdapter, Clock, Json } from "@sendwell/core";
import type {
  Fault,
  FaultKind,
  HeldMedia,
  HeldMessage,
  HeldSignal,
  SeenOperation,
  Speaker,
} from "./held.ts";

/** A fake answers at once, and a real server later. */
export type Awaitable<Value> = Value | Promise<Value>;

/** `thread` is a thread or topic inside a group. */
export type ConversationKind = "direct" | "group" | "thread";

/** A conversation that the bot may write to. */
export interface ProbeConversation {
  kind: ConversationKind;
  /** The platform's id for the chat, as in `HeldMessage.conversationId`. */
  id: string;
  /** What `send({ to })` takes for it. */
  to: string;
  threadId?: string;
  /** A person's message there, for a platform that streams or shows typing only in answer to one. */
  inboundMessageId?: string;
}

/** Something that is said to the bot. */
export interface Utterance {
  text: string;
  /** `self` is the bot's own message, coming back. Default: `person`. */
  from?: Speaker;
  /** Default: the fake's choice. */
  senderId?: string;
  /** Outside direct chats, whether it mentions the bot. Default: yes. */
  addressed?: boolean;
  attachment?: HeldMedia & { bytes: Uint8Array };
  /** The hidden field of a message that this one copies. */
  hidden?: Json;
  /** Default: a new id. */
  id?: string;
}

/** How a webhook request proves where it came from. */
export type WebhookSignature = "valid" | "wrong" | "missing";

/** A bot's webhook: its URL, and in the same process its `fetch`, which saves the socket. */
export interface WebhookTarget {
  url: string;
  fetch?(request: Request): Promise<Response>;
}

/** The side of a platform that calls the bot. */
export interface WebhookProbe {
  /** Delivers waiting and later events there. With `undefined`, they wait. */
  deliverTo(target: WebhookTarget | undefined): void;
  /** Builds the request for the latest event again, without sending it. */
  lastRequest(url: string, signature: WebhookSignature): Promise<Request>;
}

/** A view of a platform from outside the adapter: what it holds, and ways to disturb it. */
export interface ChannelProbe {
  /** A conversation to test in, new if the platform allows. None if it has no such kind. */
  conversation(kind: ConversationKind): Awaitable<ProbeConversation | undefined>;
  /** The bot's messages that people can see in that chat, in all its threads, oldest first. */
  messages(conversation: Pick<ProbeConversation, "id">): Awaitable<HeldMessage[]>;
  /** The typing marks and drafts that were shown there. */
  signals(conversation: Pick<ProbeConversation, "id">): Awaitable<HeldSignal[]>;
  /** Every request for a visible operation so far, in order. */
  operations(): Awaitable<readonly SeenOperation[]>;
  /** How many requests of any kind have come. */
  requestCount(): Awaitable<number>;

  /** The faults that this platform can have. */
  readonly faults: readonly FaultKind[];
  inject(fault: Fault): Promise<void>;
  clearFaults(): Promise<void>;
  /** Texts that ping a crowd when sent as they are, such as `@everyone`. */
  readonly massMentions?: readonly string[];
  /** Where the channel takes `native` content: an example, and a text that it shows. */
  readonly nativeSample?: { content: Json; shows: string };

  /** Whose messages reach the bot on this platform. */
  readonly speakers?: readonly Speaker[];
  /** Resolves once the platform holds the message, which may be before the bot has it. */
  say?(conversation: ProbeConversation, utterance: Utterance): Promise<HeldMessage>;
  /** Whether `say` can carry an attachment. */
  readonly attachments?: boolean;
  /** A person clicks the button with this label. */
  click?(message: HeldMessage, label: string): Promise<void>;
  /** How many events the platform would deliver again. Absent where it takes no acknowledgement. */
  unacknowledged?(): Awaitable<number>;
  readonly webhook?: WebhookProbe;
}

/** A platform that is running. */
export interface RunningPlatform<Options = unknown, Probe extends ChannelProbe = ChannelProbe> {
  probe: Probe;
  /** What `createAdapter` needs. Keep it JSON, so that another process can be given it. */
  options: Options;
  stop(): Awaitable<void>;
}

/** All that the proofs, the conformance suite and the crash harness need from a channel. */
export interface ChannelFixture<Options = unknown, Probe extends ChannelProbe = ChannelProbe> {
  /** Starts an empty platform. It must tell time by `clock`, which tests move forward. */
  start(context: { clock: Clock }): Awaitable<RunningPlatform<Options, Probe>>;
  createAdapter(options: Options): ChannelMessageAdapter;
}
