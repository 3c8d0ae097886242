import { path } from "@sendwell/adapter-kit";
import type { AdapterContext, UnitPayload } from "sendwell/channel-outbound";
import type { Client } from "./client.ts";

interface Reaction {
  reaction_id: string;
  operator: { operator_id: string; operator_type: "app" | "user" };
}

// Feishu has its own set, by name. Any other name is passed on as it is.
const NAMES = new Map([
  ["👍", "THUMBSUP"],
  ["👎", "ThumbsDown"],
  ["👌", "OK"],
  ["✅", "DONE"],
  ["❌", "CrossMark"],
  ["❤", "HEART"],
  ["🎉", "PARTY"],
  ["🔥", "Fire"],
  ["👏", "APPLAUSE"],
  ["🙏", "THANKS"],
  ["🤔", "THINKING"],
  ["😊", "SMILE"],
  ["😂", "LOL"],
]);

export function emojiOf(name: string): string {
  return NAMES.entries().find(([, known]) => known === name)?.[0] ?? name;
}

/** Adds or removes the bot's reaction on the message at `messageRoute`. */
export async function react(
  client: Client,
  ctx: AdapterContext,
  messageRoute: string,
  { reaction }: UnitPayload,
): Promise<unknown> {
  const { emoji = "", remove } = reaction ?? {};
  const name = NAMES.get(emoji.replaceAll("\ufe0f", "")) ?? emoji;
  const route = `${messageRoute}/reactions`;
  if (!remove) return client.call(ctx, route, { json: { reaction_type: { emoji_type: name } } });
  const ours = [client.appId, await client.botId(ctx)];
  for await (const found of client.list<Reaction>(ctx, route, { reaction_type: name })) {
    if (!ours.includes(found.operator.operator_id)) continue;
    return client.call(ctx, route + path`/${found.reaction_id}`, { method: "DELETE" });
  }
  return undefined;
}
