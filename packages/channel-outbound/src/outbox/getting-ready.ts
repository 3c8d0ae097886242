import { applyBeforeSend } from "../compose/before-send.ts";
import { type CheckedPayload, isStaySilent } from "../compose/payloads.ts";
import { requireCapability } from "../compose/target.ts";
import type { AdmissionHost } from "./admission.ts";
import type { Content, LoadedMedia, Submission, Terms } from "./submission.ts";

// The slow steps that a message may need before it can be stored.

/** Passes the payloads through the hook, and then loads their files. */
export async function getReady(
  host: AdmissionHost,
  submission: Submission,
  terms: Terms,
  content: Content,
): Promise<Content> {
  const { sender, target, options } = submission;
  const { beforeSend } = host;
  let { payloads } = content;
  if (beforeSend && !payloads.every(isStaySilent)) {
    requireCapability(sender.adapter, "messageSendingHooks");
    const about = {
      ...sender.account.names,
      target,
      relation: terms.relation,
      origin: options.origin,
    };
    payloads = await applyBeforeSend(host.runtime, beforeSend, about, payloads);
  }
  return { ...content, ...(await withMedia(host, submission, payloads)) };
}

export async function withMedia(
  host: AdmissionHost,
  { sender, options }: Submission,
  payloads: CheckedPayload[],
): Promise<Content> {
  const { allowPrivateUrls, runtime } = host;
  if (payloads.every(({ media }) => media.length === 0)) return { payloads };
  requireCapability(sender.adapter, "media");
  // Loaded on first use, which keeps node:https and the MIME table out of a cold start.
  const { loadMedia } = await import("../compose/media.ts");
  const signal = AbortSignal.any([runtime.halted, options.signal ?? runtime.halted]);
  const media: LoadedMedia = { files: [], blobs: [] };
  for (const payload of payloads) {
    const files = [];
    for (const file of payload.media) {
      files.push(await loadMedia(file, sender.adapter, { allowPrivateUrls, signal }, media.blobs));
    }
    media.files.push(files);
  }
  return { payloads, media };
}
