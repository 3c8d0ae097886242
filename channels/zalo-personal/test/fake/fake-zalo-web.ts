import { randomBytes } from "node:crypto";
import { FakePlatform, type HeldMedia, type NewMessage } from "@sendwell/testing";
import type { Clock } from "sendwell";
import type { ZaloPersonalOptions } from "../../src/index.ts";
import { COOKIE, clientIdOf, createSocket, OWN_ID } from "./socket.ts";
import { decrypt, encrypt, loginKey } from "./wire.ts";

// zca-js builds every API at login, and each reads its service's address.
const SERVICES = `aext alias auto_reply catalog chat conversation file friend friend_board group
  group_board group_poll label profile quick_message reaction sticker zimsg`.split(/\s+/);
const FEATURES = {
  socket: { retries: {}, ping_interval: 180_000 },
  sharefile: {
    max_file: 50,
    max_size_share_file_v3: 1024,
    chunk_size_file: 3 * 1024 * 1024,
    restricted_ext_file: ["exe"],
  },
};

interface Params {
  toid?: string;
  grid?: string;
  message?: string;
  textProperties?: string;
  qmsgId?: string;
  qmsgCliId?: string;
  msgId?: string;
  cliMsgIdUndo?: string;
  fileName?: string;
  photoId?: string;
  fileId?: string;
  width?: number;
  stickerId?: number;
  group_id?: string;
  question?: string;
  options?: string[];
  react_list?: { message: string }[];
}

