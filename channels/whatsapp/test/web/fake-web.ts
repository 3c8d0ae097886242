import { readFile } from "node:fs/promises";
import { FakePlatform, type HeldMessage } from "@sendwell/testing";
import {
  aesDecryptWithIV,
  BufferJSON,
  generateWAMessageContent,
  getMediaKeys,
  proto,
  writeRandomPadMax16,
} from "baileys";
import { WebSocketServer } from "ws";
import { readText } from "../fake/content.ts";

export const ME = { id: "15550001111:7@s.whatsapp.net", lid: "900001:7@lid" };

/** WhatsApp as a linked device meets it, behind the stand-in socket. Each repeat of an id is shown. */
export async function startFakeWeb({ clock, rateLimits = true }) {
  const platform = new FakePlatform({ clock, messageId: (serial) => `3A${serial}` });
  const { ledger } = platform;
  const sockets = new WebSocketServer({ noServer: true });
  const files: Buffer[] = [];
  const unacknowledged = new Map<number, object>();
  let told = 0;
  /** `scans` says whether the phone scans a QR code, and `refusal` is the error of each ack. */
  const device = { scans: true, links: 0, key: undefined, socket: undefined, refusal: undefined };
  const retried: proto.Message[] = [];
  const write = (frame, socket = device.socket) =>
    socket?.send(JSON.stringify(frame, BufferJSON.replacer));
  const emit = (name, data, socket?) => write({ tag: "event", name, data }, socket);

  function keep(bytes: Buffer) {
    const directPath = `/v/${files.push(bytes) - 1}`;
    return { directPath, mediaUrl: `https://files.invalid${directPath}` };
  }

  async function read(message: proto.Message): Promise<Partial<HeldMessage>> {
    const { extendedTextMessage: text, pollCreationMessageV3: poll } = message;
    if (poll) {
      return { poll: { question: poll.name, options: poll.options.map((one) => one.optionName) } };
    }
    const type = ["image", "video", "audio", "document"].find((one) => message[`${one}Message`]);
    const content = text ?? message[`${type}Message`];
    const { stanzaId, mentionedJid: pinged } = content.contextInfo ?? {};
    const words = readText(content.text ?? content.caption ?? "");
    const shown = { text: words, pinged: pinged ?? [], replyToId: stanzaId ?? undefined };
    if (!type) return shown;
    const { cipherKey, iv } = await getMediaKeys(content.mediaKey, type);
    const sealed = files[content.directPath.slice(3)].subarray(0, -10);
    return { ...shown, media: [{ bytes: aesDecryptWithIV(sealed, cipherKey, iv) }] };
  }

  function relay(socket, { jid, messageId: id, message: bytes, additionalAttributes }) {
    const message = proto.Message.decode(bytes);
    const { protocolMessage: change, reactionMessage: reaction } = message;
    const conversationId = jid.replace("@s.whatsapp.net", "");
    const operation = reaction
      ? "react"
      : ({ 1: "edit", 7: "delete" }[additionalAttributes?.edit] ?? "send");
    const subject = ledger.find((change ?? reaction)?.key.id, conversationId);
    async function accept() {
      if (device.refusal) return { error: device.refusal };
      if (operation === "send")
        ledger.add({ ...(await read(message)), id, conversationId, raw: message });
      else if (reaction) subject.reactions = reaction.text ? [reaction.text] : [];
      else if (operation === "edit") ledger.edit(subject, await read(change.editedMessage));
      else if (subject) ledger.delete(subject);
      return {};
    }
    const answers = {
      rateLimited: () => ({ error: "429" }),
      serverError: () => ({ error: "500" }),
      reset: () => socket.terminate(),
    };
    platform.faults
      .run({ operation, conversationId }, accept, answers)
      .then((attrs) => attrs && write({ tag: "ack", attrs: { id, ...attrs } }, socket));
  }

  function take(socket, frame): void {
    platform.requestCount++;
    if (frame.tag === "message") relay(socket, frame);
    else if (frame.tag === "presence") ledger.signal(frame.jid.split("@s")[0], "typing");
    else if (frame.tag === "receipt" && frame.again) write(unacknowledged.get(frame.serial));
    else if (frame.tag === "receipt") unacknowledged.delete(frame.serial);
    else if (frame.tag === "retried") retried.push(proto.Message.decode(frame.message));
    else if (frame.tag === "paired") {
      Object.assign(device, { key: frame.key, links: device.links + 1 });
      socket.close(4515);
    } else if (device.key?.equals(frame.key) && frame.session?.[2] === 255) {
      device.socket = socket;
      for (const waiting of unacknowledged.values()) write(waiting);
      emit("connection.update", { connection: "open" });
    } else {
      emit("connection.update", { qr: "2@code" }, socket);
      if (device.scans) write({ tag: "paired", me: ME }, socket);
    }
  }

  /** Offers the device a message, on each connection until it is acknowledged. */
  function tell(key, message?: proto.IMessage): void {
    const { id, remoteJid: chat, participant, participantAlt, fromMe } = key;
    const own = participant ? { participant: ME.lid } : { from: ME.id, recipient: chat };
    const t = String(Math.floor(platform.clock.now() / 1000));
    const attrs = {
      id,
      t,
      from: chat,
      participant,
      participant_pn: participantAlt,
      notify: "Member",
    };
    const padded = message && writeRandomPadMax16(proto.Message.encode(message).finish());
    const enc = { tag: "enc", attrs: { type: participant ? "skmsg" : "msg" }, content: padded };
    const content = message ? [enc] : [];
    const stanza = { tag: "message", attrs: { ...attrs, ...(fromMe && own) }, content };
    const frame = { tag: "message", serial: told++, stanza };
    if (device.key) unacknowledged.set(frame.serial, frame);
    if (device.socket?.readyState === 1) write(frame);
  }

  const server = await platform.serve(
    async (request) => {
      if (request.method === "POST") return Response.json(keep(Buffer.from(await request.bytes())));
      return new Response(files[new URL(request.url).pathname.slice(3)]);
    },
    {
      upgrade: (request, stream, head) =>
        sockets.handleUpgrade(request, stream, head, (socket) => {
          socket.on("error", () => {});
          socket.on("message", (frame) =>
            take(socket, JSON.parse(String(frame), BufferJSON.reviver)),
          );
        }),
    },
  );

  const probe = platform.probe({
    conversation(kind, serial) {
      if (kind === "thread") return undefined;
      return { id: kind === "group" ? `12036300${serial}@g.us` : String(16505550100 + serial) };
    },
    async deliver({ id, conversationId: chat, from, text, media }, { conversation, addressed }) {
      const isGroup = conversation.kind === "group";
      const mentions = isGroup && addressed ? ["900001@lid"] : undefined;
      const words = mentions ? `@900001 ${text}` : text;
      const given = media
        ? { image: Buffer.from(media[0].bytes), caption: words }
        : { text: words };
      const upload = async (file) => keep(await readFile(file));
      const content = await generateWAMessageContent({ ...given, mentions }, { upload });
      const place = isGroup
        ? {
            remoteJid: chat,
            participant: "800001@lid",
            participantAlt: "16505550001@s.whatsapp.net",
          }
        : { remoteJid: `${chat}@s.whatsapp.net` };
      tell({ ...place, id, fromMe: from === "self" }, content);
    },
    speakers: ["person", "self"],
    attachments: true,
    massMentions: ["@16505550001"],
  });
  const options = { mediaRoot: server.url, ...(!rateLimits && { rateLimits: [] }) };
  return { options, probe, device, retried, tell, emit, write, stop: platform.stop };
}
