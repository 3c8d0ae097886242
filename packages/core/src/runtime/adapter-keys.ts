import type { ChannelMessageAdapter, RateLimit } from "../adapter/adapter.ts";
import { checkKeys, isPlainObject, type KnownKeys, knownKeys } from "./known-keys.ts";

type Part<Name extends keyof ChannelMessageAdapter> = NonNullable<ChannelMessageAdapter[Name]>;

const ADAPTER = knownKeys<ChannelMessageAdapter>({
  id: true,
  accountId: true,
  contractVersion: true,
  capabilities: true,
  send: true,
  render: true,
  receive: true,
  live: true,
  origin: true,
  rateLimits: true,
  unknownSend: true,
  secrets: true,
  derivedSecrets: true,
  refreshCredential: true,
  resolveTarget: true,
  connect: true,
  singleSession: true,
  disconnect: true,
  download: true,
});
const CAPABILITIES = knownKeys<Part<"capabilities">>({
  text: true,
  media: true,
  poll: true,
  payload: true,
  silent: true,
  replyTo: true,
  thread: true,
  nativeQuote: true,
  messageSendingHooks: true,
  batch: true,
  reconcileUnknownSend: true,
  afterSendSuccess: true,
  afterCommit: true,
});
const SEND = knownKeys<Part<"send">>({
  send: true,
  edit: true,
  delete: true,
  react: true,
  prepare: true,
  needsPrepare: true,
  classifyError: true,
  reconcileUnknownSend: true,
  afterSendSuccess: true,
  afterCommit: true,
  deadlineMs: true,
  recordSentIds: true,
});
const RENDER = knownKeys<Part<"render">>({
  text: true,
  media: true,
  buttons: true,
  cards: true,
  native: true,
  fitsPoll: true,
  pollTargets: true,
  units: true,
  fallback: true,
});
const MEDIA = knownKeys<NonNullable<Part<"render">["media"]>>({
  takes: true,
  maxBytes: true,
  caption: true,
  albumSize: true,
  albumGroup: true,
});
const BUTTONS = knownKeys<NonNullable<Part<"render">["buttons"]>>({
  max: true,
  maxLabelLength: true,
  text: true,
  targets: true,
});
const RECEIVE = knownKeys<Part<"receive">>({
  webhook: true,
  start: true,
  poll: true,
  ackDeadlineMs: true,
  echoes: true,
});
const WEBHOOK = knownKeys<NonNullable<Part<"receive">["webhook"]>>({
  verify: true,
  challenge: true,
  parse: true,
  respond: true,
});
const ECHOES = knownKeys<NonNullable<Part<"receive">["echoes"]>>({
  ttlMs: true,
  fingerprint: true,
});
const LIVE = knownKeys<Part<"live">>({
  modes: true,
  minIntervalMs: true,
  staleAfterMs: true,
  removableForMs: true,
  maxEdits: true,
  native: true,
  typing: true,
  stopTyping: true,
  typingEveryMs: true,
});
const NATIVE = knownKeys<NonNullable<Part<"live">["native"]>>({
  ephemeral: true,
  appends: true,
  appendable: true,
  accepts: true,
  start: true,
  update: true,
});
const ORIGIN = knownKeys<Part<"origin">>({ encode: true, decode: true });
const UNKNOWN_SEND = knownKeys<Part<"unknownSend">>({
  nativeKeyWindowMs: true,
  settleMs: true,
  confirmWithinMs: true,
  atLeastOnce: true,
});
const RATE_LIMIT = knownKeys<RateLimit>({
  scope: true,
  count: true,
  perMs: true,
  targets: true,
  operations: true,
});

/** Throws `invalid_adapter` for a key that nothing reads. A class may keep fields of its own. */
export function checkAdapterKeys(adapter: ChannelMessageAdapter): void {
  const { render, receive, live, rateLimits } = adapter;
  function check(name: string, part: unknown, known: KnownKeys): void {
    if (!isPlainObject(part)) return;
    checkKeys("invalid_adapter", `Channel "${adapter.id}": ${name}`, part, known);
  }
  check("an adapter", adapter, ADAPTER);
  check("capabilities", adapter.capabilities, CAPABILITIES);
  check("send", adapter.send, SEND);
  check("render", render, RENDER);
  check("render.media", render?.media, MEDIA);
  check("render.buttons", render?.buttons, BUTTONS);
  check("receive", receive, RECEIVE);
  check("receive.webhook", receive?.webhook, WEBHOOK);
  check("receive.echoes", receive?.echoes, ECHOES);
  check("live", live, LIVE);
  check("live.native", live?.native, NATIVE);
  check("origin", adapter.origin, ORIGIN);
  check("unknownSend", adapter.unknownSend, UNKNOWN_SEND);
  for (const limit of [rateLimits].flat()) check("a rate limit", limit, RATE_LIMIT);
}
