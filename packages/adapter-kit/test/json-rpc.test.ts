import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { phoneNumber, RpcLink } from "../src/index.ts";

const { signal } = new AbortController();

test("answers find their calls, however the bytes are cut", async () => {
  const input = new PassThrough();
  const link = new RpcLink({ input, output: new PassThrough(), signal });
  const calls = Promise.allSettled([link.call(signal, "a"), link.call(signal, "b")]);
  const lines = '{"id":2,"error":{"code":-1,"message":"No"}}\r\n{"id":1,"result":"世\u2028界"}\n';
  for (const byte of Buffer.from(lines)) input.write(Uint8Array.of(byte));
  expect(await calls).toMatchObject([{ value: "世\u2028界" }, { reason: { code: -1 } }]);
});

test("the end of a link leaves a call in doubt, and the next one not sent", async () => {
  const link = new RpcLink({ input: new PassThrough(), output: new PassThrough(), signal });
  const first = link.call(signal, "a").catch((error) => error.verdict);
  link.end(Object.assign(new Error("Gone"), { code: "ECONNREFUSED" }));
  expect(await first).toEqual({ kind: "transient" });
  await expect(link.call(signal, "b")).rejects.toMatchObject({
    verdict: { certainty: "not_sent" },
  });
});

test("a phone number needs its country code, and may be written in any way", () => {
  expect(phoneNumber("\u202a+1 (555) 010\u20110199\u202c")).toBe("+15550100199");
  expect(phoneNumber("555 010 0199")).toBeUndefined();
});
