import type { FakePlatform } from "@sendwell/testing";
import { type Call, demand, ok, page, type Routes } from "./protocol.ts";

/** Document comments. A document is held as the conversation of its token, and `whole…` ids cover all of it. */
export function commentRoutes(platform: FakePlatform): Routes {
  const { ledger } = platform;

  function write({ ids: [token, commentId], query }: Call, reply, name): Promise<Response> {
    const text = reply.content.elements.map((element) => element.text_run.text).join("");
    demand(query.get("file_type") && !/[<>]/.test(text), 1069302, "param error");
    demand(!commentId?.startsWith("whole"), 1069302, "the comment does not allow replies");
    return platform.visible({ operation: "send", conversationId: token }, () => {
      const shown = text.replaceAll("&lt;", "<").replaceAll("&gt;", ">");
      const { id } = ledger.add({ conversationId: token, threadId: commentId, text: shown });
      return ok({ [name]: id });
    });
  }

  return {
    "POST /drive/v1/files/*/comments/batch_query": ({ body }) =>
      ok({ items: body.comment_ids.map((id) => ({ is_whole: id.startsWith("whole") })) }),
    "POST /drive/v1/files/*/comments": (call) =>
      write(call, call.body.reply_list.replies[0], "comment_id"),
    "POST /drive/v1/files/*/comments/*/replies": (call) => write(call, call.body, "reply_id"),
    "GET /drive/v1/files/*/comments/*/replies"({ ids: [token, commentId], query }) {
      demand(token !== "locked", 1069303, "forbidden");
      const replies = ledger.history(token).filter(({ threadId }) => threadId === commentId);
      const items = replies.map(({ id, text }) => ({
        reply_id: id,
        content: { elements: [{ type: "text_run", text_run: { text } }] },
      }));
      return page(items, query);
    },
  };
}
