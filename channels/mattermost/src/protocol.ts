// The fields that this channel reads of what Mattermost sends.

export interface User {
  id: string;
  username: string;
  first_name?: string;
  last_name?: string;
  is_bot?: boolean;
}

export interface Channel {
  id: string;
  /** Direct, group message, open or private. */
  type: "D" | "G" | "O" | "P";
  team_id: string;
  display_name: string;
  last_post_at: number;
}

export interface FileInfo {
  id: string;
  name?: string;
  mime_type?: string;
  size?: number;
}

export interface Post {
  id: string;
  channel_id: string;
  user_id: string;
  /** Empty outside a thread. */
  root_id: string;
  create_at: number;
  message: string;
  type: string;
  props?: Record<string, unknown> | null;
  file_ids?: string[] | null;
  metadata?: { files?: FileInfo[] };
}

/** `order` is newest first. `posts` also holds other posts of the same threads. */
export interface PostList {
  order: string[];
  posts: Record<string, Post>;
}

export interface Reaction {
  user_id: string;
  post_id: string;
  emoji_name: string;
  create_at: number;
}

/** A WebSocket event. A post or a reaction in it is JSON once more. */
export interface Frame {
  event?: string;
  data: { post: string; reaction: string };
  broadcast: { channel_id: string };
}

/** The form that the server posts to a slash command's address. */
export interface Command {
  token: string;
  /** With its slash. */
  command: string;
  text: string;
  user_id: string;
  channel_id: string;
  trigger_id: string;
  response_url: string;
}

/** What the server posts to a button's address. */
export interface Click {
  user_id: string;
  channel_id: string;
  post_id: string;
  trigger_id: string;
  context: { token: string; root_id: string; signature: string };
}
