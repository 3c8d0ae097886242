import type { FakePlatform, HeldMedia, HeldMessage } from "@sendwell/testing";
import { readMrkdwn } from "./content.ts";
import { demand, type Method, ok, TOKEN } from "./protocol.ts";
import type { Workspace } from "./workspace.ts";

interface File extends HeldMedia {
  isComplete?: boolean;
  sharedIn?: HeldMessage;
}

/** Slack's three-step upload, and its downloads. */
export class Files {
  /** How long Slack scans a file between the last step and its message. */
  scanMs = 0;
  /** The server's own address. */
  origin = "";
  readonly #files = new Map<string, File>();
  readonly #platform: FakePlatform;
  readonly #workspace: Workspace;

  constructor(platform: FakePlatform, workspace: Workspace) {
    this.#platform = platform;
    this.#workspace = workspace;
  }

  add(file: File) {
    const id = `F${this.#files.size + 1}`;
    this.#files.set(id, file);
    return { id, name: file.filename, mimetype: file.mimeType, size: file.bytes?.length };
  }

  /** Takes or gives a file's bytes. */
  async transfer(request: Request, id: string) {
    const file = this.#files.get(id);
    if (!file) return new Response("Not found", { status: 404 });
    if (request.method === "POST") {
      file.bytes = await request.bytes();
      return new Response(`OK - ${file.bytes.length}`);
    }
    const isAllowed = request.headers.get("authorization") === `Bearer ${TOKEN}`;
    return new Response(isAllowed ? file.bytes : "<html>Sign in</html>");
  }

  readonly methods: Record<string, Method> = {
    "files.getUploadURLExternal": ({ filename, length }) => {
      demand(filename && Number(length) > 0, "missing_argument");
      const { id } = this.add({ filename });
      return ok({ file_id: id, upload_url: `${this.origin}/files/${id}` });
    },
    "files.completeUploadExternal": (params) => {
      const conversationId = this.#workspace.channel(params.channel_id);
      const ids = JSON.parse(params.files);
      const media = ids.map(({ id }) => this.#files.get(id));
      demand(
        media.every((file) => file?.bytes && !file.isComplete),
        "file_not_found",
      );
      const { ledger, clock } = this.#platform;
      const post = () => {
        const { initial_comment: text = "", thread_ts } = params;
        const threadId = this.#workspace.threadOf(conversationId, thread_ts);
        const content = { ...readMrkdwn(text), raw: { text, files: ids } };
        const copies = media.map(({ filename, bytes }) => ({ filename, bytes }));
        const held = ledger.add({ ...content, conversationId, threadId, media: copies });
        for (const file of media) file.sharedIn = held;
      };
      return this.#platform.visible({ operation: "send", conversationId }, () => {
        for (const file of media) file.isComplete = true;
        if (this.scanMs > 0) clock.after(this.scanMs, post, true);
        else post();
        return ok({ files: ids });
      });
    },
    "files.info": ({ file: id = "" }) => {
      const file = this.#files.get(id);
      demand(file?.isComplete, "file_not_found");
      const { sharedIn: held, url = `${this.origin}/files/${id}` } = file;
      const kind = held?.conversationId.startsWith("C") ? "public" : "private";
      const shares = held ? { [kind]: { [held.conversationId]: [{ ts: held.id }] } } : {};
      return ok({ file: { id, url_private: url, shares } });
    },
  };
}
