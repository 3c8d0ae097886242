import type { ChannelFixture } from "@sendwell/testing";
import { type QaRemoteOptions, qaChannel } from "./channel.ts";
import type { QaOptions } from "./options.ts";
import { qaPlatform } from "./platform/platform.ts";

/** The platform over loopback HTTP, in the shape that the proofs and the crash harness take. */
export function qaFixture(options: QaOptions = {}): ChannelFixture<QaRemoteOptions> {
  return {
    async start({ clock }) {
      const platform = qaPlatform({ ...options, clock });
      return { probe: platform.probe, options: await platform.serve(), stop: platform.stop };
    },
    createAdapter: qaChannel,
  };
}
