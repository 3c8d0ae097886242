import { publishing, requestJson } from "@sendwell/adapter-kit";
import {
  DeliveryError,
  type MessageSendAdapter,
  type PlatformMessage,
  type RenderedButton,
} from "sendwell/channel-outbound";
import { refusal } from "./errors.ts";
import { CHANNEL, type Settings } from "./options.ts";
import { link } from "./render.ts";

// The NAS fetches a file before it answers.
const DEADLINE_MS = 90_000;
const COLOURS = { primary: "blue", danger: "red" } as const;

interface Answer {
  success?: boolean;
  error?: { code: number; errors?: unknown };
  data?: { fail?: unknown; succ?: { user_id_post_map?: Record<string, string | number> } };
}

/** Posts through the bot to a user, and through a channel's incoming webhook to that channel. */
export function createSend(settings: Settings): MessageSendAdapter<unknown, string> {
  return {
    ...publishing(settings.publishMedia),
    deadlineMs: DEADLINE_MS,
    async send({ message, prepared, signal, sendId }, { payload }): Promise<PlatformMessage> {
      const { id } = message.target;
      const isChannel = id.startsWith(CHANNEL);
      const endpoint = isChannel ? settings.channels.get(id) : settings.bot;
      if (!endpoint) {
        const option = isChannel ? `an entry in channels for ${id}` : "botUrl";
        throw new DeliveryError(`Sending there needs ${option}`, { kind: "permission" });
      }
      const post = {
        text: payload.text || undefined,
        file_url: prepared,
        user_ids: isChannel ? undefined : [Number(id)],
        attachments: payload.buttons && [attachmentOf(payload.buttons, sendId)],
      };
      const body = new URLSearchParams({ payload: JSON.stringify(post) });
      const answer = await requestJson<Answer | undefined>(endpoint.url, { signal, body });
      if (answer?.error) throw refusal(answer.error, isChannel ? "conversation" : "account");
      if (!answer?.success) throw new Error("Synology Chat did not say whether it took the post");
      return receiptOf(answer, id);
    },
  };
}

/** A post can fail for its one recipient inside a success. */
function receiptOf({ data }: Answer, userId: string): PlatformMessage {
  const postId = data?.succ?.user_id_post_map?.[userId];
  if (postId) return { platformMessageId: String(postId) };
  if (Object.keys(data?.fail ?? {}).length === 0) return {};
  const reason = JSON.stringify(data?.fail);
  throw new DeliveryError(`Synology Chat did not reach the user: ${reason}`, {
    kind: "permission",
  });
}

/** Chat's buttons cannot open an address, so those that should are links above the rest. */
function attachmentOf(buttons: RenderedButton[], callbackId: string): object {
  return {
    callback_id: callbackId,
    text: buttons.flatMap(({ label, url }) => (url ? link(label, url) : [])).join("\n"),
    actions: buttons
      .filter(({ token }) => token)
      .map(({ label, token, style }) => ({
        type: "button",
        name: "action",
        value: token,
        text: label,
        style: style ? COLOURS[style] : "grey",
      })),
  };
}
