import {
  type APIApplicationCommand,
  type APIInteraction,
  type APIInteractionResponse,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionResponseType,
  MessageFlags,
  Routes,
} from "discord-api-types/v10";
import type { CallContext, Client } from "./client.ts";
import { fromInteraction } from "./events.ts";
import type { DiscordCommand } from "./options.ts";

const ANSWER_DEADLINE_MS = 3000;

/** Adds the commands that are new or changed, and leaves the application's others alone. */
export async function registerCommands(
  client: Client,
  ctx: CallContext,
  applicationId: string,
  commands: readonly DiscordCommand[],
): Promise<void> {
  if (commands.length === 0) return;
  const route = Routes.applicationCommands(applicationId);
  const known = await client.call<APIApplicationCommand[]>(ctx, "GET", route);
  for (const { name, description } of commands) {
    if (known.some((one) => one.name === name && one.description === description)) continue;
    const text = { type: ApplicationCommandOptionType.String, name: "text", description: "Text" };
    const body = {
      type: ApplicationCommandType.ChatInput,
      name,
      description,
      options: [text],
      // The answer is an ordinary message, so the bot must be in the channel.
      integration_types: [ApplicationIntegrationType.GuildInstall],
    };
    await client.call(ctx, "POST", route, { body });
  }
}

/**
 * Stops the spinner, which Discord allows for 3 s. The turn's answer is an ordinary message,
 * because an interaction's own replies have no nonce. So the turn does not depend on this call.
 */
export function acknowledge(client: Client, interaction: APIInteraction): void {
  const happening = fromInteraction(interaction);
  if (!happening) return;
  const { command } = happening.message;
  const body: APIInteractionResponse = command
    ? {
        type: InteractionResponseType.ChannelMessageWithSource,
        data: { content: `\`/${command.name}\` ✓`, flags: MessageFlags.Ephemeral },
      }
    : { type: InteractionResponseType.DeferredMessageUpdate };
  const signal = AbortSignal.timeout(ANSWER_DEADLINE_MS);
  const route = Routes.interactionCallback(interaction.id, interaction.token);
  client.call({ signal }, "POST", route, { body, auth: false }).catch(() => {});
}
