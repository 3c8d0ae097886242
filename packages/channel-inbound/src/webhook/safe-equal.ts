const { hash, timingSafeEqual } = process.getBuiltinModule("node:crypto");

/** Compares a signature or a secret in constant time. A missing or empty one equals nothing. */
export function safeEqual(given: string | null | undefined, expected: string): boolean {
  if (!given || !expected) return false;
  return timingSafeEqual(hash("sha256", given, "buffer"), hash("sha256", expected, "buffer"));
}
