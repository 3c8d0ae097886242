import type { Clock } from "sendwell/channel-outbound";
import { whatsapp } from "../src/index.ts";
import { type FakeWhatsAppOptions, startFakeWhatsApp } from "./fake/fake-whatsapp.ts";

/** The Cloud API's adapter and its fake platform, for the conformance suite and the crash harness. */
export function whatsappFixture(setup: FakeWhatsAppOptions = {}) {
  return {
    start: ({ clock }: { clock: Clock }) => startFakeWhatsApp({ ...setup, clock }),
    createAdapter: whatsapp,
  };
}
