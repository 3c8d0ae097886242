const MAX_LENGTH = 1000;
const URL_USERINFO = /(\/\/)[^\s/@]+@/g;
const URL_QUERY = /(\/\/[^\s?]{1,2000})\?\S+/g;

/** Makes an error's text safe to store and show: no known secret, and no URL login or query. */
export function redact(text: string, secrets: Iterable<string | undefined>): string {
  let safe = text;
  for (const secret of secrets) {
    if (!secret) continue;
    safe = safe
      .replaceAll(secret, "[redacted]")
      .replaceAll(encodeURIComponent(secret), "[redacted]");
  }
  // The login goes first, because a cut could take off the `@` by which it is known.
  return safe
    .replace(URL_USERINFO, "$1[redacted]@")
    .slice(0, MAX_LENGTH)
    .replace(URL_QUERY, "$1?[redacted]");
}
