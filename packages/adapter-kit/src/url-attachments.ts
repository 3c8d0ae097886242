import { type ChannelMessageAdapter, downloadUrl, MAX_FILE_BYTES } from "sendwell/channel-outbound";

/** An adapter's `download`, where an attachment's id is a URL that an event named and that needs no login. */
export function downloadingUrls(allowPrivateUrls = false): ChannelMessageAdapter["download"] {
  return async ({ signal }, url) =>
    (await downloadUrl(url, { maxBytes: MAX_FILE_BYTES, allowPrivateUrls, signal })).data;
}
