import { type FakePlatform, type HeldMessage, RateLimiter } from "@sendwell/testing";
import { readContent, readMetadata, readMrkdwn } from "./content.ts";
import { demand, type Method, ok, type Params, rateLimited } from "./protocol.ts";
import type { Workspace } from "./workspace.ts";

const MAX_TEXT_BYTES = 4000;
const MAX_MARKDOWN_LENGTH = 12_000;
const STREAM_LASTS_MS = 300_000;

/** The methods that post, change and stream messages. `announce` tells the bot of a change. */
export function chatMethods(
  platform: FakePlatform,
  workspace: Workspace,
  { rateLimits, announce }: { rateLimits: boolean; announce(held: HeldMessage): void },
): Record<string, Method> {
  const { ledger, clock } = platform;
  const perMinute = (count) => new RateLimiter(clock, { count, perMs: 60_000 });

  /** A method that people see the effect of, with a limit of its own. */
  function visible(operation, limiter: RateLimiter, work: (params: Params) => object): Method {
    return (params) => {
      const conversationId = workspace.channel(params.channel);
      const waitMs = rateLimits ? limiter.take(operation === "send" ? conversationId : "") : 0;
      if (waitMs > 0) return rateLimited(waitMs);
      return platform.visible({ operation, conversationId }, () =>
        ok({ channel: conversationId, ...work(params) }),
      );
    };
  }

  function add({ channel, thread_ts }: Params, content: Partial<HeldMessage>) {
    const threadId = workspace.threadOf(channel, thread_ts);
    const held = ledger.add({ ...content, conversationId: channel, threadId });
    announce(held);
    return { ts: held.id };
  }

  function own({ channel, ts }: Params, refusal: string) {
    const held = workspace.message(channel, ts);
    demand(held.from === "self", refusal);
    if (held.streaming && clock.now() - held.at > STREAM_LASTS_MS) held.streaming = false;
    return held;
  }

  function openStream(params: Params) {
    const held = own(params, "message_not_owned_by_app");
    demand(held.streaming, "message_not_in_streaming_state");
    return held;
  }

  function streamed(text: string) {
    demand(text.length <= MAX_MARKDOWN_LENGTH, "msg_too_long");
    return { text, pinged: readMrkdwn(text, { linksNames: true }).pinged, raw: { text } };
  }

  function react(remove: boolean) {
    return visible("react", perMinute(remove ? 20 : 50), ({ channel, timestamp, name = "" }) => {
      const held = workspace.message(channel, timestamp);
      demand(/^[\w+-]+$/.test(name), "invalid_name");
      demand(held.reactions.includes(name) === remove, remove ? "no_reaction" : "already_reacted");
      ledger.react(held, name, remove);
      return {};
    });
  }

  const posts = new RateLimiter(clock, { count: 5, perMs: 3000 });
  return {
    "chat.postMessage": visible("send", posts, (params) => {
      const { text = "", blocks = "[]", metadata } = params;
      if (Buffer.byteLength(text) > MAX_TEXT_BYTES) throw new Error("Slack would split this text.");
      const raw = { text, blocks: JSON.parse(blocks) };
      return add(params, {
        ...readContent(params, raw.blocks),
        raw,
        hidden: readMetadata(metadata),
      });
    }),
    "chat.update": visible("edit", perMinute(50), (params) => {
      const held = own(params, "cant_update_message");
      const { text = "", blocks, metadata } = params;
      demand(!held.streaming, "streaming_state_conflict");
      demand(Buffer.byteLength(text) <= MAX_TEXT_BYTES, "msg_too_long");
      const raw = { ...held.raw, text, edited: {} };
      if (blocks) raw.blocks = JSON.parse(blocks);
      const hidden = metadata ? readMetadata(metadata) : held.hidden;
      announce(ledger.edit(held, { ...readContent(params, raw.blocks ?? []), raw, hidden }));
      return { ts: held.id };
    }),
    "chat.delete": visible("delete", perMinute(50), (params) => {
      ledger.delete(own(params, "cant_delete_message"));
      return { ts: params.ts };
    }),
    "chat.startStream": visible("send", perMinute(20), (params) => {
      const { channel, thread_ts, markdown_text = "" } = params;
      demand(workspace.threadOf(channel, thread_ts), "invalid_thread_ts");
      demand(channel.startsWith("D") || params.recipient_user_id, "missing_recipient_user_id");
      demand(channel.startsWith("D") || params.recipient_team_id, "missing_recipient_team_id");
      return add(params, { ...streamed(markdown_text), streaming: true });
    }),
    "chat.appendStream": visible("edit", perMinute(100), (params) => {
      const held = openStream(params);
      demand(params.markdown_text, "no_text");
      ledger.edit(held, streamed(held.text + params.markdown_text));
      return { ts: held.id };
    }),
    "chat.stopStream": visible("edit", perMinute(20), (params) => {
      openStream(params).streaming = false;
      return { ts: params.ts };
    }),
    "reactions.add": react(false),
    "reactions.remove": react(true),
    "assistant.threads.setStatus"({ channel_id, thread_ts, status }) {
      demand(workspace.threadOf(workspace.channel(channel_id), thread_ts), "invalid_thread_ts");
      ledger.signal(channel_id, "typing", status);
      return ok();
    },
  };
}
