import type { ChannelMessage, LiveMessageMode, MessageLiveAdapter } from "@sendwell/core";

/** How streamed answers are shown. `off` waits for the whole answer. */
export type LivePreference = LiveMessageMode | "off";

/** The mode in which one answer is previewed, if it is previewed at all. */
export function chooseMode(
  live: MessageLiveAdapter | undefined,
  answer: { message: ChannelMessage; preference: LivePreference | undefined },
  filtersText: boolean,
): LiveMessageMode | undefined {
  const { preference, message } = answer;
  const { modes = [], native } = live ?? {};
  // A preview would show text that the hook has not seen.
  if (preference === "off" || (filtersText && !preference)) return undefined;
  const usable = modes.filter((mode) => mode !== "native" || (native?.accepts?.(message) ?? true));
  if (preference && usable.includes(preference)) return preference;
  // Whoever asks for progress only, or for finished blocks, must not get half-written text instead.
  return preference === "progress" || preference === "block" ? undefined : usable[0];
}
