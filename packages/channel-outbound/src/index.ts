export { defineChannelMessageAdapter } from "./adapter/define.ts";
export {
  checkOptionNames,
  type OptionNames,
  requiredOption,
  urlOption,
} from "./adapter/options.ts";
export { publicLookup } from "./compose/address-guard.ts";
export { cardAsText } from "./compose/as-text.ts";
export { type DownloadRules, download as downloadUrl } from "./compose/download.ts";
export * from "./compose/request.ts";
export * from "./context/send-context.ts";
export type { DurableSendIntent } from "./intent/result.ts";
export * from "./live/finalize-own-preview.ts";
export type { LivePreference } from "./live/mode.ts";
export {
  createLiveMessageState,
  type LiveMessagePhase,
  type LiveMessageState,
  markLiveMessageCancelled,
  markLiveMessageFinalized,
  markLiveMessagePreviewUpdated,
} from "./live/state.ts";
export { createOutbox, type MessageOutbox } from "./outbox/create-outbox.ts";
export type { AccountHealth } from "./outbox/health.ts";
export type { StopReport } from "./outbox/lifecycle.ts";
export type { OutboxOptions } from "./outbox/outbox.ts";
export {
  classifyDurableSendRecoveryState,
  type DurableSendRecoveryState,
} from "./policy/next-move.ts";
export * from "./proofs/index.ts";
