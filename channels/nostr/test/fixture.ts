import type { ChannelFixture } from "@sendwell/testing";
import { type NostrOptions, nostr } from "../src/index.ts";
import { type NetworkOptions, startNetwork } from "./fake/network.ts";

/** The adapter, a real relay, and a host for files. */
export function nostrFixture(
  setup: NetworkOptions = {},
): ChannelFixture<NostrOptions & { fileHost: string }> {
  return {
    start: ({ clock }) => startNetwork(clock, setup),
    createAdapter: ({ fileHost, ...options }) =>
      nostr({
        async publishMedia({ data, filename, signal }) {
          return (await fetch(`${fileHost}/${filename}`, { method: "PUT", body: data, signal }))
            .url;
        },
        ...options,
      }),
  };
}
