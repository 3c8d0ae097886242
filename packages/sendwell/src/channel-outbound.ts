export * from "@sendwell/channel-outbound";
export type * from "@sendwell/core";
export {
  classifyHttpStatus,
  createGatewayFailureOrigin,
  DeliveryError,
  SendwellError,
} from "@sendwell/core";
