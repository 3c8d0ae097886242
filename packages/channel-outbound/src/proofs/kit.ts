// What `@sendwell/testing` builds on. Adapter authors import that package instead.
export type * from "./held.ts";
export type * from "./probe.ts";
export * from "./settle.ts";
export * from "./skipping-clock.ts";
