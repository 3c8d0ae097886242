import { withDeadline } from "@sendwell/adapter-kit";
import type { AdapterContext } from "sendwell/channel-outbound";
import type { Call } from "./client.ts";

const NAME_DEADLINE_MS = 3000;

/** Gives a group's message without the mention that called the bot. */
export type CutMention = (ctx: AdapterContext, text: string) => Promise<string>;

/** A mention is only `@` and the bot's name, which has spaces, so the name must be asked for. */
export function mentionCutter(call: Call): CutMention {
  let name: string | undefined;
  const isIn = (text: string): boolean => name !== undefined && text.includes(`@${name}`);

  async function askName(ctx: AdapterContext): Promise<string | undefined> {
    const timed = withDeadline(ctx, NAME_DEADLINE_MS);
    const me = await call<{ display_name?: string }>(timed, "getMe", {});
    return me?.display_name;
  }

  return async (ctx, text) => {
    // The bot may have been renamed. Zalo repeats no event, so a failure must not cost the message.
    if (text.includes("@") && !isIn(text)) name = await askName(ctx).catch(() => name);
    if (!isIn(text)) return text;
    const [before = "", ...after] = text.split(`@${name}`);
    return (before + after.join(`@${name}`).trimStart()).trim();
  };
}
