import type { DeliveryFailure, PlatformMessage } from "@sendwell/core";
import { isPlainObject, knownKeys, unknownKey } from "@sendwell/core/runtime";

const RECEIPT_KEYS = knownKeys<PlatformMessage>({
  platformMessageId: true,
  threadId: true,
  url: true,
  editToken: true,
});

/** An adapter's call returned, but not with a receipt. It may have landed, and so would each repeat. */
export class NotAReceipt extends Error {
  override readonly name = "NotAReceipt";

  get failure(): DeliveryFailure {
    return { kind: "unknown", certainty: "maybe_sent", scope: "message", message: this.message };
  }
}

/** Throws `NotAReceipt` unless this is what the adapter's function `name` returns for a sent unit. */
export function checkReceipt<Returned>(name: string, returned: Returned): Returned {
  if (Array.isArray(returned) ? returned.every(isReceipt) : isReceipt(returned)) return returned;
  const culprit = [returned].flat().find((one) => !isReceipt(one));
  throw new NotAReceipt(
    `The adapter's ${name} returned ${describe(culprit)}, which does not say that the message was sent. ` +
      "Return { platformMessageId }, or {} if the platform gives no id, and throw if it refuses",
  );
}

function isReceipt(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return value === undefined;
  if ("platformMessageId" in value) return true;
  return isPlainObject(value) && unknownKey(value, RECEIPT_KEYS) === undefined;
}

// Never the value, which may hold a credential.
function describe(value: unknown): string {
  if (value === null) return "null";
  if (value instanceof Response) return `a Response with status ${value.status}`;
  if (typeof value !== "object") return `a ${typeof value}`;
  if (!isPlainObject(value)) return `an instance of ${value.constructor?.name}`;
  return `an object with "${unknownKey(value, RECEIPT_KEYS)?.slice(0, 64)}"`;
}
