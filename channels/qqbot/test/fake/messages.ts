import {
  type FakePlatform,
  type HeldMedia,
  type HeldMessage,
  HttpRefusal,
} from "@sendwell/testing";

const MAX_TEXT_LENGTH = 2000;
const RECALL_MS = 120_000;
const FILE_KINDS = [undefined, "image", "video", "voice", "file"];

export function demand(condition: unknown, code: number, message: string, status = 400) {
  if (!condition) throw new HttpRefusal(status, { code, message });
}

/** What people see of a text. */
export function readText(written: string, isMarkdown: boolean): Partial<HeldMessage> {
  demand(written && written.length <= MAX_TEXT_LENGTH, 40054007, "消息长度超限");
  return {
    text: isMarkdown ? written.replace(/\\([!-/:-@[-`{-~])|\*\*/g, "$1") : written,
    pinged: /(?<!\\)<qqbot-at-everyone\s*\/>/.test(written) ? ["everyone"] : [],
  };
}

/** Sending, streaming and recalling. A group is held as `group:<openid>`. */
export class Messages {
  /** What this bot may do. `faults` counts the sends that arrive and yet report an error. */
  readonly rules = {
    markdown: true,
    proactive: true,
    review: false,
    faults: 0,
    streamIdleMs: 300_000,
  };
  readonly #platform: FakePlatform;
  readonly #uploads: { chat: string; file: HeldMedia }[] = [];
  /** The numbers that have been used in answer to each message. */
  readonly usedSeqs = new Map<string, Set<number>>();

  constructor(platform: FakePlatform) {
    this.#platform = platform;
  }

  upload(chat: string, body): Response {
    const { file_type: type, url, file_data: data, file_name: filename } = body;
    const bytes = data && new Uint8Array(Buffer.from(data, "base64"));
    demand(FILE_KINDS[type] && (url || bytes) && body.srv_send_msg === false, 22006, "参数错误");
    demand(!url?.includes("missing"), 850026, "富媒体文件下载失败");
    const isPlayable = type !== 3 || url || Buffer.from(bytes).includes("#!SILK_V3");
    demand(isPlayable, 850019, "富媒体文件格式不支持");
    const file = { kind: FILE_KINDS[type], url, bytes, filename };
    return Response.json({ file_info: `info${this.#uploads.push({ chat, file })}`, ttl: 3600 });
  }

  send(conversationId: string, body): Promise<Response> {
    return this.#platform.visible({ operation: "send", conversationId }, () => {
      const content = this.#read(conversationId, body);
      this.#admit(conversationId, body);
      if (this.rules.review) {
        return Response.json({ code: 304023, message: "waiting for audit" }, { status: 202 });
      }
      const { id } = this.#platform.ledger.add({ ...content, conversationId, raw: body });
      demand(this.rules.faults-- <= 0, 50055002, "消息发送异常，请稍后重试");
      return Response.json({ id, timestamp: new Date().toISOString() });
    });
  }

  stream(conversationId: string, body): Promise<Response> {
    const { ledger, clock } = this.#platform;
    const { stream_msg_id: id, content_raw: text, index } = body;
    demand(!conversationId.startsWith("group:") && body.msg_id, 22006, "参数错误");
    return this.#platform.visible({ operation: id ? "edit" : "send", conversationId }, () => {
      const raw = { ...body, at: clock.now() };
      const content = { ...readText(text, true), streaming: body.input_state === 1, raw };
      if (!id) {
        demand(index === 0, 40007, "index 错误");
        this.#admit(conversationId, body);
        return Response.json({ id: ledger.add({ ...content, conversationId }).id });
      }
      const message = ledger.find(id, conversationId);
      const isOpen = message?.streaming && raw.at - message.raw.at < this.rules.streamIdleMs;
      demand(isOpen, 40007, "已经提交的消息内容不可修改", 404);
      demand(
        index > message.raw.index && body.msg_seq === message.raw.msg_seq,
        40006,
        "请求参数index需要递增",
        404,
      );
      demand(text.startsWith(message.raw.content_raw), 40007, "已下发内容前缀不可修改", 404);
      ledger.edit(message, content);
      return Response.json({ id });
    });
  }

  recall(conversationId: string, id: string): Promise<Response> {
    const { ledger, clock } = this.#platform;
    return this.#platform.visible({ operation: "delete", conversationId }, () => {
      const message = ledger.find(id, conversationId);
      demand(message, 40061002, "消息不存在", 404);
      demand(clock.now() - message.at < RECALL_MS, 40064004, "已超出消息撤回时限");
      ledger.delete(message);
      return new Response();
    });
  }

  #read(chat: string, { msg_type: type, content, markdown, media }): Partial<HeldMessage> {
    if (type === 0) return readText(content, false);
    if (type === 2) {
      demand(this.rules.markdown && !content, 304036, "无 Markdown 权限");
      return readText(markdown.content, true);
    }
    const upload = this.#uploads[Number(media?.file_info.slice(4)) - 1];
    demand(type === 7 && upload?.chat === chat, 22006, "消息类型与内容不匹配");
    return { media: [upload.file] };
  }

  /** The strictest reading of the docs: expiry is reported ahead of a repeat. */
  #admit(chat: string, { msg_id: id, msg_seq: seq = 1 }): void {
    demand(id || this.rules.proactive, 40034105, "主动消息失败, 无权限");
    if (!id) return;
    const { ledger, clock } = this.#platform;
    const [windowMs, cap] = chat.startsWith("group:") ? [300_000, 5] : [3_600_000, 4];
    const asked = ledger.find(id, chat);
    demand(asked, 40034024, "请求参数msg_id无效或越权");
    demand(clock.now() - asked.at < windowMs, 40034005, "msg_id 已过期");
    const used = this.usedSeqs.get(id) ?? new Set();
    demand(!used.has(seq), 40054005, "消息被去重，请检查请求msgseq");
    demand(used.size < cap, 40034128, "被动回复时间或者次数超过限制");
    this.usedSeqs.set(id, used.add(seq));
  }
}
