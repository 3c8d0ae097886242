import { ADAPTER_CONTRACT_VERSION, type ChannelMessageAdapter } from "@sendwell/core";
import { checkAdapter, FUNCTION_FLAGS } from "@sendwell/core/runtime";

/** Checks an adapter's declaration, and fills in the flags that follow from it. */
export function defineChannelMessageAdapter<Markup = unknown, Prepared = unknown>(
  definition: ChannelMessageAdapter<Markup, Prepared>,
): ChannelMessageAdapter {
  const implied = FUNCTION_FLAGS.filter((flag) => definition.send?.[flag]);
  const adapter = {
    contractVersion: ADAPTER_CONTRACT_VERSION,
    ...definition,
    capabilities: {
      batch: true,
      messageSendingHooks: true,
      ...Object.fromEntries(implied.map((flag) => [flag, true])),
      ...definition.capabilities,
    },
  } as ChannelMessageAdapter;
  checkAdapter(adapter);
  return adapter;
}
