import { type MessageTarget, SendwellError } from "sendwell/channel-outbound";

// A space or a comma would add a parameter or a recipient, and the other signs make a mask.
const CHANNEL = /^[#&!+][^\s,\p{Cc}]*$/u;
const NICK = /^(?!-)[^\s,*?!@.:$#&+~%\p{Cc}]+$/u;

export const isChannel = (name: string): boolean => CHANNEL.test(name);
export const isNick = (name: string): boolean => NICK.test(name);

/** Every server folds ASCII letters, so `#Ops` and `#ops` share a lane. */
export function foldCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}

/** Reads `to`: one channel or one nick. */
export function resolveTarget(to: string): MessageTarget {
  if (isChannel(to) || isNick(to)) {
    return { kind: isChannel(to) ? "group" : "direct", id: foldCase(to) };
  }
  throw new SendwellError(
    "invalid_target",
    `"${to}" is no IRC target. Give one #channel or one nick.`,
  );
}
