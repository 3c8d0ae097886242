import { type ConnectContext, DeliveryError } from "sendwell/channel-outbound";
import { type Client, createClient } from "./client.ts";
import type { Encryption } from "./encryption/encryption.ts";
import type { Settings } from "./options.ts";

const LOGIN = "login";

/** The login that the access token belongs to. */
export interface Device {
  client: Client;
  userId: string;
  deviceId: string;
  /** When this store first saw it. Older transaction ids were another device's, and stop no repeat. */
  since: number;
  /** Loads the encryption library on first use. */
  encryption(): Promise<Encryption>;
}

/** Gives the rest of the adapter its device, which is known only once the server has answered. */
export interface Link {
  connect(ctx: ConnectContext): Promise<void>;
  disconnect(): Promise<void>;
  device(): Device;
}

export function createLink(settings: Settings): Link {
  const client = createClient(settings);
  let device: Device | undefined;
  let encryption: Promise<Encryption> | undefined;

  return {
    async connect(ctx: ConnectContext): Promise<void> {
      const me = await client.call<{ user_id: string; device_id?: string }>(ctx, "/account/whoami");
      const { user_id: userId, device_id: deviceId } = me;
      if (!deviceId) {
        const problem = "accessToken has no device. Use one from an ordinary login.";
        throw new DeliveryError(problem, { kind: "auth" });
      }
      let login = await ctx.state.get<{ id: string; since: number }>(LOGIN);
      const id = `${userId} ${deviceId}`;
      if (login?.id !== id) {
        login = { id, since: login ? ctx.clock.now() : 0 };
        await ctx.state.set(LOGIN, login);
      }
      const owner = { client, userId, deviceId };
      const load = async (): Promise<Encryption> =>
        new (await import("./encryption/encryption.ts")).Encryption(owner, ctx.state);
      device = { ...owner, since: login.since, encryption: () => (encryption ??= load()) };
    },
    async disconnect(): Promise<void> {
      const open = encryption;
      encryption = undefined;
      await (await open)?.close();
    },
    device(): Device {
      if (device) return device;
      throw new DeliveryError("Not connected yet", { kind: "transient", certainty: "not_sent" });
    },
  };
}