/** Zalo Web's servers, as far as zca-js shows them. Every address that it names is on loopback. */
export async function startFakeZaloWeb({ clock }: { clock: Clock }) {
  const platform = new FakePlatform({ clock, messageId: (serial) => String(7e12 + serial) });
  const { ledger } = platform;
  const socket = createSocket(ledger);
  const key = randomBytes(32);
  const files = new Map<string, HeldMedia>();
  const script = { nextAnswer: undefined as Response | undefined, confirmsUploads: true };

  /** Success and failure alike are an envelope inside an envelope, under HTTP 200. */
  const answer = (data: unknown, code = 0) =>
    Response.json({
      error_code: 0,
      data: encrypt(key, { error_code: code, error_message: "", data }),
    });

  function logIn(request: Request, { pathname, searchParams, origin }: URL) {
    if (!request.headers.get("cookie")?.includes(COOKIE.value)) {
      return Response.json({ error_code: 102, error_message: "Session expired", data: null });
    }
    if (pathname.endsWith("getServerInfo")) {
      return Response.json({ error_code: 0, data: { setttings: { features: FEATURES } } });
    }
    const data = {
      uid: OWN_ID,
      zpw_enk: key.toString("base64"),
      zpw_ws: [origin.replace("http", "ws")],
      zpw_service_map_v3: Object.fromEntries(SERVICES.map((name) => [name, [origin]])),
    };
    return Response.json({ error_code: 0, data: encrypt(loginKey(searchParams), { data }) });
  }

  async function upload(request: Request, { fileName: filename }: Params) {
    const chunk = (await request.formData()).get("chunkContent") as File;
    const id = String(files.size + 1);
    const url = `${server.url}/files/${id}`;
    files.set(id, { filename, bytes: await chunk.bytes() });
    if (request.url.includes("photo_original")) return answer({ photoId: id, normalUrl: url });
    // Other files are confirmed on the socket, some time after the answer. Here until they are posted.
    const content = { act_type: "file_done", fileId: id, data: { url } };
    const confirm = () => {
      if (!files.has(id) || platform.stopped.aborted) return;
      socket.push(601, { controls: [{ content }] });
      setTimeout(confirm, 20).unref();
    };
    if (script.confirmsUploads) setTimeout(confirm, 20).unref();
    script.confirmsUploads = true;
    return answer({ fileId: id });
  }

  function post(conversationId: string, params: Params) {
    const { stickerId, qmsgId, qmsgCliId, photoId, fileId = photoId ?? "" } = params;
    const text = stickerId ? `Sticker ${stickerId}` : params.message;
    const file = files.get(fileId);
    files.delete(fileId);
    if (text && text.length > 2000) return answer(null, 118);
    const isQuoteWrong = qmsgId && qmsgCliId !== clientIdOf(qmsgId);
    if (!(text || file) || isQuoteWrong || (photoId && !params.width)) return answer(null, 114);
    return platform.visible({ operation: "send", conversationId }, () => {
      const raw = { textProperties: params.textProperties };
      const held = ledger.add({
        conversationId,
        text,
        media: file && [file],
        replyToId: qmsgId,
        raw,
      });
      socket.tell(held);
      return answer({ msgId: Number(held.id) });
    });
  }

  function createPoll({ group_id: groupId, question = "", options = [] }: Params) {
    const conversationId = `group:${groupId}`;
    return platform.visible({ operation: "send", conversationId }, () => {
      ledger.add({ conversationId, poll: { question, options } });
      return answer({ poll_id: 1, question });
    });
  }

  function recall(conversationId: string, { msgId = "", cliMsgIdUndo }: Params) {
    if (cliMsgIdUndo !== clientIdOf(msgId)) return answer(null, 114);
    return platform.visible({ operation: "delete", conversationId }, () => {
      const message = ledger.find(msgId, conversationId);
      if (message) ledger.delete(message);
      return answer({ status: 0 });
    });
  }

  function react(conversationId: string, params: Params) {
    const { rMsg, rIcon } = JSON.parse(params.react_list?.[0]?.message ?? "");
    const message = ledger.find(String(rMsg[0].gMsgID), conversationId);
    if (!message || String(rMsg[0].cMsgID) !== clientIdOf(message.id)) return answer(null, 114);
    return platform.visible({ operation: "react", conversationId }, () => {
      if (rIcon) ledger.react(message, rIcon);
      else message.reactions = [];
      return answer({ msgIds: "[1]" });
    });
  }

  async function handle(request: Request): Promise<Response> {
    const url = new URL(request.url);
    const [, root, service = "", ...rest] = url.pathname.split("/");
    if (root === "files") return new Response(Buffer.from(files.get(service)?.bytes ?? []));
    if (service === "login") return logIn(request, url);
    const text = url.searchParams.get("params") ?? String((await request.formData()).get("params"));
    const params = decrypt<Params>(key, text);
    const conversationId = service === "group" ? `group:${params.grid}` : String(params.toid);
    const action = rest.at(-1) ?? "";
    if (action === "typing") {
      ledger.signal(conversationId, "typing");
      return answer({ status: 0 });
    }
    const { nextAnswer } = script;
    script.nextAnswer = undefined;
    if (nextAnswer) return nextAnswer;
    if (action === "upload") return upload(request, params);
    if (service === "poll") return createPoll(params);
    if (action === "reaction") return react(conversationId, params);
    return action.startsWith("undo")
      ? recall(conversationId, params)
      : post(conversationId, params);
  }
  const server = await platform.serve(handle, { upgrade: socket.upgrade });

  const probe = platform.probe({
    conversation: (kind, serial) =>
      kind === "thread"
        ? undefined
        : { id: `${kind === "group" ? "group:" : ""}91000000000000000${serial}` },
    deliver(message, { conversation, addressed }) {
      const isMention = addressed && conversation.kind === "group";
      if (isMention) message.text = `@Helper ${message.text}`;
      const [file] = message.media ?? [];
      if (file) files.set(message.id, file);
      const href = `${server.url}/files/${message.id}`;
      message.raw = {
        ...(isMention && { mentions: [{ uid: OWN_ID, pos: 0, len: 7, type: 0 }] }),
        ...(file && { msgType: "chat.photo", content: { title: message.text, href } }),
      };
      socket.tell(message);
    },
    speakers: ["person", "self"],
    attachments: true,
    nativeSample: { content: { sticker: { id: 23051, cateId: 10429, type: 7 } }, shows: "23051" },
  });

  const options: ZaloPersonalOptions = {
    credentials: { cookie: [COOKIE], imei: "an-imei-of-this-session", userAgent: "Mozilla/5.0" },
    apiRoot: server.url,
    allowPrivateUrls: true,
  };
  const write = (message: NewMessage) => socket.tell(ledger.add({ from: "person", ...message }));
  return { probe, options, stop: platform.stop, script, answer, socket, ledger, write };
}
