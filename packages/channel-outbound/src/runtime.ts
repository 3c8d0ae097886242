// What the inbound package and `sendwell` are built on. Bots and adapters do not need it.
export type { Click } from "./compose/buttons.ts";
export {
  type CheckedPayload,
  checkPayloads,
  fingerprint,
  hasExtras,
  isStaySilent,
} from "./compose/payloads.ts";
export { storedPauses, storedWaits, WHOLE_ACCOUNT } from "./delivery/holds.ts";
export { Moves } from "./delivery/moves.ts";
export type { Sender } from "./delivery/sender.ts";
export { amendIntent } from "./intent/amend.ts";
export { discard, markSent, resend } from "./intent/decisions.ts";
export { type Intent, parseIntent, unitsOf } from "./intent/intent.ts";
export { acceptedParts, obstacle } from "./intent/result.ts";
export { cancellation } from "./intent/transitions.ts";
export { LiveMessage } from "./live/live-message.ts";
export { type PreviewRecord, previewRecords } from "./live/record.ts";
export { keepTyping } from "./live/typing.ts";
export { lifecycleOf, outboxFacade } from "./outbox/create-outbox.ts";
export { type HealthReport, healthReports } from "./outbox/health.ts";
export { type InboundHalf, Lifecycle } from "./outbox/lifecycle.ts";
export { applyStatus } from "./outbox/mending.ts";
export { OUTBOX_OPTIONS, type Outbox } from "./outbox/outbox.ts";
export { checkKey, outboundMessage, type Submission } from "./outbox/submission.ts";
