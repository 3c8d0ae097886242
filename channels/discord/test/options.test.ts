import { expect, it } from "vitest";
import { discord } from "../src/index.ts";
import { readOptions, resolveTarget } from "../src/options.ts";
import { TOKEN } from "./fake/protocol.ts";

const ID = "123456789012345678";

it.for([
  [{ token: undefined }, /token is missing.*Developer Portal/],
  [{ token: "a-client-secret" }, /must be a bot token/],
  [{ apiRoot: "discord.com" }, /apiRoot must be a full address/],
  [{ maxFileBytes: 0 }, /maxFileBytes/],
  [{ commands: [{ name: "Ask me", description: "Asks" }] }, /lowercase/],
  [{ commands: [{ name: "ask" }] }, /description of "ask" is missing/],
])("refuses %j, naming the fix", ([options, message]) => {
  expect(() => discord({ token: TOKEN, ...options })).toThrow(message);
});

it("takes options as people paste them", () => {
  const pasted = {
    token: `\ufeffBot ${TOKEN}\r\n`,
    apiRoot: "http://127.0.0.1/api/v10/",
    commands: [{ name: "/ask", description: "Asks" }],
  };
  expect(readOptions(pasted)).toMatchObject({
    token: TOKEN,
    apiRoot: "http://127.0.0.1/api",
    commands: [{ name: "ask" }],
  });
});

it("reads channels, threads and people, and nothing else", () => {
  expect(resolveTarget(ID, undefined)).toEqual({ kind: "group", id: ID });
  expect(resolveTarget(ID, ID)).toEqual({ kind: "thread", id: ID, threadId: ID });
  expect(resolveTarget(`user:${ID}`, undefined)).toEqual({ kind: "direct", id: `user:${ID}` });
  expect(() => resolveTarget("#general", undefined)).toThrow(/user:<id>/);
  expect(() => resolveTarget(ID, "../1")).toThrow(/threadId/);
});
