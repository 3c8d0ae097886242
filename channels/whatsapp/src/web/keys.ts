import type { AuthenticationState, SignalDataSet, SignalKeyStore } from "baileys";
import type { AdapterState } from "sendwell/channel-outbound";
import type { Baileys } from "./baileys.ts";

const PREFIX = "auth/";

/** A device's credentials and Signal keys, in the account's private state. */
export interface Keys extends AuthenticationState {
  saveCreds(): Promise<void>;
  /** Forgets the device, so that the next connection links a new one. */
  erase(): Promise<void>;
}

export async function loadKeys(baileys: Baileys, state: AdapterState): Promise<Keys> {
  const { BufferJSON, proto } = baileys;

  async function read(name: string): Promise<object | undefined> {
    const stored = await state.get<string>(PREFIX + name);
    return stored === undefined ? undefined : JSON.parse(stored, BufferJSON.reviver);
  }

  function write(entries: (readonly [name: string, value: unknown])[]): Promise<void> {
    const encode = (value: unknown): string | undefined =>
      value === null ? undefined : JSON.stringify(value, BufferJSON.replacer);
    return state.update(new Map(entries.map(([name, value]) => [PREFIX + name, encode(value)])));
  }

  async function get(type: string, ids: string[]): Promise<object> {
    const values = await Promise.all(ids.map((id) => read(`${type}/${id}`)));
    const revive = (value: object | undefined): object | undefined =>
      value && type === "app-state-sync-key"
        ? proto.Message.AppStateSyncKeyData.fromObject(value)
        : value;
    return Object.fromEntries(ids.map((id, index) => [id, revive(values[index])]));
  }

  // One commit, so that a crash cannot spend a pre-key and lose the session that it made.
  function set(data: SignalDataSet): Promise<void> {
    return write(
      Object.entries(data).flatMap(([type, values]) =>
        Object.entries(values).map(([id, value]) => [`${type}/${id}`, value] as const),
      ),
    );
  }

  const creds = ((await read("creds")) as Keys["creds"] | undefined) ?? baileys.initAuthCreds();
  return {
    creds,
    keys: { get: get as SignalKeyStore["get"], set },
    saveCreds: () => write([["creds", creds]]),
    async erase(): Promise<void> {
      const keys = (await state.list(PREFIX)).keys();
      await state.update(new Map(keys.map((key) => [key, undefined])));
    },
  };
}
