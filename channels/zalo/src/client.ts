import { requestJson } from "@sendwell/adapter-kit";
import type { AdapterContext } from "sendwell/channel-outbound";
import { type Refusal, ZaloError } from "./errors.ts";
import type { ZaloOptions } from "./options.ts";

/** Calls one method of the Bot API, and gives its `result`, which some methods leave out. */
export type Call = <Result>(
  ctx: AdapterContext,
  method: string,
  json: object,
) => Promise<Result | undefined>;

/** The Bot API, on `fetch`. */
export function createCall({ apiRoot, token }: ZaloOptions): Call {
  return async <Result>({ signal }: AdapterContext, method: string, json: object) => {
    const answer = await requestJson<(Refusal & { ok?: boolean; result?: Result }) | undefined>(
      `${apiRoot}/bot${token}/${method}`,
      { signal, json },
    );
    if (!answer?.ok) throw new ZaloError(answer ?? {});
    return answer.result;
  };
}
