import { hash } from "node:crypto";
import type { BinaryNode, MessageRelayOptions, WAMessage } from "baileys";
import {
  DeliveryError,
  type MessageSendAdapter,
  type MessageSendContext,
  type PlatformMessage,
  type RenderedUnit,
} from "sendwell/channel-outbound";
import { jidOf } from "./address.ts";
import { archived, findMessage } from "./archive.ts";
import { contentOf } from "./content.ts";
import { refusedAck } from "./errors.ts";
import type { Connection, Link } from "./link.ts";

const ACK_EVENT = "CB:ack,class:message";
const EDIT_ATTRIBUTES = { edit: "1", delete: "7" };

/** Turns each unit into one stanza, and waits for the server to acknowledge it. */
export function createSend(link: Link): MessageSendAdapter {
  async function perform(ctx: MessageSendContext, unit: RenderedUnit): Promise<PlatformMessage> {
    const { message } = await build(link.open(), ctx, unit).catch(nothingSent);
    const messageId = messageIdOf(ctx);
    const connection = link.open();
    const options = { ...stanzaOptions(unit), messageId };
    await acknowledged(connection, ctx, messageId, () =>
      connection.socket.relayMessage(jidOf(ctx.message.target), message ?? {}, options),
    );
    return { platformMessageId: messageId };
  }

  return {
    needsPrepare: ({ payload }) => payload.media !== undefined,
    prepare: async (ctx, unit) => void (await build(link.open(), ctx, unit)),
    send: perform,
    edit: perform,
    delete: perform,
    react: perform,
  };
}

/** The same on every attempt, in the shape of WhatsApp Web's own ids. */
function messageIdOf({ sendId }: MessageSendContext): string {
  return `3EB0${hash("sha256", sendId).slice(0, 18).toUpperCase()}`;
}

/** Makes a unit's message once, uploading its file, and keeps it for every attempt. */
async function build(
  { baileys, socket }: Connection,
  ctx: MessageSendContext,
  unit: RenderedUnit,
): Promise<WAMessage> {
  const { state, sendId } = ctx;
  const { target } = ctx.message;
  const messageId = messageIdOf(ctx);
  const built = await findMessage(baileys, state, messageId);
  if (built) return built;

  const remoteJid = jidOf(target);
  const { subject, operation, payload } = unit;
  const id = subject?.platformMessageId ?? payload.replyToId;
  const other = id ? await findMessage(baileys, state, id, target.id) : undefined;
  const key = (operation === "react" && other?.key) || { remoteJid, id, fromMe: true };
  const message = await baileys.generateWAMessage(remoteJid, await contentOf(ctx, unit, key), {
    messageId,
    userJid: socket.user?.id ?? "",
    upload: socket.waUploadToServer,
    // A quote carries a copy, so one of our messages in another chat must never be quoted.
    quoted:
      !subject && (!other?.key.fromMe || other.key.remoteJid === remoteJid) ? other : undefined,
  });
  const entry = archived(baileys, message, { sendId });
  await state.set(entry.key, entry.value, entry);
  return message;
}

/** What Baileys' `sendMessage` adds, which builds and sends in one step and so is not used. */
function stanzaOptions({ operation, kind }: RenderedUnit): MessageRelayOptions {
  if (operation === "edit" || operation === "delete") {
    return { additionalAttributes: { edit: EDIT_ATTRIBUTES[operation] } };
  }
  if (kind !== "poll") return {};
  return { additionalNodes: [{ tag: "meta", attrs: { polltype: "creation" } }] };
}

/** Baileys resolves once the frame is written, which proves nothing. */
async function acknowledged(
  { socket, ended }: Connection,
  ctx: MessageSendContext,
  messageId: string,
  write: () => Promise<unknown>,
): Promise<void> {
  const ack = Promise.withResolvers<void>();
  const signal = AbortSignal.any([ctx.signal, ended]);
  const onAck = ({ attrs }: BinaryNode): void => {
    if (attrs.id !== messageId) return;
    if (attrs.error) ack.reject(refusedAck(Number(attrs.error)));
    else ack.resolve();
  };
  const onAbort = (): void =>
    ack.reject(new DeliveryError("WhatsApp did not acknowledge it", { kind: "transient" }));
  signal.throwIfAborted();
  socket.ws.on(ACK_EVENT, onAck);
  signal.addEventListener("abort", onAbort);
  try {
    write().catch(ack.reject);
    await ack.promise;
  } finally {
    socket.ws.off(ACK_EVENT, onAck);
    signal.removeEventListener("abort", onAbort);
  }
}

function nothingSent(error: Error): never {
  throw new DeliveryError(error.message, { kind: "transient", certainty: "not_sent" });
}
