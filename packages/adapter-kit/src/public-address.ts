import { lookup } from "node:dns";
import { isIP, type LookupFunction } from "node:net";
import { DeliveryError, isPrivateAddress } from "sendwell/channel-outbound";

/** A `lookup` for connecting to this URL only at a public address. It checks the very addresses that are used. */
export function publicLookup(url: string): LookupFunction {
  const host = new URL(url).hostname.replace(/^\[|\]$/g, "");
  const refusal = new DeliveryError(`${host} is on a private network`, { kind: "permission" });
  // Node looks nothing up for a literal address.
  if (isIP(host) && isPrivateAddress(host)) throw refusal;
  return (name, options, done) =>
    lookup(name, { ...options, all: true }, (error, found) => {
      if (error) done(error, []);
      else if (found.some(({ address }) => isPrivateAddress(address))) done(refusal, []);
      else if (options.all) done(null, found);
      else done(null, found[0]?.address ?? "", found[0]?.family);
    });
}
