import { attachmentKind } from "@sendwell/adapter-kit";
import { emojiNamed } from "@sendwell/adapter-kit/emoji";
import type { InboundEvent, MessageAttachment, MessageTarget } from "sendwell/channel-outbound";
import type { Identity } from "./client.ts";
import { sendIdOf } from "./metadata.ts";
import { targetOf } from "./options.ts";
import type {
  BlockActions,
  Payload,
  ReactionEvent,
  SlackFile,
  SlackMessage,
  SlashCommand,
} from "./protocol.ts";
import { rememberThread } from "./threads.ts";

/** Who reads an event, and how it answers. */
export interface Reader {
  me: Identity;
  replyInThread: boolean;
}

// Any other subtype is an edit, a deletion, a join or the like.
const SPOKEN = [undefined, "bot_message", "file_share", "me_message", "thread_broadcast"];
const SLACKBOT = "USLACKBOT";
const LINK = /<([^@#!<>|][^<>|]*)(?:\|([^<>]*))?>/g;
const CHARACTERS: Readonly<Record<string, string>> = { "&amp;": "&", "&lt;": "<", "&gt;": ">" };

/** What one payload means, whether it came by webhook or by socket. */
export function toEvents(payload: Payload, reader: Reader): InboundEvent[] {
  if (payload.type === undefined) return fromCommand(payload);
  if (payload.type === "block_actions") return fromClick(payload);
  if (payload.type !== "event_callback") return [];
  const { event } = payload;
  switch (event.type) {
    case "message":
    case "app_mention":
      // Slack announces a mention again whenever its message is edited.
      return event.edited ? [] : fromMessage(event.channel, event, reader);
    case "reaction_added":
    case "reaction_removed":
      return fromReaction(event, reader);
    default:
      return [];
  }
}

/**
 * The event's key is the channel and `ts`, so that `message`, `app_mention`, their retries and
 * the copy in history are all one event.
 */
export function fromMessage(
  channel: string,
  message: SlackMessage,
  reader: Reader,
): InboundEvent[] {
  const { me, replyInThread } = reader;
  const { ts, user, bot_id: botId, text = "", files } = message;
  if (!SPOKEN.includes(message.subtype) || (text === "" && !files?.length)) return [];
  const isSelf = isOwn(message, me);
  const sendId = isSelf && sendIdOf(message);
  // Our own message confirms a send whose answer was lost, and saves a look at history.
  if (sendId) return [{ type: "status", sendId, targetId: channel, platformMessageId: ts }];

  const target = placeOf(channel, message);
  const replyTarget =
    target.kind === "channel" && replyInThread ? targetOf(channel, ts) : undefined;
  const asker = { user, team: message.user_team ?? message.team ?? me.team_id };
  const mention = `<@${me.user_id}(?:\\|[^<>]*)?>`;
  return [
    {
      type: "message",
      addressed: new RegExp(mention).test(text),
      replyTarget,
      state: rememberThread(replyTarget ?? target, asker),
      message: {
        id: ts,
        target,
        sender: { id: user ?? botId ?? "", isBot: Boolean(botId) || user === SLACKBOT, isSelf },
        body: text
          ? { text: decode(text.replace(new RegExp(`^${mention}[\\s:,]*`), "")) }
          : undefined,
        attachments: files?.map(toAttachment),
        timestamp: Math.floor(Number(ts) * 1000),
        raw: message,
      },
    },
  ];
}

export function isOwn({ user, bot_id: botId }: SlackMessage, me: Identity): boolean {
  return user === me.user_id || (botId !== undefined && botId === me.bot_id);
}

function fromCommand(payload: SlashCommand): InboundEvent[] {
  const { command, text, channel_id, user_id, trigger_id } = payload;
  // Slack also posts a form that only tests the certificate.
  if (!command) return [];
  const args = decode(text);
  return [
    {
      type: "message",
      addressed: true,
      message: {
        id: trigger_id,
        target: targetOf(channel_id),
        sender: { id: user_id },
        body: { text: `${command} ${args}`.trim() },
        command: { name: command.slice(1), args },
        raw: withoutCredentials(payload),
      },
    },
  ];
}

function fromClick(payload: BlockActions): InboundEvent[] {
  const { user, channel, message, actions: [action] = [] } = payload;
  // A link button is announced too, without a value.
  if (!channel || !message || !action?.value) return [];
  const target = placeOf(channel.id, message);
  return [
    {
      type: "message",
      click: { token: action.value, messageId: message.ts },
      state: rememberThread(target, { user: user.id, team: user.team_id }),
      message: {
        id: `click:${user.id}:${action.action_ts}`,
        target,
        sender: { id: user.id },
        raw: withoutCredentials(payload),
      },
    },
  ];
}

function fromReaction(event: ReactionEvent, { me }: Reader): InboundEvent[] {
  const { type, user, reaction, item, event_ts: at } = event;
  if (!item.channel || !item.ts) return [];
  const emoji = emojiNamed(reaction.replace(/::skin-tone.*/, ""));
  return [
    {
      type: "message",
      message: {
        id: `${type}:${user}:${at}`,
        target: targetOf(item.channel),
        sender: { id: user, isSelf: user === me.user_id },
        reaction: { emoji, messageId: item.ts, removed: type === "reaction_removed" },
        raw: event,
      },
    },
  ];
}

/** A thread's parent has a `thread_ts` too, but stands in the channel. */
function placeOf(channel: string, { ts, thread_ts: threadId }: SlackMessage): MessageTarget {
  return targetOf(channel, threadId === ts ? undefined : threadId);
}

/** Undoes Slack's escapes and its markup for links. References such as `<@U123>` stay. */
function decode(text: string): string {
  return text
    .replace(LINK, (_match, url: string, label?: string) =>
      label && !url.endsWith(label) ? `[${label}](${url})` : (label ?? url),
    )
    .replace(/&(amp|lt|gt);/g, (entity) => CHARACTERS[entity] ?? entity);
}

function toAttachment({ id, name, mimetype, size, subtype }: SlackFile): MessageAttachment {
  const kind = subtype === "slack_audio" ? "voice" : attachmentKind(mimetype);
  return { id, kind, filename: name, mimeType: mimetype, size };
}

/** Whoever has a `response_url` can post as the app. */
function withoutCredentials(payload: object): object {
  return { ...payload, token: undefined, response_url: undefined, response_urls: undefined };
}
