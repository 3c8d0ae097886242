import type { MessageSendContext, UnitPayload } from "sendwell/channel-outbound";
import { asContent, asEventId, type Content, ORIGIN, SEND_ID, userIdsIn } from "./protocol.ts";
import { textFields } from "./render.ts";

// The room for these is what the text limit leaves of an event.
const MAX_MENTIONS = 10;

type Payload = UnitPayload<string>;

/** The content of a new message. `file` is what `upload` gave. */
export function messageContent(ctx: MessageSendContext, payload: Payload, file?: Content): Content {
  return { "m.relates_to": relation(ctx, payload), ...visibleContent(ctx, payload, file) };
}

/** The content of an edit. It replaces everything, so the file and the hidden fields come again. */
export function editContent(
  ctx: MessageSendContext,
  payload: Payload,
  eventId: string,
  file?: Content,
): Content {
  const content = visibleContent(ctx, payload, file);
  return {
    ...content,
    body: `* ${content.body}`,
    "m.new_content": content,
    "m.relates_to": { rel_type: "m.replace", event_id: eventId },
  };
}

function visibleContent(ctx: MessageSendContext, payload: Payload, file?: Content): Content {
  return {
    msgtype: payload.silent ? "m.notice" : "m.text",
    ...textFields(payload),
    ...file,
    // A file's body is its caption, or else its name.
    ...(file && payload.text === "" && { body: file.filename }),
    ...asContent(payload.native),
    "m.mentions": payload.allowMentions && !ctx.preview ? mentionsIn(payload) : {},
    [ORIGIN]: ctx.nativeOrigin,
    [SEND_ID]: ctx.idempotencyKey,
  };
}

function mentionsIn({ text, native }: Payload): Content {
  return {
    user_ids: userIdsIn(text).slice(0, MAX_MENTIONS),
    room: /(?<!\w)@room(?![\w:])/.test(text) || undefined,
    ...asContent(asContent(native)["m.mentions"]),
  };
}

function relation(ctx: MessageSendContext, payload: Payload): Content | undefined {
  const { threadId } = ctx.message.target;
  const replyToId = asEventId(payload.replyToId);
  if (!threadId) return replyToId ? { "m.in_reply_to": { event_id: replyToId } } : undefined;
  return {
    rel_type: "m.thread",
    event_id: threadId,
    // A client without threads shows the message as a reply.
    "m.in_reply_to": { event_id: replyToId ?? threadId },
    is_falling_back: replyToId === undefined,
  };
}
