import { AsyncLocalStorage } from "node:async_hooks";
import { HttpError, request, withDeadline } from "@sendwell/adapter-kit";
import { type AdapterContext, DeliveryError } from "sendwell/channel-outbound";
import { classifyError, isLibraryError } from "./errors.ts";
import { type API, loadLibrary } from "./library.ts";
import type { Settings } from "./options.ts";

const LOGIN_SERVER = "https://wpa.chat.zalo.me";
const LOGIN_DEADLINE_MS = 60_000;
// Ten seconds short of the core's deadline, at which the send would be in doubt.
const UPLOAD_PATIENCE_MS = 20_000;
const UPLOAD_BYTES_PER_MS = 250;
const UPLOAD = /\/(upload|upthumb)$/;

interface Call {
  signal: AbortSignal;
  /** How far its requests have come. Nobody sees an upload. */
  stage: "checking" | "uploading" | "posting";
}

/** zca-js, with what it lacks: a signal for each call, HTTP statuses, and proof that nothing was sent. */
export class Client {
  readonly #settings: Settings;
  readonly #calls = new AsyncLocalStorage<Call>();
  #api: API | undefined;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  /** The latest login. */
  get api(): API {
    if (this.#api) return this.#api;
    throw new DeliveryError("Not logged in yet", { kind: "transient", certainty: "not_sent" });
  }

  async logIn(ctx: AdapterContext): Promise<API> {
    const { Zalo } = await loadLibrary();
    const polyfill = this.#fetch;
    const zalo = new Zalo({ selfListen: true, checkUpdate: false, logging: false, polyfill });
    const { signal } = withDeadline(ctx, LOGIN_DEADLINE_MS);
    const { credentials } = this.#settings;
    try {
      this.#api = await this.#calls.run({ signal, stage: "checking" }, () =>
        zalo.login(credentials),
      );
      return this.#api;
    } catch (error) {
      if (!isLibraryError(error)) throw error;
      const message = `Zalo refused the login (${error.message}). Scan a new QR code`;
      throw new DeliveryError(message, { kind: "auth" });
    }
  }

  /** Runs one call of the library, which uploads `bytes` first if there are any. */
  async call<Result>(
    { signal, clock }: AdapterContext,
    work: (api: API) => Promise<Result>,
    bytes = 0,
  ): Promise<Result> {
    const { api } = this;
    const givenUp = new AbortController();
    const call: Call = { signal: AbortSignal.any([signal, givenUp.signal]), stage: "checking" };
    // The library waits for ever for an upload's confirmation, which a broken socket loses.
    const unconfirmed = Promise.withResolvers<never>();
    const cancel = clock.after(UPLOAD_PATIENCE_MS + bytes / UPLOAD_BYTES_PER_MS, () => {
      if (call.stage !== "uploading") return;
      givenUp.abort();
      unconfirmed.reject(new Error("Zalo did not confirm it"));
    });
    try {
      return await Promise.race([this.#calls.run(call, () => work(api)), unconfirmed.promise]);
    } catch (error) {
      throw call.stage === "posting" ? error : beforePosting(error, call.stage);
    } finally {
      cancel();
    }
  }

  readonly #fetch = (address: string, init: RequestInit): Promise<Response> => {
    const call = this.#calls.getStore() as Call;
    const { apiRoot = LOGIN_SERVER } = this.#settings;
    const url = address.startsWith(`${LOGIN_SERVER}/`)
      ? apiRoot + address.slice(LOGIN_SERVER.length)
      : address;
    call.stage = UPLOAD.test(new URL(url).pathname) ? "uploading" : "posting";
    const headers = new Headers(init.headers);
    // The library offers zstd, which Node 22 cannot read.
    headers.delete("accept-encoding");
    const { method, body } = init;
    return request(url, {
      method,
      body,
      headers: Object.fromEntries(headers),
      signal: call.signal,
    });
  };
}

/** A failure that came before any request that people could see. */
function beforePosting(error: unknown, stage: Call["stage"]): unknown {
  const kind = classifyError(error)?.kind ?? "unknown";
  const isRefusal =
    error instanceof HttpError ? error.status >= 400 && error.status < 500 : kind !== "unknown";
  if (isRefusal) return error;
  const { message, cause } = error as Error;
  if (stage === "checking") return new DeliveryError(message, { kind: "invalid_payload" });
  return new DeliveryError(`The upload failed: ${message}`, {
    kind: "transient",
    certainty: "not_sent",
    unreachable: cause !== undefined,
  });
}
