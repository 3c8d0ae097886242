import { SendwellError } from "@sendwell/core";

/**
 * Returns a channel's option without the stray spaces, line end or BOM that pasting adds.
 * `fix` says where to get a missing one. The value is never shown, because it may be a secret.
 */
export function requiredOption(name: string, value: unknown, fix: string): string {
  const text = typeof value === "string" || Number.isSafeInteger(value) ? String(value).trim() : "";
  if (text !== "") return text;
  throw new SendwellError("invalid_option", `${name} is missing. ${fix}`);
}

/** Returns a server's address with no trailing slash, or refuses it. */
export function urlOption(
  name: string,
  value: unknown,
  protocols: readonly string[] = ["https", "http"],
): string {
  const url = URL.parse(String(value).trim());
  if (url && protocols.includes(url.protocol.slice(0, -1))) return url.href.replace(/\/+$/, "");
  throw new SendwellError(
    "invalid_option",
    `${name} must be a full address that starts with ${protocols[0]}://.`,
  );
}
