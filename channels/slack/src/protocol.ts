// The fields that this channel reads of what Slack sends.

export interface SlackFile {
  id: string;
  name?: string;
  mimetype?: string;
  size?: number;
  subtype?: string;
}

/** A message, in an event or in history. */
export interface SlackMessage {
  ts: string;
  thread_ts?: string;
  /** On a thread's parent. */
  latest_reply?: string;
  reply_users?: string[];
  subtype?: string;
  user?: string;
  user_team?: string;
  team?: string;
  bot_id?: string;
  text?: string;
  files?: SlackFile[];
  edited?: object;
  metadata?: { event_type?: string; event_payload?: Record<string, unknown> };
}

interface MessageEvent extends SlackMessage {
  type: "message" | "app_mention";
  channel: string;
}

export interface ReactionEvent {
  type: "reaction_added" | "reaction_removed";
  user: string;
  reaction: string;
  item: { channel?: string; ts?: string };
  event_ts: string;
}

interface EventCallback {
  type: "event_callback";
  event: MessageEvent | ReactionEvent;
}

export interface BlockActions {
  type: "block_actions";
  user: { id: string; team_id?: string };
  channel?: { id: string };
  message?: SlackMessage;
  actions: { value?: string; action_ts: string }[];
}

export interface SlashCommand {
  type?: undefined;
  command?: string;
  text: string;
  channel_id: string;
  user_id: string;
  trigger_id: string;
}

/** A webhook's body, or the payload of a socket's envelope. */
export type Payload =
  EventCallback | BlockActions | SlashCommand | { type: "url_verification"; challenge: string };
