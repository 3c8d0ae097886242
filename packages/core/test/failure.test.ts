import { createGatewayFailureOrigin, DeliveryError, parseMessageOrigin } from "@sendwell/core";
import { classifyFailure } from "@sendwell/core/runtime";
import { expect, test } from "vitest";
import { redact } from "../src/failure/redact.ts";

const fetchError = (fields) => new TypeError("fetch failed", { cause: fields });

test.each([
  [{ code: "ECONNREFUSED" }, "transient", "not_sent"],
  [{ code: "ENOTFOUND" }, "transient", "not_sent"],
  [{ code: "CERT_HAS_EXPIRED" }, "transient", "not_sent"],
  [{ code: "ETIMEDOUT", syscall: "connect" }, "transient", "not_sent"],
  [{ errors: [{ code: "ECONNREFUSED" }] }, "transient", "not_sent"],
  [{ code: "ETIMEDOUT", syscall: "read" }, "transient", "maybe_sent"],
  [{ code: "ECONNRESET" }, "transient", "maybe_sent"],
  [{ code: "UND_ERR_SOCKET" }, "transient", "maybe_sent"],
  [{ name: "TimeoutError" }, "transient", "maybe_sent"],
  [{ name: "AbortError" }, "unknown", "maybe_sent"],
  [{ status: 400 }, "invalid_payload", "not_sent"],
  [{ status: 401 }, "auth", "not_sent"],
  [{ statusCode: 403 }, "permission", "not_sent"],
  [{ response: { status: 404 } }, "not_found", "not_sent"],
  [{ status: 409 }, "conflict", "not_sent"],
  [{ status: 429 }, "rate_limit", "not_sent"],
  [{ status: 500 }, "transient", "maybe_sent"],
  [{ status: 503 }, "transient", "maybe_sent"],
  [new DeliveryError("no", { kind: "cancelled" }), "cancelled", "not_sent"],
])("%j is %s and %s", (cause, kind, certainty) => {
  expect(classifyFailure(fetchError(cause))).toMatchObject({ kind, certainty });
});

test.each([
  ["a Headers object", new Headers({ "retry-after": "9" }), 9000],
  ["a client's own class", new Map([["retry-after", "9"]]), 9000],
  ["a plain object", { "retry-after": "0.5" }, 500],
  ["nonsense", { "retry-after": "soon" }, undefined],
  ["an endless wait", { "retry-after": "Infinity" }, undefined],
])("Retry-After is read from %s", (_name, headers, waitMs) => {
  expect(classifyFailure({ status: 429, headers }).retryAfterMs).toBe(waitMs);
});

test("the adapter's verdict wins", () => {
  const failure = classifyFailure({ status: 500 }, { kind: "auth" });
  expect(failure).toMatchObject({ kind: "auth", certainty: "not_sent", scope: "account" });
});

test("an error that is its own cause is classified", () => {
  const error = new Error("loop");
  error.cause = error;
  expect(classifyFailure(error)).toMatchObject({ kind: "unknown", message: "loop" });
});

test("a URL loses its login and query, even when they are not known secrets", () => {
  expect(redact("GET https://me:pw@a.invalid/x?key=1 failed", [])).toBe(
    "GET https://[redacted]@a.invalid/x?[redacted] failed",
  );
});

test("a login is hidden where a long text is cut in the middle of it", () => {
  const text = `${"x".repeat(980)} https://me:password1234@a.invalid`;
  expect(redact(text, [])).not.toContain("password");
});

test("a failure tag has a fixed shape, survives JSON, and nothing else parses as one", () => {
  const origin = createGatewayFailureOrigin("missing_api_key");
  expect(origin).toEqual({
    source: "openclaw",
    schemaVersion: 1,
    kind: "gateway_failure",
    code: "missing_api_key",
    echoPolicy: "drop_bot_room_echo",
  });
  expect(parseMessageOrigin(JSON.parse(JSON.stringify(origin)))).toEqual(origin);
  for (const other of [null, "text", { source: "user" }, { ...origin, code: "other" }]) {
    expect(parseMessageOrigin(other)).toBeUndefined();
  }
});
