import type { IncomingHttpHeaders } from "node:http";
import { safeEqual } from "sendwell/channel-inbound";

// Any port, because an SSH tunnel may arrive from another one.
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/;

/** The page may load only its own files, cannot be framed, and cannot turn a string into markup. */
export const SAFETY_HEADERS = {
  "content-security-policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "referrer-policy": "same-origin",
  "cache-control": "no-store",
};

/** Keeps out other sites' pages, also one whose name has been pointed at loopback. */
export function isLocal({ host = "", origin }: IncomingHttpHeaders): boolean {
  return LOOPBACK_HOST.test(host) && (origin === undefined || origin === `http://${host}`);
}

export function hasToken({ authorization = "" }: IncomingHttpHeaders, token: string): boolean {
  return safeEqual(authorization, `Bearer ${token}`);
}
