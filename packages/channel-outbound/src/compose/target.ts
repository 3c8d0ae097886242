import { type ChannelMessageAdapter, type MessageTarget, SendwellError } from "@sendwell/core";
import type { MessageAddress } from "./request.ts";

const MAX_ID_LENGTH = 1024;

/** A platform id as people give it: a string with stray spaces, or a number. */
export function platformId(name: string, value: unknown): string {
  if (typeof value === "number" && !Number.isSafeInteger(value)) {
    throw invalid(`${name} is a number that cannot be held exactly. Pass it as a string.`);
  }
  const isId = typeof value === "string" || typeof value === "number" || typeof value === "bigint";
  const id = isId ? String(value).trim() : "";
  if (id === "") throw invalid(`${name} is empty. Give the platform's id.`);
  if (id.length > MAX_ID_LENGTH || /[\p{Cc}\p{Cs}]/u.test(id)) {
    throw invalid(
      `${name} is not an id: it is too long, or holds a line break or control character.`,
    );
  }
  return id;
}

export function resolveTarget(
  adapter: ChannelMessageAdapter,
  address: Pick<MessageAddress, "to" | "threadId">,
): MessageTarget {
  const { to } = address;
  const known = typeof to === "object" && to !== null ? to : undefined;
  const id = platformId("to", known ? known.id : to);
  const thread = address.threadId ?? known?.threadId ?? undefined;
  const threadId = thread === undefined ? undefined : platformId("threadId", thread);
  if (threadId !== undefined) requireCapability(adapter, "thread");
  if (known) return { ...known, id, threadId };
  try {
    return adapter.resolveTarget?.(id, threadId) ?? { kind: "direct", id, threadId };
  } catch (error) {
    throw invalid((error as Error).message);
  }
}

/** Whether what the platform has only in `kinds` of conversation, or in all without any, is had here. */
export function isOfferedIn(
  kinds: readonly MessageTarget["kind"][] | undefined,
  target: MessageTarget,
): boolean {
  return kinds?.includes(target.kind) ?? true;
}

export function requireCapability(
  adapter: ChannelMessageAdapter,
  flag: keyof ChannelMessageAdapter["capabilities"],
): void {
  if (adapter.capabilities[flag]) return;
  throw new SendwellError(
    "unsupported",
    `This message needs the "${flag}" capability, which the channel "${adapter.id}" lacks.`,
  );
}

function invalid(message: string): SendwellError {
  return new SendwellError("invalid_target", message);
}
