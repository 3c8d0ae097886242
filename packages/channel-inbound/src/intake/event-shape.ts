import type { InboundEvent, InboundMessageEvent, MessageTarget } from "@sendwell/core";
import { knownKeys } from "@sendwell/core/runtime";

// Every event passes through here, so a sound one costs only comparisons.

const KINDS = knownKeys<Record<MessageTarget["kind"], true>>({
  direct: true,
  group: true,
  channel: true,
  thread: true,
});
const AN_ID = "must be a string, or a whole number that can be held exactly";

/** Says which field of an event is not as the contract has it, if any. */
export function problemOf(event: InboundEvent): string | undefined {
  if (!isObject(event)) return "an event must be an object";
  switch (event.type) {
    case "message":
      return messageProblem(event);
    case "status":
      return (
        optionalId("sendId", event.sendId) ??
        optionalId("targetId", event.targetId) ??
        optionalId("platformMessageId", event.platformMessageId)
      );
    case "moved":
      return requiredId("from", event.from) ?? requiredId("to", event.to);
    default:
      return 'type must be "message", "status" or "moved"';
  }
}

function messageProblem(event: InboundMessageEvent): string | undefined {
  const { message, replyTarget, click, state } = event;
  if (!isObject(message)) return "message must be an object";
  const { sender, attachments, relation, reaction } = message;
  if (sender !== undefined && !isObject(sender)) return "message.sender must be { id }";
  if (attachments !== undefined && !(Array.isArray(attachments) && attachments.every(hasId))) {
    return "message.attachments must be a list of { kind, id }";
  }
  if (state !== undefined && !(Array.isArray(state) && state.every(isObject))) {
    return "state must be a list of { key, value }";
  }
  return (
    (event.key === undefined || message.id !== ""
      ? requiredId("message.id", message.id)
      : undefined) ??
    targetProblem("message.target", message.target) ??
    (replyTarget === undefined ? undefined : targetProblem("replyTarget", replyTarget)) ??
    bodyProblem(message) ??
    (sender && typeof sender.id !== "string" ? `message.sender.id ${AN_ID}` : undefined) ??
    optionalId("message.sender.username", sender?.username) ??
    optionalId(
      "message.relation.replyToId",
      relation?.kind === "reply" ? relation.replyToId : undefined,
    ) ??
    optionalId("message.reaction.messageId", reaction?.messageId) ??
    optionalId("click.token", click?.token) ??
    optionalId("click.messageId", click?.messageId) ??
    optionalId("key", event.key) ??
    optionalId("albumId", event.albumId)
  );
}

function bodyProblem(message: InboundMessageEvent["message"]): string | undefined {
  const { body } = message;
  if (body === undefined) {
    const isMisplaced = "text" in message || "content" in message;
    return isMisplaced ? "the text belongs in message.body, as { text }" : undefined;
  }
  if (!isObject(body) || !("text" in body)) return "message.body must be { text }";
  const isText = body.text === undefined || typeof body.text === "string";
  return isText ? undefined : "message.body.text must be a string";
}

function targetProblem(name: string, target: MessageTarget): string | undefined {
  if (!isObject(target)) return `${name} must be { kind, id }`;
  if (!KINDS.has(target.kind)) return `${name}.kind must be one of: ${[...KINDS].join(", ")}`;
  const problem =
    requiredId("id", target.id) ??
    optionalId("threadId", target.threadId) ??
    optionalId("spaceId", target.spaceId);
  return problem && `${name}.${problem}`;
}

function requiredId(name: string, id: unknown): string | undefined {
  return id === undefined || id === "" ? `${name} is missing` : optionalId(name, id);
}

function optionalId(name: string, id: unknown): string | undefined {
  return id === undefined || typeof id === "string" ? undefined : `${name} ${AN_ID}`;
}

function hasId(attachment: { id: unknown } | null): boolean {
  return typeof attachment?.id === "string";
}

function isObject(value: unknown): boolean {
  return typeof value === "object" && value !== null;
}
