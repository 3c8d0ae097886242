// What `@sendwell/testing` builds on. Adapter authors import that package instead.
export * from "./all-proofs.ts";
export type * from "./held.ts";
export type * from "./probe.ts";
export * from "./proof.ts";
export * from "./rig.ts";
export * from "./samples.ts";
export * from "./settle.ts";
export * from "./skipping-clock.ts";
export * from "./trial-preview.ts";
export * from "./trial-sender.ts";
export * from "./verdicts.ts";
export type { AdapterCall } from "./watch.ts";
export * from "./with-send.ts";
