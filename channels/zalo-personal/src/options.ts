import {
  checkOptionNames,
  type MessageTarget,
  type OptionNames,
  requiredOption,
  SendwellError,
  urlOption,
} from "sendwell/channel-outbound";
import type { ThreadType } from "./library.ts";

const GROUP = "group:";
const FROM_QR_LOGIN = "Give what zca-js reported at the QR login, as this package's README shows.";

/** A Zalo Web session, as a QR login with zca-js reports it. Whoever has it can act as the person. */
export interface ZaloCredentials {
  /** The cookies, as a list or as a browser extension exports them. */
  cookie: readonly object[] | { cookies: readonly object[] };
  imei: string;
  userAgent: string;
}

/** Options of `zaloPersonal`. */
export interface ZaloPersonalOptions {
  credentials: ZaloCredentials;
  /** Lets a received file download from a private network. Default: no, since a sender names the address. */
  allowPrivateUrls?: boolean;
  /** The login server, which is given the session and names all others. Default: `https://wpa.chat.zalo.me`. */
  apiRoot?: string;
  /** Tells several accounts apart in `send`. Default: `default`. */
  accountId?: string;
}

/** The options, checked. */
export interface Settings extends ZaloPersonalOptions {
  credentials: ZaloCredentials & { cookie: { value?: string }[] };
}

const NAMES: OptionNames<ZaloPersonalOptions> = {
  credentials: true,
  allowPrivateUrls: true,
  apiRoot: true,
  accountId: true,
};

/** Checks the options. */
export function readOptions(options: ZaloPersonalOptions): Settings {
  checkOptionNames("zalo-personal", options, NAMES);
  const { cookie, imei, userAgent } = options?.credentials ?? {};
  const cookies = (cookie as { cookies?: unknown } | undefined)?.cookies ?? cookie;
  if (!Array.isArray(cookies) || cookies.length === 0) {
    throw new SendwellError(
      "invalid_option",
      `zalo-personal: credentials.cookie must be a list of cookies. ${FROM_QR_LOGIN}`,
    );
  }
  return {
    ...options,
    apiRoot: options.apiRoot && urlOption("zalo-personal: apiRoot", options.apiRoot),
    credentials: {
      // zca-js changes the cookies that it is given.
      cookie: cookies.map((one) => ({ ...one })),
      imei: requiredOption("zalo-personal: credentials.imei", imei, FROM_QR_LOGIN),
      userAgent: requiredOption("zalo-personal: credentials.userAgent", userAgent, FROM_QR_LOGIN),
    },
  };
}

/** Reads `to`. Nothing in an id tells a person from a group. */
export function resolveTarget(to: string): MessageTarget {
  const [, group, id] = /^(group:)?([1-9]\d*)$/.exec(to) ?? [];
  if (id) return targetOf(id, group !== undefined);
  throw new SendwellError(
    "invalid_target",
    `"${to}" is no Zalo chat. Give a user's id or group:<id> as a string, and not a phone number.`,
  );
}

/** The target for one of Zalo's threads. */
export function targetOf(threadId: string, isGroup: boolean): MessageTarget {
  return isGroup ? { kind: "group", id: GROUP + threadId } : { kind: "direct", id: threadId };
}

/** A target as zca-js takes it. */
export function threadOf({ id }: MessageTarget): [threadId: string, type: ThreadType] {
  return id.startsWith(GROUP) ? [id.slice(GROUP.length), 1] : [id, 0];
}
