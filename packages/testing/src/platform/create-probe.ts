import type {
  Awaitable,
  ChannelProbe,
  ConversationKind,
  FaultKind,
  HeldButton,
  HeldMessage,
  ProbeConversation,
  Speaker,
  Utterance,
} from "@sendwell/channel-outbound/proofs";
import type { Faults } from "./faults.ts";
import type { Ledger } from "./ledger.ts";
import type { WebhookSender } from "./webhook-sender.ts";

const EVERY_FAULT: readonly FaultKind[] = [
  "refuse",
  "rate_limit",
  "server_error",
  "accept_then_hang",
  "accept_then_reset",
];

/** What a probe must be told about a platform. */
export interface ProbeOptions {
  /** Makes a conversation, or none if there is no such kind. `serial` counts from 1, and `to` defaults to `id`. */
  conversation(
    kind: ConversationKind,
    serial: number,
  ): Awaitable<(Omit<ProbeConversation, "kind" | "to"> & { to?: string }) | undefined>;
  /** Tells the bot of a message that is now in the ledger. If `addressed`, add the platform's mention. */
  deliver?(
    message: HeldMessage,
    context: { conversation: ProbeConversation; addressed: boolean },
  ): Awaitable<unknown>;
  /** Tells the bot that a person clicked. */
  deliverClick?(message: HeldMessage, button: HeldButton): Awaitable<unknown>;
  /** Whose messages reach a bot. Default: people's, other bots' and its own. */
  speakers?: readonly Speaker[];
  /** Whether `deliver` passes on `message.media`. Default: no. */
  attachments?: boolean;
  /** Default: all five. */
  faults?: readonly FaultKind[];
  /** Texts that ping a crowd. The fake must list such pings in `pinged`. */
  massMentions?: readonly string[];
  /** Where the channel takes `native` content: an example, and a text that it shows. */
  nativeSample?: ChannelProbe["nativeSample"];
  /** Where events go by webhook. */
  webhook?: WebhookSender;
  /** How many events would be delivered again. Default: that of a webhook that redelivers. */
  unacknowledged?(): number;
}

/** Builds the probe of a fake from its ledger and faults. */
export function createProbe(
  platform: { ledger: Ledger; faults: Faults; requestCount: number },
  options: ProbeOptions,
): ChannelProbe {
  const { ledger, faults } = platform;
  const { deliver, deliverClick, webhook } = options;
  let serial = 0;

  async function say(conversation: ProbeConversation, said: Utterance): Promise<HeldMessage> {
    const { attachment, from = "person", addressed = true, ...content } = said;
    const { id: conversationId, threadId } = conversation;
    const media = attachment && [attachment];
    const message = ledger.add({ ...content, conversationId, threadId, from, media });
    await deliver?.(message, { conversation, addressed });
    return message;
  }

  async function click(message: HeldMessage, label: string): Promise<void> {
    const button = message.buttons?.find((one) => one.label === label);
    if (!button) throw new Error(`Message ${message.id} has no button "${label}".`);
    await deliverClick?.(message, button);
  }

  return {
    async conversation(kind: ConversationKind): Promise<ProbeConversation | undefined> {
      const made = await options.conversation(kind, ++serial);
      return made && { ...made, kind, to: made.to ?? made.id };
    },
    messages: ({ id }) => ledger.visible(id),
    signals: ({ id }) => ledger.signals(id),
    operations: () => faults.operations,
    requestCount: () => platform.requestCount,
    faults: options.faults ?? EVERY_FAULT,
    inject: (fault) => faults.inject(fault),
    clearFaults: () => faults.clear(),
    massMentions: options.massMentions,
    nativeSample: options.nativeSample,
    speakers: options.speakers ?? ["person", "bot", "self"],
    say: deliver && say,
    attachments: options.attachments,
    click: deliverClick && click,
    unacknowledged:
      options.unacknowledged ?? (webhook?.redelivers ? () => webhook.unacknowledged : undefined),
    webhook,
  };
}
