import { HttpError } from "@sendwell/adapter-kit";
import type { AdapterContext, UnitPayload } from "sendwell/channel-outbound";
import type { Client } from "./client.ts";

const PAGE_SIZE = 200;
const NAME_START = /@[a-z0-9_]/i;
// A server without a licence has no groups, and says so with one of these.
const NO_GROUPS = [403, 501];

/**
 * The user groups that a payload must not ping. A group's name looks like a person's, and no
 * property of a post stops its notifications, so the server is asked for the names.
 */
export async function groupsNamedIn(
  client: Client,
  ctx: AdapterContext,
  { text, card, buttons = [], allowMentions }: UnitPayload,
): Promise<string[]> {
  const written = JSON.stringify([text, card, buttons.map(({ label }) => label)]);
  if (allowMentions || !NAME_START.test(written)) return [];
  const unescaped = written.replaceAll("\\", "").toLowerCase();
  return (await groupNames(client, ctx)).filter((name) => unescaped.includes(`@${name}`));
}

async function groupNames(client: Client, ctx: AdapterContext): Promise<string[]> {
  const names: string[] = [];
  for (let page = 0; ; page++) {
    const query = { filter_allow_reference: true, per_page: PAGE_SIZE, page };
    const groups = await client
      .call<{ name?: string | null }[] | null>(ctx, "/groups", { query })
      .catch(ifUnlicensed);
    for (const { name } of groups ?? []) if (name) names.push(name.toLowerCase());
    if (groups?.length !== PAGE_SIZE) return names;
  }
}

function ifUnlicensed(error: unknown): undefined {
  if (error instanceof HttpError && NO_GROUPS.includes(error.status)) return undefined;
  throw error;
}
