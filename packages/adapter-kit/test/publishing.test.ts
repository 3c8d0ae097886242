import type { MessageSendContext, RenderedUnit } from "sendwell";
import { expect, it } from "vitest";
import { publishing } from "../src/index.ts";

const ctx = { readMedia: async () => new Uint8Array(1) } as unknown as MessageSendContext<string>;
const unit: RenderedUnit = {
  index: 0,
  kind: "media",
  required: true,
  payload: { text: "", media: [{ kind: "file", filename: "a b.txt", mimeType: "text/plain" }] },
};

it("prepares a published file's URL, encoded", async () => {
  const { prepare } = publishing(async ({ filename }) => `https://files.example/${filename}`);
  expect(await prepare?.(ctx, unit)).toEqual({ data: "https://files.example/a%20b.txt" });
});

it("refuses what is no URL", async () => {
  const { prepare } = publishing(async ({ filename }) => filename);
  await expect(prepare?.(ctx, unit)).rejects.toThrow("must return a full URL");
});
