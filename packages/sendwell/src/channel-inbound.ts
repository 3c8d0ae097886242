export * from "@sendwell/channel-inbound";
export type * from "@sendwell/core";
export { parseMessageOrigin } from "@sendwell/core";
