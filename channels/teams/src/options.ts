import { type PublishMedia, path } from "@sendwell/adapter-kit";
import {
  checkOptionNames,
  type OptionNames,
  requiredOption,
  SendwellError,
  urlOption,
} from "sendwell/channel-outbound";
import { isGuid } from "./target.ts";

/** Options of `teams`. */
export interface TeamsOptions {
  /** The Azure Bot's Microsoft App ID. Requests must be signed for it. */
  appId: string;
  /** The value of one of that app's client secrets. Whoever has it can act as the bot. */
  appPassword: string;
  /** The app's tenant. A single-tenant bot needs it, as does sending to a user's id. Default: multi-tenant. */
  tenantId?: string;
  /** Puts bytes at an HTTPS address, where anyone who has it can read them. Default: only small images are taken as bytes. */
  publishMedia?: PublishMedia;
  /**
   * The service URL for conversations that have not named their own. Its server is trusted with
   * access tokens. Default: `https://smba.trafficmanager.net/teams`.
   */
  apiRoot?: string;
  /** Where access tokens are issued. It is given `appPassword`. Default: the tenant's, at `login.microsoftonline.com`. */
  tokenUrl?: string;
  /** The key set that requests are checked against. Its owner can speak as anyone. Default: the Bot Framework's. */
  keysUrl?: string;
  /** Tells several bots apart in `send` and in webhook paths. Default: `default`. */
  accountId?: string;
}

/** The options, checked and with their defaults. */
export interface Settings extends TeamsOptions {
  apiRoot: string;
  tokenUrl: string;
  keysUrl: string;
}

const API_ROOT = "https://smba.trafficmanager.net/teams";
const KEYS_URL = "https://login.botframework.com/v1/.well-known/keys";
const IN_THE_PORTAL = "Copy it from the Azure Bot's Configuration page.";
const SECRET_FIX = "Give the Value of a client secret, from the app's Certificates & secrets page.";

const NAMES: OptionNames<TeamsOptions> = {
  appId: true,
  appPassword: true,
  tenantId: true,
  publishMedia: true,
  apiRoot: true,
  tokenUrl: true,
  keysUrl: true,
  accountId: true,
};

/** Checks the options and fills in their defaults. */
export function readOptions(options: TeamsOptions): Settings {
  checkOptionNames("teams", options, NAMES);
  const appId = guidOption("appId", options?.appId);
  const appPassword = requiredOption("teams: appPassword", options.appPassword, SECRET_FIX);
  if (isGuid(appPassword)) throw invalid(`appPassword is a secret's ID. ${SECRET_FIX}`);
  const tenantId = options.tenantId?.trim() ? guidOption("tenantId", options.tenantId) : undefined;
  const tenant = tenantId ?? "botframework.com";
  const tokenUrl = path`https://login.microsoftonline.com/${tenant}/oauth2/v2.0/token`;
  return {
    appId,
    appPassword,
    tenantId,
    apiRoot: urlOption("teams: apiRoot", options.apiRoot ?? API_ROOT),
    tokenUrl: urlOption("teams: tokenUrl", options.tokenUrl ?? tokenUrl),
    keysUrl: urlOption("teams: keysUrl", options.keysUrl ?? KEYS_URL),
    publishMedia: options.publishMedia,
    accountId: options.accountId,
  };
}

function guidOption(name: string, value: unknown): string {
  const id = requiredOption(`teams: ${name}`, value, IN_THE_PORTAL);
  // Tokens name it in lower case.
  if (isGuid(id)) return id.toLowerCase();
  throw invalid(`${name} must be a GUID. ${IN_THE_PORTAL}`);
}

function invalid(problem: string): SendwellError {
  return new SendwellError("invalid_option", `teams: ${problem}`);
}
