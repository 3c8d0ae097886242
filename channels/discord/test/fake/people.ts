import type { HeldMessage } from "@sendwell/testing";
import type { Gateway } from "./gateway.ts";
import { USERS } from "./protocol.ts";
import type { Channel, World } from "./world.ts";

const INTENTS = {
  guild: { messages: 1 << 9, reactions: 1 << 10 },
  direct: { messages: 1 << 12, reactions: 1 << 13 },
};

/** What people do, as the gateway reports it. */
export function createPeople(world: World, gateway: Gateway) {
  /** By id. `answer` is the bot's response. */
  const interactions = new Map<string, { token: string; at: number; answer?: object }>();
  const intentsOf = ({ kind }: Channel) => INTENTS[kind === "direct" ? kind : "guild"];

  function announce(message: HeldMessage, type = "MESSAGE_CREATE") {
    const channel = world.channelOf(message);
    const data = { ...world.messageJson(message), guild_id: world.guildIdOf(channel) };
    gateway.dispatch(type, data, intentsOf(channel).messages);
  }

  function interact(channel: Channel, details: object) {
    const [id, user, guild_id] = [world.newId(), world.userIn(channel), world.guildIdOf(channel)];
    const interaction = { token: `interaction-token-${id}`, at: world.platform.clock.now() };
    interactions.set(id, interaction);
    gateway.dispatch("INTERACTION_CREATE", {
      id,
      token: interaction.token,
      channel: world.channelJson(channel),
      ...(guild_id ? { guild_id, member: { user } } : { user }),
      ...details,
    });
    return interactions.get(id);
  }

  return {
    interactions,
    announce,
    deliver(message: HeldMessage, { conversation, addressed }) {
      const mention = addressed && conversation.kind !== "direct" ? `<@${USERS.self.id}> ` : "";
      message.raw = { content: mention + message.text };
      announce(message);
    },
    click: (message: HeldMessage, button) =>
      interact(world.channelOf(message), {
        type: 3,
        message: world.messageJson(message),
        data: { component_type: 2, custom_id: button.data },
      }),
    command: (channelId: string, name: string, value: string) =>
      interact(world.channel(channelId), {
        type: 2,
        data: { type: 1, name, options: [{ type: 3, name: "text", value }] },
      }),
    react(message: HeldMessage, name: string, remove = false) {
      const channel = world.channelOf(message);
      const data = {
        user_id: world.userIn(channel).id,
        channel_id: channel.id,
        guild_id: world.guildIdOf(channel),
        message_id: message.id,
        emoji: { id: null, name },
      };
      const type = remove ? "MESSAGE_REACTION_REMOVE" : "MESSAGE_REACTION_ADD";
      gateway.dispatch(type, data, intentsOf(channel).reactions);
    },
  };
}
