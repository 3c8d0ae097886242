import type { NetConnectOpts } from "node:net";
import { phoneNumber } from "@sendwell/adapter-kit";
import {
  checkOptionNames,
  type OptionNames,
  type RateLimit,
  requiredOption,
  SendwellError,
} from "sendwell/channel-outbound";

/** Options of `signal`. */
export interface SignalOptions {
  /** The number that signal-cli has registered or linked, with its country code. */
  account: string;
  /** The `host:port` of the daemon's `--tcp`, or the path of its `--socket`. Default: `localhost:7583`. */
  address?: string;
  /** Tells several numbers apart in `send`. Default: `default`. */
  accountId?: string;
  /** Replaces the pacing. Default: 5 calls a second. Signal does not publish its limits. */
  rateLimits?: readonly RateLimit[];
}

/** The options, checked and complete. */
export interface Settings extends Pick<SignalOptions, "account" | "accountId" | "rateLimits"> {
  endpoint: NetConnectOpts;
}

const NAMES: OptionNames<SignalOptions> = {
  account: true,
  address: true,
  accountId: true,
  rateLimits: true,
};

/** Checks the options and fills in their defaults. */
export function readOptions(options: SignalOptions): Settings {
  checkOptionNames("signal", options, NAMES);
  const fix = "Give the number that signal-cli has registered, such as +15550100199.";
  const account = phoneNumber(requiredOption("signal: account", options?.account, fix));
  if (!account) {
    throw new SendwellError("invalid_option", `signal: account needs + and a country code. ${fix}`);
  }
  return {
    account,
    endpoint: readAddress(String(options.address ?? "localhost:7583").trim()),
    accountId: options.accountId,
    rateLimits: options.rateLimits ?? [{ scope: "account", count: 5, perMs: 1000 }],
  };
}

function readAddress(address: string): NetConnectOpts {
  if (/^\.{0,2}\//.test(address)) return { path: address };
  const url = URL.parse(address.includes("://") ? address : `tcp://${address}`);
  if (url?.protocol === "tcp:" && url.port) {
    return { host: url.hostname.replace(/^\[|\]$/g, ""), port: Number(url.port) };
  }
  throw new SendwellError(
    "invalid_option",
    "signal: address must be the host:port of the daemon's --tcp, or the path of its --socket. " +
      "Its --http is not used, because that loses messages after a client leaves.",
  );
}
