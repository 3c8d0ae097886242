import { ADAPTER_CONTRACT_VERSION, type ChannelMessageAdapter } from "../adapter/adapter.ts";
import { SendwellError } from "../model/error.ts";
import { checkAdapterKeys } from "./adapter-keys.ts";

const NAME = /^[A-Za-z0-9][\w.-]{0,63}$/;
const NAME_RULE = "must be 1 to 64 letters, digits, dots, dashes or underscores";

/** The flags that say only that the `send` function of the same name exists. */
export const FUNCTION_FLAGS = ["reconcileUnknownSend", "afterSendSuccess", "afterCommit"] as const;

/** Throws `invalid_adapter` if an adapter's declaration contradicts itself or this release, or has an unknown key. */
export function checkAdapter(adapter: ChannelMessageAdapter): void {
  const problem = findProblem(adapter);
  if (problem) throw new SendwellError("invalid_adapter", `Channel "${adapter?.id}": ${problem}.`);
  checkAdapterKeys(adapter);
}

function findProblem(adapter: ChannelMessageAdapter): string | undefined {
  if (typeof adapter === "function") return "call it with its options, and pass what it returns";
  if (typeof adapter?.send?.send !== "function") return "send.send must be a function";
  const { id, accountId = "default", contractVersion, capabilities, send, live, receive } = adapter;
  if (contractVersion === undefined) return "wrap it in defineChannelMessageAdapter";
  if (contractVersion !== ADAPTER_CONTRACT_VERSION) {
    const older = contractVersion < ADAPTER_CONTRACT_VERSION ? "the channel's package" : "sendwell";
    return `it was built for adapter contract ${contractVersion}, and this Sendwell speaks ${ADAPTER_CONTRACT_VERSION}. Upgrade ${older}`;
  }
  if (typeof id !== "string" || !NAME.test(id)) return `id ${NAME_RULE}`;
  if (typeof accountId !== "string" || !NAME.test(accountId)) return `accountId ${NAME_RULE}`;

  const bare = FUNCTION_FLAGS.find((flag) => Boolean(capabilities[flag]) !== Boolean(send[flag]));
  if (bare) return `the flag ${bare} and the function send.${bare} go together`;
  if (!Array.isArray(adapter.rateLimits ?? [])) return "rateLimits must be a list";
  if (
    adapter.rateLimits?.some(
      ({ count, perMs }) => !(Number.isInteger(count) && count > 0 && perMs > 0),
    )
  ) {
    return "each rate limit needs a whole count and a perMs above 0";
  }
  const modes = live?.modes ?? [];
  if ((modes.includes("partial") || modes.includes("progress")) && !send.edit) {
    return "the partial and progress modes need send.edit";
  }
  if (modes.includes("native") && !(live?.native && (live.native.ephemeral || send.edit))) {
    return "the native mode needs live.native, and send.edit unless it is ephemeral";
  }
  if (receive?.webhook && typeof receive.webhook.verify !== "function") {
    return "a webhook needs verify";
  }
  if (adapter.singleSession && !adapter.connect) return "singleSession needs connect";
  if (receive?.start && receive.poll) return "give receive.start or receive.poll, not both";
  return undefined;
}
