import type { MessageTarget } from "./message.ts";
import type { MessageOrigin } from "./origin.ts";
import type { UnitKind } from "./unit.ts";

/** What the platform said about a message that it accepted. */
export interface PlatformMessage {
  /** Absent where the platform returns no id. */
  platformMessageId?: string;
  threadId?: string;
  url?: string;
  /** Whatever else the adapter needs to edit or delete it later. Never a credential. */
  editToken?: string;
}

/** One platform message of a receipt. */
export interface ReceiptPart extends PlatformMessage {
  /** The unit that made it. The files of an album share one. */
  index: number;
  kind: UnitKind;
  replyToId?: string;
  /** It was sent again while in doubt, so the platform may hold it twice. */
  possibleDuplicate?: boolean;
}

/** Proof of delivery. It is plain JSON: keep it to edit or delete the message later. */
export interface MessageReceipt {
  channel: string;
  accountId: string;
  target: MessageTarget;
  primaryPlatformMessageId?: string;
  platformMessageIds: string[];
  parts: ReceiptPart[];
  /** Milliseconds since the epoch. */
  sentAt: number;
  /** The message's tag, if it has one. An edit keeps it. */
  origin?: MessageOrigin;
  /** Some part may be on the platform twice. */
  possibleDuplicate?: boolean;
}
