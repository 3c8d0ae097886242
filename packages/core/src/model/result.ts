import type { DeliveryFailure } from "../failure/failure.ts";
import type { MessageReceipt } from "./receipt.ts";

/** Whether a message is stored before it is sent. Only `required` survives every crash. */
export type MessageDurabilityPolicy = "required" | "best_effort" | "disabled";

/** Where a stored message is in its life. */
export type IntentStatus =
  "pending" | "sending" | "committing" | "unknown_after_send" | "sent" | "failed" | "cancelled";

/** The outcome of a send. */
export type SendResult =
  /** The platform accepted every part. */
  | { status: "sent"; intentId: string; receipt: MessageReceipt }
  /** Nothing was meant to be shown, and nothing was stored. */
  | { status: "suppressed"; intentId?: undefined; reason: "empty" | "silent" | "cancelled_by_hook" }
  /** Stored and still under way. `failure` is what last held it up. */
  | { status: "queued"; intentId: string; failure?: DeliveryFailure }
  /** A part may have arrived. The message is held until someone decides. */
  | { status: "unknown"; intentId: string; receipt: MessageReceipt; failure: DeliveryFailure }
  /** Some parts were accepted, and the rest provably were not. */
  | {
      status: "partial_failed";
      intentId: string;
      receipt: MessageReceipt;
      failure: DeliveryFailure;
    }
  /** Provably nothing was accepted. */
  | { status: "failed"; intentId: string; failure: DeliveryFailure };
