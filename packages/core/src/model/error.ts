/** Why a call was refused. */
export type SendwellErrorCode =
  | "invalid_option"
  | "invalid_adapter"
  | "invalid_message"
  | "invalid_target"
  | "unknown_channel"
  | "unsupported"
  | "too_large"
  | "media_unavailable"
  | "hook_timeout"
  | "idempotency_conflict"
  | "not_found"
  | "wrong_state"
  | "not_running"
  | "turn_ended"
  | "store_unwritable"
  | "store_corrupt"
  | "store_too_new"
  | "store_busy"
  | "store_conflict"
  | "store_in_doubt";

/**
 * A wrong call, or a store that cannot be used. The call that throws it has stored nothing, except
 * under `store_in_doubt`: a database server went away in the middle of a commit.
 */
export class SendwellError extends Error {
  override readonly name = "SendwellError";
  readonly code: SendwellErrorCode;

  constructor(code: SendwellErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
