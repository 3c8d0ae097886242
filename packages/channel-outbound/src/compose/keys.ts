import type {
  Button,
  Card,
  MediaInput,
  MessageAttachment,
  MessagePayload,
  Poll,
} from "@sendwell/core";
import { type KnownKeys, knownKeys } from "@sendwell/core/runtime";
import type { SendRequest, WaitOptions } from "./request.ts";

// What a caller may write. Anything else is refused, because ignoring it would lose what was meant.

export const PAYLOAD_KEYS: KnownKeys = knownKeys<MessagePayload>({
  text: true,
  format: true,
  media: true,
  poll: true,
  buttons: true,
  card: true,
  native: true,
  silent: true,
  replyTo: true,
  quote: true,
  allowMentions: true,
});

export const WAIT_KEYS: KnownKeys = knownKeys<WaitOptions>({ waitMs: true, signal: true });

export const REACTION_KEYS: KnownKeys = new Set([...WAIT_KEYS, "remove"]);

export const REQUEST_KEYS: KnownKeys = knownKeys<
  Omit<SendRequest, keyof MessagePayload | keyof WaitOptions>
>(
  {
    channel: true,
    accountId: true,
    to: true,
    threadId: true,
    payloads: true,
    idempotencyKey: true,
    relation: true,
    sendAt: true,
    expiresInMs: true,
    durability: true,
    onUnknown: true,
    atomicity: true,
    origin: true,
    metadata: true,
    transaction: true,
  },
  PAYLOAD_KEYS,
  WAIT_KEYS,
);

// With the rest of a received attachment, so that `{ ...attachment, data }` sends it on.
export const MEDIA_KEYS: KnownKeys = knownKeys<MediaInput & MessageAttachment>({
  data: true,
  path: true,
  url: true,
  kind: true,
  filename: true,
  mimeType: true,
  alt: true,
  durationMs: true,
  id: true,
  size: true,
});

export const POLL_KEYS: KnownKeys = knownKeys<Poll>({
  question: true,
  options: true,
  multiple: true,
});

export const BUTTON_KEYS: KnownKeys = knownKeys<Button>({
  label: true,
  id: true,
  value: true,
  url: true,
  style: true,
  once: true,
});

export const CARD_KEYS: KnownKeys = knownKeys<Card>({
  title: true,
  text: true,
  fields: true,
  imageUrl: true,
  buttons: true,
});

export const CARD_FIELD_KEYS: KnownKeys = knownKeys<NonNullable<Card["fields"]>[number]>({
  name: true,
  value: true,
});
