import type { FailureVerdict } from "../failure/failure.ts";
import type { Json } from "../model/json.ts";
import type { MessageContent, MessageTarget } from "../model/message.ts";
import type { RenderedUnit } from "../model/unit.ts";
import type { AdapterContext } from "./adapter.ts";

/** When the platform is told that it may forget an event. */
export type ChannelMessageReceiveAckPolicy =
  "after_receive_record" | "after_agent_dispatch" | "after_durable_send" | "manual";

/** A message, a click, a command or a reaction. The core decides whether it starts a turn. */
export interface InboundMessageEvent {
  type: "message";
  message: MessageContent;
  /** The same on every redelivery, and unique in the account. Default: the target's and message's ids. */
  key?: string;
  /** It mentions this account, answers it, or is its command. Needed outside direct chats. */
  addressed?: boolean;
  /** Where the reply goes, if not to `message.target`: a new thread, for example. */
  replyTarget?: MessageTarget;
  /** The `token` of the button that was clicked. */
  click?: { token: string; messageId?: string };
  /** Messages of one album share this. They are one turn, and one mention serves all. */
  albumId?: string;
  /** Its content cannot be read, as for want of a key. It is recorded as dropped, and starts no turn. */
  unreadable?: boolean;
  /** Set where this might be our own message, to what `echoes.fingerprint` would give for it. */
  echoFingerprint?: string;
  /** Private state, such as a reply token, to store in the same commit as the event. */
  state?: { key: string; value: Json; ttlMs?: number }[];
  /** From `poll`: the cursor that passes this event and nothing later. */
  cursor?: string;
}

/** The platform's later word on something we sent. Name it by `sendId`, or by target and message id. */
export interface DeliveryStatusEvent {
  type: "status";
  sendId?: string;
  targetId?: string;
  platformMessageId?: string;
  /** Why it was rejected after all. Without this, it is confirmed. */
  rejection?: FailureVerdict;
}

/** A conversation has a new id. Queued and later messages follow it. */
export interface TargetMovedEvent {
  type: "moved";
  from: string;
  to: string;
  /** `from` is only another name for `to`, such as a login. It joins `to`'s lane, history and state. */
  isAlias?: boolean;
}

/** Something that a platform told us. */
export type InboundEvent = InboundMessageEvent | DeliveryStatusEvent | TargetMovedEvent;

/** A webhook request whose body has been read, within the size limit. */
export interface WebhookRequest {
  method: string;
  url: URL;
  headers: Headers;
  /** The exact bytes that were signed. */
  body: Uint8Array;
  /** The body as UTF-8. */
  text: string;
}

/** A platform that calls us. */
export interface WebhookReceiver {
  /** The request goes no further unless this gives `true`. Compare in constant time. */
  verify(request: WebhookRequest, ctx: AdapterContext): boolean | Promise<boolean>;
  /** Answers a verified request that only tests the endpoint. */
  challenge?(request: WebhookRequest): Response | undefined;
  /** A throw answers 400, or 503 if it is a failed platform call, which a redelivery may mend. */
  parse(request: WebhookRequest, ctx: AdapterContext): InboundEvent[] | Promise<InboundEvent[]>;
  /** The acknowledgement, if not an empty 200. */
  respond?(request: WebhookRequest): Response;
}

/** What a source is given. `signal` aborts when it must end. */
export interface SourceContext extends AdapterContext {
  /** The stored cursor. There is none on a first start. */
  readonly cursor: string | undefined;
  /**
   * Records events, and the cursor that passes them, in the order of the calls. It resolves when
   * the platform may be acknowledged. If it rejects, the source is restarted from the stored cursor.
   */
  accept(events: InboundEvent[], cursor?: string): Promise<void>;
  /** Reports that the source is connected and listening. */
  ready(): void;
  /** Tells the operator of a fault that the source outlives, such as one room that refuses the bot. */
  report(error: unknown): void;
  /**
   * For a source with several connections that stand in for each other. Each is started again by
   * itself. The source is ready when one is, and this rejects when all are down.
   */
  keepLinks(links: readonly SourceLink[]): Promise<void>;
}

/** Runs one of a source's connections until `signal` aborts, and calls `ready` once it listens. */
export type SourceLink = (ctx: AdapterContext & { ready(): void }) => Promise<void>;

/** One answer from a platform that is polled. */
export interface PollPage {
  events: InboundEvent[];
  /** The cursor that passes the whole page. */
  cursor: string | undefined;
  /** More is waiting behind this page. */
  full?: boolean;
}

/** How events arrive. Give one of `webhook`, `start` and `poll`; a webhook may stand beside either. */
export interface MessageReceiveAdapter {
  webhook?: WebhookReceiver;
  /** Runs a socket until `signal` aborts. If it ends sooner, it is started again with backoff. */
  start?(ctx: SourceContext): Promise<void>;
  /** Makes one long poll. Passing `cursor` to the platform is the acknowledgement. */
  poll?(ctx: AdapterContext, cursor: string | undefined): Promise<PollPage>;
  /** How long the platform waits for an acknowledgement. Default: 25 s. */
  ackDeadlineMs?: number;
  /**
   * For a platform whose echoes cannot be told from other messages by sender or id. A match counts
   * if its `timestamp` is within `ttlMs` of the call, however late it is read.
   */
  echoes?: { ttlMs: number; fingerprint(unit: RenderedUnit): string };
}
