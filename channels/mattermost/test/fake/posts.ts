import { type FakePlatform, type HeldMessage, KeyWindow } from "@sendwell/testing";
import { readPost } from "./content.ts";
import { demand, permit, USERS } from "./protocol.ts";
import type { Site } from "./site.ts";

const KEY_WINDOW_MS = 30_000;
const OK = { status: "OK" };

/** The calls that make, change and list posts. */
export class Posts {
  /** How long a post stays out of history, as on a database replica that is behind. */
  replicaLagMs = 0;
  /** The admin's limit on editing. */
  editLimitMs = Number.POSITIVE_INFINITY;
  readonly #platform: FakePlatform;
  readonly #site: Site;
  #keys: KeyWindow<HeldMessage>;

  constructor(platform: FakePlatform, site: Site) {
    this.#platform = platform;
    this.#site = site;
    this.forgetKeys();
  }

  /** As a restart of the server does. */
  forgetKeys() {
    this.#keys = new KeyWindow(this.#platform.clock, KEY_WINDOW_MS);
  }

  create(body, silent: boolean) {
    const { id } = this.#site.channel(body.channel_id);
    return this.#visible("send", id, 201, () => {
      const held = this.#keys.once(body.pending_post_id, () => this.#save(body, silent));
      demand(!held.deleted, 500, "api.post.deduplicate_create_post.failed_to_get");
      return this.#site.toJson(held);
    });
  }

  get(id: string) {
    const held = this.#platform.ledger.find(id);
    demand(held, 404, "app.post.get.app_error");
    return this.#site.toJson(held);
  }

  patch(id: string, changes) {
    const held = this.#own(id);
    return this.#visible("edit", held.conversationId, 200, () => {
      const isRecent = this.#platform.clock.now() - held.at <= this.editLimitMs;
      demand(isRecent, 400, "api.post.update_post.permissions_time_limit.app_error");
      const { message = held.raw.message, props = held.hidden } = changes;
      const raw = { ...held.raw, message };
      this.#platform.ledger.edit(held, { ...readPost({ message, props }), raw });
      this.#site.announce(held, "post_edited");
      return this.#site.toJson(held);
    });
  }

  delete(id: string) {
    const held = this.#own(id);
    return this.#visible("delete", held.conversationId, 200, () => {
      this.#platform.ledger.delete(held);
      this.#site.announce(held, "post_deleted");
      return OK;
    });
  }

  react({ user_id, post_id, emoji_name }, remove: boolean) {
    const held = this.#platform.ledger.find(post_id);
    permit(held && user_id === USERS.self.id);
    demand(/^[\w+-]+$/.test(emoji_name), 400, "api.reaction.save_reaction.invalid.app_error");
    return this.#visible("react", held.conversationId, 200, () => {
      this.#platform.ledger.react(held, emoji_name, remove);
      return OK;
    });
  }

  list(channelId: string, { before, per_page = 60 }) {
    const { ledger, clock } = this.#platform;
    const all = ledger.history(this.#site.channel(channelId).id);
    const until = before ? Math.ceil(all.find(({ id }) => id === before).at) : Infinity;
    const page = all
      .filter(({ at, deleted }) => !deleted && Math.ceil(at) < until)
      .filter(({ at }) => this.replicaLagMs === 0 || clock.now() - at >= this.replicaLagMs)
      .slice(-Math.min(Number(per_page), 200))
      .reverse();
    const posts = Object.fromEntries(page.map((held) => [held.id, this.#site.toJson(held)]));
    return { order: page.map(({ id }) => id), posts };
  }

  #save({ channel_id: conversationId, root_id, message, props, file_ids = [] }, silent: boolean) {
    const { ledger } = this.#platform;
    if (root_id) {
      const root = ledger.find(root_id);
      demand(root && !root.threadId, 400, "api.post.create_post.root_id.app_error");
      const isHere = root.conversationId === conversationId;
      demand(isHere, 400, "api.post.create_post.channel_root_id.app_error");
    }
    demand(file_ids.length <= 5, 400, "model.post.is_valid.file_ids.app_error");
    const content = readPost({ message, props });
    // A file that cannot be attached is left out, without an error.
    const files = file_ids
      .map((id) => this.#site.files.get(id))
      .filter((file) => file?.channelId === conversationId && !file.isAttached);
    for (const file of files) file.isAttached = true;
    const held = ledger.add({
      ...content,
      conversationId,
      silent,
      threadId: root_id || undefined,
      media: files.length > 0 ? files : undefined,
      raw: { message, file_ids },
    });
    this.#site.announce(held);
    return held;
  }

  /** The server does not tell a missing post from a forbidden one. */
  #own(id: string) {
    const held = this.#platform.ledger.find(id);
    permit(held?.from === "self");
    return held;
  }

  #visible(operation, conversationId: string, status: number, work: () => object) {
    const answer = () => Response.json(work(), { status });
    return this.#platform.visible({ operation, conversationId }, answer);
  }
}
