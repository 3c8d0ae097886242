import { HttpError } from "@sendwell/adapter-kit";
import { DeliveryError } from "sendwell/channel-outbound";
import type { Exchange } from "./exchange.ts";

interface KeysAnswer {
  device_keys?: Record<
    string,
    Record<string, { keys: Record<string, string>; signatures: Record<string, object> }>
  >;
  master_keys?: Record<string, unknown>;
}

interface Published {
  signingKey: string | undefined;
  isCrossSigned: boolean;
  hasIdentity: boolean;
}

/**
 * Sees to it that the server lists this device's keys. Other keys there are never replaced, since
 * clients refuse a device whose keys change.
 */
export async function publish(exchange: Exchange): Promise<void> {
  const { machine, owner } = exchange;
  let published = await lookUp(exchange);
  if (published.signingKey === undefined) {
    await exchange.flush();
    published = await lookUp(exchange);
  }
  if (published.signingKey !== machine.identityKeys.ed25519.toBase64()) {
    throw new DeliveryError(
      `This store does not hold the encryption keys of the device ${owner.deviceId}. ` +
        "Log in again to get a new device, and give its accessToken to this bot alone.",
      { kind: "permission" },
    );
  }
  if (published.isCrossSigned) return;
  // An identity that another client has made is not ours to replace.
  if (published.hasIdentity && !(await machine.crossSigningStatus()).hasSelfSigning) return;
  await crossSign(exchange).catch((error) => {
    // Some servers ask for the password here. Encryption works without.
    const isRefused = error instanceof HttpError && error.status < 500 && error.status !== 429;
    if (!isRefused) throw error;
  });
}

async function lookUp(exchange: Exchange): Promise<Published> {
  const { userId, deviceId } = exchange.owner;
  const query = JSON.stringify({ device_keys: { [userId]: [deviceId] } });
  const answer = await exchange.call<KeysAnswer>("/keys/query", query);
  const device = answer.device_keys?.[userId]?.[deviceId];
  return {
    signingKey: device?.keys[`ed25519:${deviceId}`],
    isCrossSigned: Object.keys(device?.signatures[userId] ?? {}).length > 1,
    hasIdentity: answer.master_keys?.[userId] !== undefined,
  };
}

/** Clients warn of a device that its owner has not signed, and may keep their keys from it. */
async function crossSign(exchange: Exchange): Promise<void> {
  const requests = await exchange.machine.bootstrapCrossSigning(false);
  if (requests.uploadKeysRequest) await exchange.send(requests.uploadKeysRequest);
  await exchange.call("/keys/device_signing/upload", requests.uploadSigningKeysRequest.body);
  await exchange.send(requests.uploadSignaturesRequest);
}
