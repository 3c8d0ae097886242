import type { Clock } from "sendwell/channel-outbound";
import { type WhatsAppWebOptions, whatsappWeb } from "../../src/web.ts";
import { startFakeWeb } from "./fake-web.ts";
import { standInSocket } from "./socket.ts";

/** The linked device's adapter on a stand-in socket, for the conformance suite and the crash harness. */
export function whatsappWebFixture(setup: { rateLimits?: boolean } = {}) {
  return {
    start: ({ clock }: { clock: Clock }) => startFakeWeb({ ...setup, clock }),
    createAdapter: (options: WhatsAppWebOptions) =>
      whatsappWeb({
        onQr() {},
        ...options,
        makeSocket: (config) => standInSocket(options.mediaRoot, config),
      }),
  };
}
