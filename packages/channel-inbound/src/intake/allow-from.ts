import { type ChannelMessage, SendwellError } from "@sendwell/core";
import type { Runtime } from "@sendwell/core/runtime";

/** Sender ids, or usernames with an `@`. A username can change hands, so ids are safer. */
export type SenderList = readonly (string | number)[];

/** A list for a bot with one channel, a list for each channel by name, or your own test, where a throw means no. */
export type AllowFrom =
  SenderList | Readonly<Record<string, SenderList>> | ((message: ChannelMessage) => boolean);

export function senderFilter(
  runtime: Runtime,
  allowFrom: AllowFrom | undefined,
): (message: ChannelMessage) => boolean {
  if (allowFrom === undefined) return () => true;
  if (typeof allowFrom === "function") {
    return (message) => {
      try {
        // Only `true` lets in, so an async test, whose promise is truthy, cannot let everyone in.
        return allowFrom(message) === true;
      } catch (error) {
        // Refusing the delivery would bring it back for ever, ahead of everyone else's messages.
        runtime.events.report(error);
        return false;
      }
    };
  }

  const channels = [...new Set(runtime.accounts.map(({ names }) => names.channel))];
  if (Array.isArray(allowFrom) && channels.length > 1) {
    throw invalid(
      `An id on one platform can be someone else's on another. Give a list for each: { ${channels.join(": [...], ")}: [...] }`,
    );
  }
  const lists = Array.isArray(allowFrom) ? { [channels[0] as string]: allowFrom } : allowFrom;
  if (typeof lists !== "object" || lists === null) throw invalid("It must be a list of sender ids");
  const allowed = new Map<string, Set<string>>();
  for (const [channel, list] of Object.entries(lists)) {
    if (!channels.includes(channel)) throw invalid(`There is no channel "${channel}"`);
    if (!Array.isArray(list)) throw invalid(`${channel} must be a list of sender ids`);
    allowed.set(channel, new Set(list.map((entry) => String(entry).trim()).filter(Boolean)));
  }
  const names = new Map(
    [...allowed].map(([channel, list]) => [
      channel,
      new Set([...list].map((entry) => entry.toLowerCase())),
    ]),
  );
  return ({ channel, sender }) =>
    sender !== undefined &&
    Boolean(
      allowed.get(channel)?.has(sender.id) ||
        (sender.username && names.get(channel)?.has(`@${sender.username.toLowerCase()}`)),
    );
}

function invalid(problem: string): SendwellError {
  return new SendwellError("invalid_option", `allowFrom: ${problem}.`);
}
