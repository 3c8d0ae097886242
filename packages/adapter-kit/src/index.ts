export * from "./access-token.ts";
export * from "./buttons.ts";
export * from "./closers.ts";
export * from "./command.ts";
export * from "./follow-history.ts";
export * from "./http.ts";
export * from "./oauth.ts";
export * from "./published-media.ts";
