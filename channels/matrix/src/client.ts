import { type HttpRequest, path, request, requestJson } from "@sendwell/adapter-kit";
import type { AdapterContext, MessageContext } from "sendwell/channel-outbound";
import type { Settings } from "./options.ts";
import type { RoomEvent } from "./protocol.ts";

const PAGE_SIZE = 200;

export type CallContext = Pick<AdapterContext, "signal">;
type CallOptions = Omit<HttpRequest, "signal">;

/** The client-server API. Each call is one request. */
export interface Client {
  /** `route` is under `/_matrix/client/v3`. */
  call<Answer>(ctx: CallContext, route: string, options?: CallOptions): Promise<Answer>;
  /** `route` is under `/_matrix`. */
  fetch(ctx: CallContext, route: string, options?: CallOptions): Promise<Response>;
}

export function createClient({ apiRoot, accessToken: bearer }: Settings): Client {
  return {
    call: ({ signal }, route, options) =>
      requestJson(`${apiRoot}/_matrix/client/v3${route}`, { ...options, signal, bearer }),
    fetch: ({ signal }, route, options) =>
      request(`${apiRoot}/_matrix${route}`, { ...options, signal, bearer }),
  };
}

/** The room of a message. An alias is looked up each time, because it can be given to another. */
export async function roomOf(client: Client, ctx: MessageContext): Promise<string> {
  const { id } = ctx.message.target;
  if (!id.startsWith("#")) return id;
  return (await client.call<{ room_id: string }>(ctx, path`/directory/room/${id}`)).room_id;
}

/** A room's events, newest first. `from` and `to` are positions from a sync. */
export async function* history(
  client: Client,
  ctx: CallContext,
  roomId: string,
  range: { from?: string; to?: string; filter: object },
): AsyncGenerator<RoomEvent> {
  const query = { ...range, filter: JSON.stringify(range.filter), dir: "b", limit: PAGE_SIZE };
  do {
    const route = path`/rooms/${roomId}/messages`;
    const page = await client.call<{ chunk: RoomEvent[]; end?: string }>(ctx, route, { query });
    yield* page.chunk;
    // An empty page is not the end: its events may only be hidden from us.
    query.from = page.end === query.from ? undefined : page.end;
  } while (query.from !== undefined);
}
