import type { LookupFunction } from "node:net";
import { DeliveryError } from "@sendwell/core";

// The special-purpose ranges of RFC 6890, and the IPv6 prefixes that can wrap an IPv4 address.
const NOT_PUBLIC = [
  "0.0.0.0/8",
  "10.0.0.0/8",
  "100.64.0.0/10",
  "127.0.0.0/8",
  "168.63.129.16/32", // A cloud host's own services, at an address that looks public.
  "169.254.0.0/16",
  "172.16.0.0/12",
  "192.0.0.0/24",
  "192.168.0.0/16",
  "198.18.0.0/15",
  "224.0.0.0/3",
  "::/96",
  "64:ff9b::/32",
  "100::/64",
  "2001::/32",
  "2002::/16",
  "fc00::/7",
  "fe80::/9",
  "ff00::/8",
];

/** Whether an IP address belongs to this machine, a private network or a cloud's own services. */
export function isPrivateAddress(address: string): boolean {
  const { BlockList, isIP } = process.getBuiltinModule("node:net");
  const family = (ip: string): "ipv4" | "ipv6" => (isIP(ip) === 6 ? "ipv6" : "ipv4");
  const ranges = new BlockList();
  for (const range of NOT_PUBLIC) {
    const [network = "", bits] = range.split("/");
    ranges.addSubnet(network, Number(bits), family(network));
  }
  return ranges.check(address, family(address));
}

/** A `lookup` for connecting to this URL only at a public address. It checks the very addresses that are used. */
export function publicLookup(url: string | URL): LookupFunction {
  const { isIP } = process.getBuiltinModule("node:net");
  const { lookup } = process.getBuiltinModule("node:dns");
  const host = new URL(url).hostname.replace(/^\[|\]$/g, "");
  const refusal = new DeliveryError(
    `${host} is on a private network. Set allowPrivateUrls if that is intended`,
    { kind: "permission" },
  );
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
