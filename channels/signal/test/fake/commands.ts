import { type FakePlatform, type HeldMedia, type HeldMessage, RpcRefusal } from "@sendwell/testing";

export const ACCOUNT = "+15550100000";

/** The parameters of the daemon's commands, by their names in JSON-RPC. */
export interface Params {
  account?: string;
  recipient?: string[];
  groupId?: string;
  message?: string;
  textStyle?: string[];
  attachments?: string[];
  voiceNote?: boolean;
  quoteTimestamp?: number;
  quoteAuthor?: string;
  quoteMessage?: string;
  editTimestamp?: number;
  targetTimestamp?: number;
  targetAuthor?: string;
  emoji?: string;
  remove?: boolean;
  question?: string;
  options?: string[];
  noMulti?: boolean;
  stop?: boolean;
  id?: string;
  subscription?: number;
}

/** The daemon's error when a send has succeeded for nobody. */
export function failedFor(code: number, result: object): RpcRefusal {
  const response = { timestamp: 1, results: [{ recipientAddress: {}, ...result }] };
  return new RpcRefusal(code, "Failed to send message", { response });
}

/** The daemon's error for any failure before an upload, the network's too. */
export function uploadFailed(uri: string, cause: string): RpcRefusal {
  const classes = "(AttachmentInvalidException) (UnexpectedErrorException)";
  return new RpcRefusal(-32603, `Failed to send message: ${uri}: ${cause} ${classes}`);
}

const MAX_SHOWN_BYTES = 64 * 1024;

/** The daemon takes text of any length, and Signal's apps cut it. */
function asSeen(text: string): string {
  return Buffer.from(text).toString("utf8", 0, MAX_SHOWN_BYTES);
}

/** The id of each edited message's latest revision. */
const revisions = new WeakMap<HeldMessage, string>();

/** Carries out a command that people can see, and gives the message that it made, if any. */
export function carryOut(
  { ledger }: FakePlatform,
  method: string,
  params: Params,
  { conversationId, timestamp }: { conversationId: string; timestamp: number },
): HeldMessage | undefined {
  const idOf = (time: number | undefined, author = ACCOUNT) =>
    author === ACCOUNT ? `${time}` : `${time}:${author}`;
  const { message: text = "", editTimestamp, targetTimestamp, quoteTimestamp } = params;
  const made = { conversationId, id: idOf(timestamp), raw: params };
  // Signal's server cannot see what a change points at, so one that misses is accepted too.
  const target = idOf(editTimestamp ?? targetTimestamp, params.targetAuthor);
  const subject =
    ledger.find(target) ?? ledger.history().find((one) => revisions.get(one) === target);
  if (method === "remoteDelete") return void (subject && ledger.delete(subject));
  if (method === "sendReaction") {
    return void (subject && ledger.react(subject, params.emoji as string, params.remove));
  }
  if (method === "sendPollCreate") {
    const { question = "", options = [], noMulti } = params;
    if (options.length < 2 || options.length > 10 || options.some((one) => one.length > 100)) {
      throw new RpcRefusal(-1, "Poll cannot have these options");
    }
    // Signal's apps discard this one unseen.
    if (question.length > 100) return undefined;
    return ledger.add({ ...made, poll: { question, options, multiple: !noMulti } });
  }

  const media = params.attachments?.map(readDataUri) ?? [];
  if (text === "" && media.length === 0) throw new RpcRefusal(-1, "Sending empty message");
  if (!params.textStyle?.every((style) => isStyleOf(text, style))) {
    throw new RpcRefusal(-1, "Invalid textStyle syntax");
  }
  if (quoteTimestamp && !params.quoteAuthor) throw new RpcRefusal(-1, "Quote author is missing");
  if (editTimestamp) {
    // The strictest app takes an edit only of the latest revision.
    if (!subject || (revisions.get(subject) ?? subject.id) !== target) return undefined;
    revisions.set(subject, made.id);
    return void ledger.edit(subject, { text: asSeen(text) });
  }
  const replyToId = quoteTimestamp ? idOf(quoteTimestamp, params.quoteAuthor) : undefined;
  return ledger.add({ ...made, text: asSeen(text), media, replyToId, quote: params.quoteMessage });
}

export function isStyleOf(text: string, style: string): boolean {
  const match = /^(\d+):(\d+):(BOLD|ITALIC|SPOILER|STRIKETHROUGH|MONOSPACE)$/.exec(style);
  return match !== null && Number(match[1]) + Number(match[2]) <= text.length;
}

function readDataUri(uri: string): HeldMedia {
  const [, mimeType, name, data] = /^data:([^;,]+);filename=([^;,]+);base64,(.+)$/.exec(uri) ?? [];
  if (!name || !data) throw uploadFailed(uri, "File name too long");
  return { mimeType, filename: decodeURIComponent(name), bytes: Buffer.from(data, "base64") };
}
