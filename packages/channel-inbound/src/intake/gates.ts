import type { Click, Outbox, Sender } from "@sendwell/channel-outbound/runtime";
import {
  type DropReason,
  type InboundMessageEvent,
  type MessageOrigin,
  parseMessageOrigin,
} from "@sendwell/core";
import { MAX_TEXT_BYTES } from "@sendwell/core/runtime";
import type { EventBody } from "../event.ts";
import type { InboxSettings } from "../options.ts";
import type { Arrival } from "./check-events.ts";
import { shouldDropOpenClawEcho } from "./echo.ts";
import type { Openings } from "./openings.ts";

/** What the gates consult. */
export interface GateHost {
  outbox: Outbox;
  sender: Sender;
  settings: InboxSettings;
  openings: Openings;
}

/** Says why a message starts no turn, if it does not. It adds the origin and the action to `body`. */
export async function passGates(
  host: GateHost,
  event: Arrival,
  body: EventBody,
  lane: string,
): Promise<DropReason | undefined> {
  const { sender, settings } = host;
  const { adapter, record } = sender;
  const { message } = body;
  const { target } = message;
  const isRoomish = target.kind !== "direct";
  const isBotAuthor = message.sender?.isBot === true;

  if (event.problem) return "malformed";
  if (message.sender?.isSelf) return "self";
  if (event.unreadable) return "unreadable";
  if (event.echoFingerprint !== undefined) {
    if (await record.hasFingerprint(message, event.echoFingerprint)) return "echo";
  }
  if (adapter.receive?.echoes && (await isOurs(sender, target.id, message.id))) return "echo";
  if (adapter.origin) message.origin ??= nativeOrigin(sender, message.raw);
  else if (isBotAuthor && isRoomish && settings.allowBots) {
    message.origin ??= await record.originOf(target.id, message.id);
  }
  if (shouldDropOpenClawEcho({ origin: message.origin, isBotAuthor, isRoomish }))
    return "failure_echo";
  if (isBotAuthor && !settings.allowBots) return "bot";
  if (!settings.allows(message)) return "not_allowed";
  if (Buffer.byteLength(message.body?.text ?? "") > MAX_TEXT_BYTES) return "too_large";
  if (message.reaction) return settings.reactions ? undefined : "reaction";

  const click = await findClick(host, event, lane);
  if (click) {
    message.action = click.action;
    body.onceKey = click.onceKey;
    body.typedChoice = event.click ? undefined : true;
    return undefined;
  }
  if (event.click) return "unknown_button";
  const needsAddress = isRoomish && settings.requireMention && !event.addressed;
  return needsAddress && !(await isFollowUp(host, event, lane)) ? "not_addressed" : undefined;
}

// Other people write the hidden field, so what cannot be read must not hold up the messages behind it.
function nativeOrigin({ adapter, runtime }: Sender, raw: unknown): MessageOrigin | undefined {
  try {
    return raw === undefined ? undefined : parseMessageOrigin(adapter.origin?.decode(raw));
  } catch (error) {
    runtime.events.report(error);
    return undefined;
  }
}

function findClick(
  host: GateHost,
  event: InboundMessageEvent,
  lane: string,
): Promise<Click | undefined> {
  const { buttons } = host.outbox;
  const { click, message } = event;
  if (click) return buttons.click(click.token, click.messageId);
  // A bot that quotes the choices must not choose by accident.
  const text = message.sender?.isBot ? undefined : message.body?.text;
  return text ? buttons.typedChoice(lane, text) : Promise.resolve(undefined);
}

/** Whether it is in a thread that we joined or an album that we answer, or answers a message of ours. */
async function isFollowUp(
  host: GateHost,
  event: InboundMessageEvent,
  lane: string,
): Promise<boolean> {
  const { sender, openings } = host;
  const { target, relation } = event.message;
  if (await openings.hasThread(target, lane)) return true;
  if (await openings.hasAlbum(event)) return true;
  const answers = relation?.kind === "reply" ? relation.replyToId : undefined;
  const parentId = answers ?? (target.kind === "thread" ? target.threadId : undefined);
  return parentId !== undefined && sender.record.keepsAllIds && isOurs(sender, target.id, parentId);
}

async function isOurs(sender: Sender, targetId: string, messageId: string): Promise<boolean> {
  const sent = await sender.record.find(targetId, messageId);
  return sent?.accountId === sender.account.names.accountId;
}
