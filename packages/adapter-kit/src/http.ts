import { DeliveryError } from "sendwell/channel-outbound";

const BODY_SHOWN = 300;

/** A platform answered with a status other than 2xx. The core classifies it by `status` and `headers`. */
export class HttpError extends Error {
  override readonly name = "HttpError";
  readonly status: number;
  readonly headers: Headers;
  /** The answer as JSON, if it was JSON. */
  readonly body: unknown;

  constructor(response: Response, text: string) {
    super(`HTTP ${response.status} ${text.slice(0, BODY_SHOWN)}`.trim());
    this.status = response.status;
    this.headers = response.headers;
    this.body = parseErrorBody(text);
  }
}

/** One request. Headers and query values that are `undefined` are left out. */
export interface HttpRequest {
  signal: AbortSignal;
  /** Default: `POST` with a body, `GET` without. */
  method?: string;
  bearer?: string;
  headers?: Record<string, string | undefined>;
  query?: Record<string, string | number | boolean | undefined>;
  json?: unknown;
  /** In place of `json`. */
  body?: RequestInit["body"];
}

/** Makes exactly one request, and throws `HttpError` unless it is answered with 2xx. Only a GET follows redirects. */
export async function request(address: string, options: HttpRequest): Promise<Response> {
  const { signal, bearer, json, query = {} } = options;
  const url = new URL(address);
  for (const [name, value] of defined(query)) url.searchParams.set(name, value);
  const headers = defined({
    authorization: bearer && `Bearer ${bearer}`,
    "content-type": json === undefined ? undefined : "application/json; charset=utf-8",
    ...options.headers,
  });
  const body = json === undefined ? options.body : JSON.stringify(json);
  const method = options.method ?? (body === undefined ? "GET" : "POST");
  const redirect = method === "GET" ? "follow" : "manual";
  const response = await fetch(url, { method, headers, body, signal, redirect });
  // The status is the answer, even if its body breaks off.
  if (!response.ok) throw new HttpError(response, await response.text().catch(() => ""));
  return response;
}

/** The same, with the answer as JSON. An empty one gives `undefined`. */
export async function requestJson<Answer>(address: string, options: HttpRequest): Promise<Answer> {
  const text = await (await request(address, options)).text();
  return (text === "" ? undefined : JSON.parse(text)) as Answer;
}

/** A template tag for URL paths, in which each value stays one segment: path`/rooms/${id}/messages`. */
export function path(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  return String.raw({ raw: parts }, ...values.map(segment));
}

function segment(value: string | number): string {
  // A URL parser resolves these two even when they are percent-encoded.
  if (value === "." || value === "..") {
    throw new DeliveryError(`"${value}" is not an id`, { kind: "invalid_payload" });
  }
  return encodeURIComponent(value);
}

function defined(record: NonNullable<HttpRequest["query"]>): [string, string][] {
  return Object.entries(record).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );
}

function parseErrorBody(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
