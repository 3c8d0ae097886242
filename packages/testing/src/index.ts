export {
  type Awaitable,
  type ChannelFixture,
  type ChannelProbe,
  type ConversationKind,
  type Fault,
  type FaultKind,
  type HeldButton,
  type HeldMedia,
  type HeldMessage,
  type HeldSignal,
  type OperationFault,
  type Outage,
  type ProbeConversation,
  type ProofResult,
  type RunningPlatform,
  type SeenOperation,
  type SkippingClock,
  type Speaker,
  skippingClock,
  type Utterance,
  type WebhookProbe,
  type WebhookSignature,
  type WebhookTarget,
} from "@sendwell/channel-outbound/proofs";
export type { SayOptions } from "./bot/person.ts";
export * from "./bot/test-bot.ts";
export * from "./conformance/suite.ts";
export type { ProbeOptions } from "./platform/create-probe.ts";
export * from "./platform/credentials.ts";
export * from "./platform/event-feed.ts";
export * from "./platform/fake-platform.ts";
export * from "./platform/faults.ts";
export * from "./platform/http-server.ts";
export * from "./platform/key-window.ts";
export * from "./platform/ledger.ts";
export * from "./platform/listener.ts";
export * from "./platform/rate-limiter.ts";
export * from "./platform/rpc-server.ts";
export * from "./platform/webhook-sender.ts";
export * from "./time/manual-clock.ts";
