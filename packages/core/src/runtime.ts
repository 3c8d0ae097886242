// The machinery that the outbound and inbound packages share. Bots and adapters do not need it.
export * from "./failure/classify.ts";
export * from "./failure/redact.ts";
export * from "./runtime/account.ts";
export * from "./runtime/check-adapter.ts";
export * from "./runtime/deadline.ts";
export * from "./runtime/emitter.ts";
export * from "./runtime/entries.ts";
export * from "./runtime/ids.ts";
export * from "./runtime/keys.ts";
export * from "./runtime/lanes.ts";
export * from "./runtime/options.ts";
export * from "./runtime/persist.ts";
export * from "./runtime/pruning.ts";
export * from "./runtime/read-capped.ts";
export * from "./runtime/runtime.ts";
export * from "./runtime/supervise.ts";
export * from "./runtime/waiting.ts";
