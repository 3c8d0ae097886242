import type { PublishMedia } from "@sendwell/adapter-kit";
import {
  checkOptionNames,
  type MessageTarget,
  type OptionNames,
  requiredOption,
  SendwellError,
  urlOption,
} from "sendwell/channel-outbound";

const MIN_SECRET_BYTES = 40;
const MAX_SECRET_BYTES = 128;
const AS_INSTALLED = "Give the one that you passed to `occ talk:bot:install`.";

/** A Nextcloud user through whom the bot reads. Nothing is posted or marked as read in their name. */
export interface NextcloudLogin {
  user: string;
  /** From Personal settings, Security. Whoever has it can act as that user. */
  appPassword: string;
}

/** Options of `nextcloudTalk`. */
export interface NextcloudTalkOptions {
  /** The address of your Nextcloud, such as `https://cloud.example.com`. It is given the login. */
  apiRoot: string;
  /** The secret that the bot was installed with. It signs sends and verifies webhooks. */
  secret: string;
  /** The name that the bot was installed with. People call it by writing `@` and this name. */
  botName: string;
  /**
   * A user who is in the bot's rooms. With one, a message in doubt is looked up, what was said during
   * downtime is answered, and files download. Default: none, so a reply in doubt may show twice.
   */
  login?: NextcloudLogin;
  /** Puts bytes at an address, which is sent as a link. Default: only URLs are taken. */
  publishMedia?: PublishMedia;
  /** Tells several accounts apart in `send` and in webhook paths. Default: `default`. */
  accountId?: string;
}

const NAMES: OptionNames<NextcloudTalkOptions> = {
  apiRoot: true,
  secret: true,
  botName: true,
  login: true,
  publishMedia: true,
  accountId: true,
};

/** Checks the options. */
export function readOptions(options: NextcloudTalkOptions): NextcloudTalkOptions {
  checkOptionNames("nextcloud-talk", options, NAMES);
  const secret = requiredOption("nextcloud-talk: secret", options?.secret, AS_INSTALLED);
  const size = Buffer.byteLength(secret);
  if (size < MIN_SECRET_BYTES || size > MAX_SECRET_BYTES) {
    throw new SendwellError(
      "invalid_option",
      `nextcloud-talk: secret must have 40 to 128 characters. ${AS_INSTALLED}`,
    );
  }
  const botName = requiredOption("nextcloud-talk: botName", options.botName, AS_INSTALLED);
  return {
    ...options,
    secret,
    botName: botName.replace(/^@/, ""),
    apiRoot: urlOption("nextcloud-talk: apiRoot", options.apiRoot).replace(/\/index\.php$/, ""),
    login: options.login && readLogin(options.login),
  };
}

function readLogin({ user, appPassword }: NextcloudLogin): NextcloudLogin {
  return {
    user: requiredOption(
      "nextcloud-talk: login.user",
      user,
      "Give the name that they log in with.",
    ),
    appPassword: requiredOption(
      "nextcloud-talk: login.appPassword",
      appPassword,
      "Create one under Personal settings, Security.",
    ),
  };
}

/** Reads `to` and `threadId`. A bot is never one of the two in a direct chat, so every room is a group. */
export function resolveTarget(to: string, threadId: string | undefined): MessageTarget {
  if (threadId !== undefined && !/^[1-9]\d*$/.test(threadId)) {
    throw new SendwellError(
      "invalid_target",
      `threadId "${threadId}" must be the number of the thread's first message.`,
    );
  }
  if (/^[a-z0-9]{4,30}$/.test(to)) return { kind: threadId ? "thread" : "group", id: to, threadId };
  throw new SendwellError(
    "invalid_target",
    `"${to}" is no Talk room. Give its token: what follows /call/ in the room's address.`,
  );
}
