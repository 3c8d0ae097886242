import { type ChannelMessageAdapter, downloadUrl } from "sendwell/channel-outbound";

const MAX_FILE_BYTES = 100 * 1024 * 1024;

/** An adapter's `download`, where an attachment's id is a URL that an event named and that needs no login. */
export function downloadingUrls(allowPrivateUrls = false): ChannelMessageAdapter["download"] {
  return async ({ signal }, url) =>
    (await downloadUrl(url, { maxBytes: MAX_FILE_BYTES, allowPrivateUrls, signal })).data;
}
