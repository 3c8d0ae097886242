import type { Clock } from "./clock.ts";

// An import would also load every part of the module that is lazy, such as Web Crypto.
const { hash, randomBytes } = process.getBuiltinModule("node:crypto");

const MAX_COUNTER = 36 ** 4;

/** Sorts after every id made before `time`, and before the rest. */
export function idAt(time: number): string {
  return Math.max(0, Math.floor(time)).toString(36).padStart(9, "0");
}

/** When an id was made. */
export function timeOf(id: string): number {
  return Number.parseInt(id.slice(0, idAt(0).length), 36);
}

/** Makes globally unique ids that rise with time, so that inserts touch one index page. */
export function createIdSource(clock: Clock): () => string {
  const source = randomBytes(8).readBigUInt64BE().toString(36).padStart(13, "0");
  let time = -1;
  let prefix = "";
  let counter = 0;
  return () => {
    const now = clock.now();
    if (now > time || ++counter === MAX_COUNTER) {
      time = Math.max(now, time + 1);
      prefix = idAt(time);
      counter = 0;
    }
    return prefix + counter.toString(36).padStart(4, "0") + source;
  };
}

/** A short digest, for comparing content without keeping it. */
export function digest(content: string | Uint8Array): string {
  return hash("sha256", content, "base64url").slice(0, 22);
}

/** A UUID that is always the same for one name. */
export function uuidOf(name: string): string {
  const hex = hash("sha256", name, "hex");
  const groups = [
    hex.slice(0, 8),
    hex.slice(8, 12),
    `4${hex.slice(13, 16)}`,
    `8${hex.slice(17, 20)}`,
  ];
  return [...groups, hex.slice(20, 32)].join("-");
}
