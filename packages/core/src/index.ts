export type * from "./adapter/text.ts";
