import { type AdapterContext, DeliveryError } from "sendwell/channel-outbound";

// Anyone can register another name under trafficmanager.net.
const CONNECTOR_HOST = /^smba\.trafficmanager\.net$|^smba\.[\w.-]+\.teams\.microsoft\.com$/;
const FILE_HOST = /\.sharepoint\.com$/;

/** Whether our access token may go to this address. */
export function isConnector(address: string, apiRoot: string): boolean {
  return isOn(CONNECTOR_HOST, address, apiRoot);
}

/** Whether a file that someone shared may be fetched from this address. */
export function isFileHost(address: string, apiRoot: string): boolean {
  return isOn(FILE_HOST, address, apiRoot);
}

function isOn(hosts: RegExp, address: string, apiRoot: string): boolean {
  const url = URL.parse(address);
  if (!url) return false;
  return (
    url.origin === new URL(apiRoot).origin || (url.protocol === "https:" && hosts.test(url.host))
  );
}

export function withoutSlash(serviceUrl: string): string {
  return serviceUrl.replace(/\/$/, "");
}

/** Keeps a conversation's regional service URL, so that it can be written to after a restart. */
export async function rememberServiceUrl(
  { state }: AdapterContext,
  conversationId: string,
  serviceUrl: string,
): Promise<void> {
  const key = keyOf(conversationId);
  try {
    if ((await state.get(key)) !== serviceUrl) await state.set(key, serviceUrl);
  } catch (error) {
    const problem = `The conversation could not be stored: ${(error as Error).message}`;
    throw new DeliveryError(problem, { kind: "transient" });
  }
}

/** Where to call for a conversation. `apiRoot` reaches every region, so it also serves while the store is down. */
export async function serviceUrlOf(
  { state }: AdapterContext,
  conversationId: string,
  apiRoot: string,
): Promise<string> {
  const stored = await state.get<string>(keyOf(conversationId)).catch(() => undefined);
  return stored && isConnector(stored, apiRoot) ? stored : apiRoot;
}

function keyOf(conversationId: string): string {
  return `conversation/${conversationId}`;
}
