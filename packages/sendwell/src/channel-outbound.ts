export * from "@sendwell/channel-outbound";
export type * from "@sendwell/core";
export {
  classifyHttpStatus,
  createGatewayFailureOrigin,
  DeliveryError,
  SendwellError,
} from "@sendwell/core";
export { MAX_FILE_BYTES, readCapped } from "@sendwell/core/runtime";
