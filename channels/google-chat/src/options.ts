import type { PublishMedia } from "@sendwell/adapter-kit";
import {
  checkOptionNames,
  type MessageTarget,
  type OptionNames,
  requiredOption,
  SendwellError,
  urlOption,
} from "sendwell/channel-outbound";
import { readServiceAccount, type ServiceAccount, type ServiceAccountKey } from "./credentials.ts";

/** Options of `googleChat`. */
export interface GoogleChatOptions {
  /** A service account's JSON key, as text or parsed. Whoever has it can act as the app. */
  credentials: string | ServiceAccountKey;
  /** The number of the app's Google Cloud project. Requests must be signed for it. */
  projectNumber: string | number;
  /**
   * The public address of `/google-chat/<accountId>`. Give it where that is the audience of Google's
   * tokens: for "HTTP endpoint URL", a Workspace add-on, or Pub/Sub. Default: the project number is.
   */
  endpointUrl?: string;
  /** For events that Pub/Sub pushes: the email of the subscription's service account. It can speak as anyone. */
  pushServiceAccount?: string;
  /** Puts bytes at an HTTPS address, where anyone who has it can read them. Default: only URLs are taken. */
  publishMedia?: PublishMedia;
  /** The Chat API server, which is given access tokens. Default: `https://chat.googleapis.com`. */
  apiRoot?: string;
  /** Where access tokens are issued. Default: `https://oauth2.googleapis.com/token`. */
  tokenUrl?: string;
  /** The key set that requests are checked against. Its owner can speak as anyone. Default: Google's. */
  keysUrl?: string;
  /** Tells several apps apart in `send` and in webhook paths. Default: `default`. */
  accountId?: string;
}

/** The options, checked and with their defaults. */
export interface Settings extends Omit<GoogleChatOptions, "credentials"> {
  serviceAccount: ServiceAccount;
  projectNumber: string;
  apiRoot: string;
  tokenUrl: string;
}

const NAMES: OptionNames<GoogleChatOptions> = {
  credentials: true,
  projectNumber: true,
  endpointUrl: true,
  pushServiceAccount: true,
  publishMedia: true,
  apiRoot: true,
  tokenUrl: true,
  keysUrl: true,
  accountId: true,
};

/** Checks the options and fills in their defaults. */
export function readOptions(options: GoogleChatOptions): Settings {
  checkOptionNames("googleChat", options, NAMES);
  const serviceAccount = readServiceAccount(options?.credentials);
  const { apiRoot, tokenUrl, keysUrl, publishMedia, accountId } = options;
  const fix = "It is on the project's dashboard in the Google Cloud console.";
  const projectNumber = requiredOption("googleChat: projectNumber", options.projectNumber, fix);
  if (!/^\d+$/.test(projectNumber)) {
    throw invalid(`projectNumber must be the project's number, not its id. ${fix}`);
  }
  const endpointUrl = options.endpointUrl?.trim() || undefined;
  // Only checked: an audience is compared as it was typed, trailing slash and all.
  if (endpointUrl) urlOption("googleChat: endpointUrl", endpointUrl);
  const pushServiceAccount = options.pushServiceAccount?.trim() || undefined;
  if (pushServiceAccount && !endpointUrl) {
    throw invalid("pushServiceAccount needs endpointUrl. Give the subscription's push endpoint.");
  }
  return {
    serviceAccount,
    projectNumber,
    endpointUrl,
    pushServiceAccount,
    apiRoot: urlOption("googleChat: apiRoot", apiRoot ?? "https://chat.googleapis.com"),
    tokenUrl: urlOption("googleChat: tokenUrl", tokenUrl ?? "https://oauth2.googleapis.com/token"),
    keysUrl: keysUrl && urlOption("googleChat: keysUrl", keysUrl),
    publishMedia,
    accountId,
  };
}

/** Reads `to` and `threadId`. An id does not say whether its space is a direct chat. */
export function resolveTarget(to: string, threadId: string | undefined): MessageTarget {
  const id = spaceName(to);
  if (threadId?.startsWith("spaces/") && !threadId.startsWith(`${id}/threads/`)) {
    throw new SendwellError("invalid_target", `"${threadId}" is not a thread of ${id}.`);
  }
  return { kind: threadId ? "thread" : "group", id, threadId };
}

function spaceName(to: string): string {
  const id = /^(?:spaces\/)?([\w-]+)$/.exec(to)?.[1];
  if (id) return `spaces/${id}`;
  throw new SendwellError(
    "invalid_target",
    `"${to}" is no Google Chat space. Give its name, such as spaces/AAAAbc12.`,
  );
}

function invalid(problem: string): SendwellError {
  return new SendwellError("invalid_option", `googleChat: ${problem}`);
}
