import { path, requestJson } from "@sendwell/adapter-kit";
import type { MessageSendAdapter } from "sendwell";

/**
 * Each function makes one visible call, and never retries. On failure, just throw: Sendwell reads
 * network errors, HTTP statuses and Retry-After. If your platform hides errors in a 200, throw a
 * `DeliveryError` from `sendwell/channel-outbound` with their kind.
 */
export function createSend(apiRoot: string, bearer: string): MessageSendAdapter {
  // `path` escapes each id.
  const messagesOf = (room: string): string => apiRoot + path`/rooms/${room}/messages`;

  return {
    async send({ message, idempotencyKey, signal }, { payload }) {
      // The key is the same on every attempt, also after a crash.
      const json = { text: payload.text, key: idempotencyKey };
      const url = messagesOf(message.target.id);
      const { id } = await requestJson<{ id: string }>(url, { bearer, json, signal });
      return { platformMessageId: id };
    },

    // These two are optional, and must be safe to repeat.
    async edit({ message, signal }, { subject, payload }) {
      const url = messagesOf(message.target.id) + path`/${subject.platformMessageId}`;
      await requestJson(url, { method: "PUT", bearer, json: { text: payload.text }, signal });
    },

    async delete({ message, signal }, { subject }) {
      const url = messagesOf(message.target.id) + path`/${subject.platformMessageId}`;
      await requestJson(url, { method: "DELETE", bearer, signal });
    },
  };
}
