import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { systemClock } from "@sendwell/core";
import { Abortable, readCapped, tooLarge } from "@sendwell/core/runtime";
import { publicLookup } from "./address-guard.ts";

const MAX_REDIRECTS = 5;
const DEADLINE_MS = 120_000;

/** The limits on a download. */
export interface DownloadRules {
  maxBytes: number;
  allowPrivateUrls: boolean;
  signal: AbortSignal;
}

/** A file, and the type that its server gave it. */
interface Download {
  data: Uint8Array;
  mimeType: string | undefined;
}

/** Downloads a URL that a user or a model may have chosen. */
export async function download(address: string, rules: DownloadRules): Promise<Download> {
  const call = new Abortable();
  const abort = (): void => call.abort(new Error("the download was cancelled"));
  if (rules.signal.aborted) abort();
  rules.signal.addEventListener("abort", abort);
  try {
    return await call.run(systemClock, DEADLINE_MS, () => follow(address, rules, call.signal));
  } finally {
    rules.signal.removeEventListener("abort", abort);
  }
}

async function follow(
  address: string,
  rules: DownloadRules,
  signal: AbortSignal,
): Promise<Download> {
  let url = new URL(address);
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const response = await get(url, rules, signal);
    const { statusCode = 0, headers } = response;
    try {
      if (statusCode >= 300 && statusCode < 400 && headers.location) {
        url = new URL(headers.location, url);
        continue;
      }
      if (statusCode !== 200) throw new Error(`the server answered ${statusCode}`);
      if (Number(headers["content-length"]) > rules.maxBytes)
        throw tooLarge("The file", rules.maxBytes);
      const data = await readCapped(response, rules.maxBytes, "The file");
      return { data, mimeType: headers["content-type"]?.split(";")[0]?.trim() };
    } finally {
      response.destroy();
    }
  }
  throw new Error("it redirects too many times");
}

async function get(url: URL, rules: DownloadRules, signal: AbortSignal): Promise<IncomingMessage> {
  // Importing these would double the time that Sendwell takes to load.
  const { get: open } =
    url.protocol === "https:"
      ? process.getBuiltinModule("node:https")
      : process.getBuiltinModule("node:http");
  const lookup = rules.allowPrivateUrls ? undefined : publicLookup(url);
  const request = open(url, { signal, agent: false, lookup });
  // After the response has begun, its own stream reports errors.
  request.on("error", () => {});
  const [response] = await once(request, "response");
  return response;
}
