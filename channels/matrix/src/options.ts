import {
  checkOptionNames,
  type MessageTarget,
  type OptionNames,
  type RateLimit,
  requiredOption,
  SendwellError,
  urlOption,
} from "sendwell/channel-outbound";
import { asEventId } from "./protocol.ts";

/** Options of `matrix`. */
export interface MatrixOptions {
  /** The homeserver's client API, such as `https://matrix.example.org`. It is given the token. */
  apiRoot: string;
  /** From a login that no other client uses: the bot keeps that device's encryption keys. */
  accessToken: string;
  /** Tells several accounts apart in `send`. Default: `default`. */
  accountId?: string;
  /** Whose invitations to accept: user ids, server names, or `*` for anyone's. Default: the bot's own server. */
  acceptInvitesFrom?: readonly string[];
  /** The user ids of other bots. Those that send notices or run on Sendwell are known anyway. Default: none. */
  bots?: readonly string[];
  /** Replaces the pacing. Default: Synapse's, 10 events in 50 s. Give `[]` for an account that is exempt. */
  rateLimits?: readonly RateLimit[];
}

export interface Settings extends MatrixOptions {
  bots: readonly string[];
  rateLimits: readonly RateLimit[];
}

const RATE_LIMITS: readonly RateLimit[] = [{ scope: "account", count: 10, perMs: 50_000 }];
const USER_ID = /^@[^\s:]+:\S+$/;
const INVITER = /^(\*|@[^\s:]+:\S+|[^\s@/]+)$/;
// Since version 12, a room's id names no server.
const ROOM = /^(!\S+|#[^\s:]+:\S+)$/;

const NAMES: OptionNames<MatrixOptions> = {
  apiRoot: true,
  accessToken: true,
  accountId: true,
  acceptInvitesFrom: true,
  bots: true,
  rateLimits: true,
};

/** Checks the options and fills in their defaults. */
export function readOptions(options: MatrixOptions): Settings {
  checkOptionNames("matrix", options, NAMES);
  const fix = "Log in as the bot with POST /_matrix/client/v3/login, which answers with one.";
  const token = requiredOption("matrix: accessToken", options?.accessToken, fix);
  const accessToken = token.replace(/^Bearer\s+/i, "");
  if (!/^[!-~]+$/.test(accessToken)) throw invalid(`accessToken must be one ASCII word. ${fix}`);
  const inviters = "user ids, server names or *";
  return {
    accessToken,
    apiRoot: urlOption("matrix: apiRoot", options.apiRoot).replace(/\/_matrix(\/.*)?$/, ""),
    accountId: options.accountId,
    acceptInvitesFrom: readList("acceptInvitesFrom", options.acceptInvitesFrom, INVITER, inviters),
    bots: readList("bots", options.bots, USER_ID, "user ids, such as @bot:example.org") ?? [],
    rateLimits: options.rateLimits ?? RATE_LIMITS,
  };
}

function readList(name: string, list: unknown, shape: RegExp, what: string): string[] | undefined {
  if (list === undefined) return undefined;
  const entries = Array.isArray(list) ? list.map((entry) => String(entry).trim()) : undefined;
  if (entries?.every((entry) => shape.test(entry))) return entries;
  throw invalid(`${name} must be a list of ${what}.`);
}

function invalid(problem: string): SendwellError {
  return new SendwellError("invalid_option", `matrix: ${problem}`);
}

/** Reads `to` and `threadId`. */
export function resolveTarget(to: string, threadId: string | undefined): MessageTarget {
  if (!ROOM.test(to)) {
    throw new SendwellError(
      "invalid_target",
      `"${to}" is no Matrix room. Give its id (!…) or alias (#…:server). A direct chat is a room too.`,
    );
  }
  if (threadId === undefined) return { kind: "group", id: to };
  if (asEventId(threadId)) return { kind: "thread", id: to, threadId };
  throw new SendwellError("invalid_target", "threadId must be the id ($…) of its first event.");
}
