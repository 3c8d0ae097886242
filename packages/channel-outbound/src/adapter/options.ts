import { SendwellError } from "@sendwell/core";
import { checkKeys, knownKeys } from "@sendwell/core/runtime";

/** Every option of a channel. The compiler refuses a missing or a spare one. */
export type OptionNames<Options> = Record<keyof Options, true>;

/**
 * Refuses an option that the channel does not have, and names the one that was probably meant.
 * Ignored, a misspelt `apiRoot` would send the token to the default server.
 */
export function checkOptionNames<Options>(
  channel: string,
  options: Options,
  names: OptionNames<Options>,
): void {
  checkKeys("invalid_option", channel, options, knownKeys(names));
}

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
