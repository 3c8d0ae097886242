export { type QaRemoteOptions, qaChannel } from "./channel.ts";
export { qaFixture } from "./fixture.ts";
export type { QaChannelOptions, QaLiveOptions, QaOptions } from "./options.ts";
export { QaPlatform, type QaUtterance, qaPlatform } from "./platform/platform.ts";
export type { QaHold, QaInterceptor, QaStep } from "./platform/script.ts";
export {
  type QaCall,
  type QaContent,
  QaError,
  type QaErrorDetails,
  type QaEvent,
  type QaMessageEvent,
  type QaMethod,
  type QaMethods,
} from "./protocol.ts";
