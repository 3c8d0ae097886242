export type * from "@sendwell/channel-inbound";
export { toNodeListener } from "@sendwell/channel-inbound";
export type * from "@sendwell/channel-outbound";
export { STAY_SILENT } from "@sendwell/channel-outbound";
export type * from "@sendwell/core";
export {
  createGatewayFailureOrigin,
  SendwellError,
  sqliteStore,
  systemClock,
} from "@sendwell/core";
export * from "./create-sendwell.ts";
export type { Invocation } from "./invocation.ts";
