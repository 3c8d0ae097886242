import { createRequire } from "node:module";
import { inspect } from "node:util";
import { DeliveryError } from "sendwell/channel-outbound";

export type Baileys = typeof import("baileys");

/** Baileys is large and optional, so it is loaded at the first connection. */
export function loadBaileys(): Promise<Baileys> {
  return import("baileys").then(hideSessions).catch((error: Error) => {
    const fix = "Install it with `npm install --save-exact baileys@7.0.0-rc14`";
    throw new DeliveryError(`Baileys cannot be loaded. ${fix}. ${error.message}`, {
      kind: "permission",
      fatal: true,
    });
  });
}

/** Baileys' Signal library prints each session that it closes to the console, private keys and all. */
function hideSessions(baileys: Baileys): Baileys {
  const fromBaileys = createRequire(createRequire(import.meta.url).resolve("baileys"));
  const session: object = fromBaileys("libsignal").SessionRecord.createEntry();
  Object.getPrototypeOf(session)[inspect.custom] = (): string => "[session]";
  return baileys;
}
