import { attachmentKind } from "@sendwell/adapter-kit";
import {
  type APIApplicationCommandInteractionDataOption,
  type APIInteraction,
  type APIMessage,
  type APIUser,
  ApplicationCommandType,
  type GatewayMessageReactionRemoveDispatchData,
  InteractionType,
  MessageType,
} from "discord-api-types/v10";
import type { InboundMessageEvent, MessageContent, MessageSender } from "sendwell/channel-outbound";
import { attachmentIdOf } from "./download.ts";
import { timeOf } from "./snowflake.ts";

/** An event before it is known which conversation its channel is. */
export interface Happening extends Omit<InboundMessageEvent, "type" | "message"> {
  channelId: string;
  guildId: string | undefined;
  message: Omit<MessageContent, "target"> & { sender: MessageSender };
}

/** What a person or another bot wrote. Joins, pins and our own messages give nothing. */
export function fromMessage(
  message: APIMessage,
  guildId: string | undefined,
  { id: selfId, roleId }: { id: string; roleId: string | undefined },
): Happening | undefined {
  const { id, author, type, attachments, referenced_message: quoted } = message;
  const isWritten = type === MessageType.Default || type === MessageType.Reply;
  const content = message.content || message.message_snapshots?.[0]?.message.content || "";
  if (!isWritten || author.id === selfId || (content === "" && attachments.length === 0)) {
    return undefined;
  }
  const replyToId = type === MessageType.Reply ? message.message_reference?.message_id : undefined;
  const isNamed =
    message.mentions.some((user) => user.id === selfId) ||
    message.mention_roles.some((role) => role === roleId);
  const leadingMention = new RegExp(`^<@(?:!?${selfId}|&${roleId ?? selfId})>[\\s,:]*`);
  return {
    channelId: message.channel_id,
    guildId,
    addressed: isNamed || quoted?.author.id === selfId,
    message: {
      id,
      sender: { ...senderOf(author), isBot: Boolean(author.bot || message.webhook_id) },
      body: { text: content.replace(leadingMention, "") },
      attachments: attachments.map((file) => ({
        kind: file.waveform ? "voice" : attachmentKind(file.content_type),
        id: attachmentIdOf(message, file),
        filename: file.filename,
        mimeType: file.content_type,
        size: file.size,
      })),
      relation: replyToId ? { kind: "reply", replyToId } : undefined,
      timestamp: timeOf(id),
      raw: message,
    },
  };
}

/** A slash command or a click. */
export function fromInteraction(interaction: APIInteraction): Happening | undefined {
  // The token would let whoever reads the store answer as the bot.
  const { token: _token, ...raw } = interaction;
  const user = interaction.member?.user ?? interaction.user;
  const { id, channel, guild_id: guildId } = interaction;
  if (!user || !channel) return undefined;
  const message = { id, sender: senderOf(user), timestamp: timeOf(id), raw };
  const place = { channelId: channel.id, guildId, addressed: true };

  if (interaction.type === InteractionType.MessageComponent) {
    const click = { token: interaction.data.custom_id, messageId: interaction.message.id };
    return { ...place, message, click };
  }
  if (interaction.type !== InteractionType.ApplicationCommand) return undefined;
  const { data } = interaction;
  if (data.type !== ApplicationCommandType.ChatInput) return undefined;
  const command = { name: data.name, args: wordsOf(data.options).join(" ") };
  const text = `/${command.name} ${command.args}`.trim();
  return { ...place, message: { ...message, command, body: { text } } };
}

/** A reaction has no id, so it is named by its place in the gateway's session. */
export function fromReaction(
  reaction: GatewayMessageReactionRemoveDispatchData & { member?: { user: APIUser } },
  facts: { id: string; removed: boolean; selfId: string },
): Happening | undefined {
  const { user_id: userId, message_id: messageId, emoji, member } = reaction;
  if (userId === facts.selfId) return undefined;
  return {
    channelId: reaction.channel_id,
    guildId: reaction.guild_id,
    message: {
      id: facts.id,
      sender: member ? senderOf(member.user) : { id: userId },
      reaction: {
        emoji: emoji.id ? `<:${emoji.name ?? "_"}:${emoji.id}>` : (emoji.name ?? ""),
        messageId,
        removed: facts.removed,
      },
      raw: reaction,
    },
  };
}

function senderOf({ id, username, global_name: name, bot }: APIUser): MessageSender {
  // A webhook chooses its own name, which is therefore no handle. Those of bots are not unique.
  return { id, name: name ?? username, username: bot ? undefined : username, isBot: bot === true };
}

function wordsOf(options: APIApplicationCommandInteractionDataOption[] = []): string[] {
  return options.flatMap((option) =>
    "value" in option ? [String(option.value)] : [option.name, ...wordsOf(option.options)],
  );
}
