import { HttpRefusal } from "@sendwell/testing";

export const USERS = {
  self: "@sendwell:fake.test",
  person: "@ada:fake.test",
  bot: "@other:fake.test",
};
export const MEGOLM = { algorithm: "m.megolm.v1.aes-sha2" };

/** An answer in Matrix's error format. */
export class Refusal extends HttpRefusal {
  constructor(status: number, errcode: string, error = errcode) {
    super(status, { errcode, error });
  }
}

export function tooManyRequests(retryAfterMs: number) {
  const headers = { "retry-after": String(Math.ceil(retryAfterMs / 1000)) };
  const body = { errcode: "M_LIMIT_EXCEEDED", retry_after_ms: retryAfterMs };
  return Response.json(body, { status: 429, headers });
}

/** Whether an event passes a RoomEventFilter. */
export function passes(event, { types, senders } = {}) {
  return (types?.includes(event.type) ?? true) && (senders?.includes(event.sender) ?? true);
}

const TAGS = new Set(
  "del h1 h2 h3 h4 h5 h6 blockquote p a ul ol sup sub li b i u strong em s code hr br div table thead tbody tr th td caption pre span img details summary".split(
    " ",
  ),
);
const ENTITIES = { amp: "&", lt: "<", gt: ">", quot: '"' };

/** What a client shows of a message. It throws on HTML outside the specification's subset. */
export function shownText({ body, formatted_body: html }) {
  if (html === undefined) return body;
  const open = [];
  const text = html.replace(/<(\/?)([^\s>]*)[^>]*>/g, (_tag, closes, name) => {
    if (!TAGS.has(name) || (closes && open.pop() !== name)) throw new Error(`Bad HTML: ${html}`);
    if (name === "br" || name === "hr") return "\n";
    if (!closes) open.push(name);
    return closes && /^(p|li|h\d|pre|blockquote|t[dhr])$/.test(name) ? "\n" : "";
  });
  if (open.length > 0) throw new Error(`Unclosed HTML: ${html}`);
  return text.replace(/&(amp|lt|gt|quot);/g, (_entity, name) => ENTITIES[name]).trimEnd();
}
