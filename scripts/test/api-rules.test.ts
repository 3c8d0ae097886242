import { expect, it } from "vitest";
import { undocumentedExports } from "../api-rules.ts";

const REPORT = `
// @public (undocumented)
export const LIMIT: number;

// @public
export interface Documented {
    // (undocumented)
    member: string;
}

// @public (undocumented)
type Unexported = string;

// @public @deprecated (undocumented)
export abstract class Base {
}

// @public (undocumented)
export function send(text: string): void;
`;

it("names the exports that lack a doc comment, and no member or unexported type", () => {
  expect(undocumentedExports(REPORT)).toEqual(["LIMIT", "Base", "send"]);
});
