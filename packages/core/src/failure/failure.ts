/** Why the platform did not take a unit. */
export type DeliveryFailureKind =
  | "transient"
  | "rate_limit"
  | "auth"
  | "permission"
  | "not_found"
  | "invalid_payload"
  | "conflict"
  | "cancelled"
  | "unknown";

/** A classified failure. It is stored and shown, so it never holds the original error. */
export interface DeliveryFailure {
  kind: DeliveryFailureKind;
  /** `not_sent` is a proof. When in any doubt, it is `maybe_sent`. */
  certainty: "not_sent" | "maybe_sent";
  /** What else a rate limit or an auth failure holds up. */
  scope: "message" | "conversation" | "account";
  message: string;
  /** How long the platform asked us to wait. */
  retryAfterMs?: number;
  /** The platform could not be reached at all, which is retried until the message expires. */
  unreachable?: boolean;
  /** The conversation has this new id. Its messages follow it. */
  movedTo?: string;
  /** With `movedTo`: the target was only another name for that conversation, such as a login. */
  isAlias?: boolean;
  /** What `prepare` returned is spent, so it must run again. */
  prepareAgain?: boolean;
  /** From a connection or a receiver: reconnecting would do harm, so stay down. */
  fatal?: boolean;
}

/**
 * What an adapter says about a failure. `certainty` defaults to `maybe_sent` for `transient` and
 * `unknown`, and to `not_sent` for the other kinds, which are refusals. A `permission` failure that
 * is `maybe_sent` says that a moderator may yet let the message through: it is held, never repeated.
 */
export type FailureVerdict = Pick<DeliveryFailure, "kind"> & Partial<DeliveryFailure>;

/** Thrown by an adapter that already knows what a failure means. */
export class DeliveryError extends Error {
  override readonly name = "DeliveryError";
  readonly verdict: FailureVerdict;

  constructor(message: string, verdict: FailureVerdict) {
    super(message);
    this.verdict = verdict;
  }
}
