import { HttpError } from "@sendwell/adapter-kit";
import type { FailureVerdict } from "sendwell/channel-outbound";

/** The errors whose HTTP status misleads, by their id. */
const VERDICTS: ReadonlyMap<string, FailureVerdict> = new Map([
  // The key has made a post, which someone has deleted since.
  ["api.post.deduplicate_create_post.failed_to_get", { kind: "conflict" }],
  ["api.post.create_post.can_not_post_to_deleted.error", { kind: "permission" }],
  ["api.post.update_post.permissions_time_limit.app_error", { kind: "permission" }],
  ["api.post.create_post.channel_root_id.app_error", { kind: "invalid_payload" }],
  [
    "api.post.create_post.root_id.app_error",
    { kind: "not_found", message: "threadId must be a thread's first post, and not be deleted." },
  ],
]);

/** What Mattermost's answer adds to its status, which the core reads. */
export function classifyError(error: unknown): FailureVerdict | undefined {
  if (!(error instanceof HttpError)) return undefined;
  return VERDICTS.get((error.body as { id?: string } | undefined)?.id ?? "");
}
