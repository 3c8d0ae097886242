import { DeliveryError } from "sendwell/channel-outbound";

export type Baileys = typeof import("baileys");

/** Baileys is large and optional, so it is loaded at the first connection. */
export function loadBaileys(): Promise<Baileys> {
  return import("baileys").catch((error: Error) => {
    const fix = "Install it with `npm install --save-exact baileys@7.0.0-rc14`";
    throw new DeliveryError(`Baileys cannot be loaded. ${fix}. ${error.message}`, {
      kind: "permission",
      fatal: true,
    });
  });
}
