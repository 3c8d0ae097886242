import {
  type ChannelProbe,
  FakePlatform,
  type HeldButton,
  type HeldMessage,
  type HttpServerOptions,
  type Ledger,
  type Utterance,
  type WebhookTarget,
} from "@sendwell/testing";
import type { ChannelMessageAdapter, Clock } from "sendwell/channel-outbound";
import { createChannel, type QaRemoteOptions } from "../channel.ts";
import { answerOverHttp } from "../http.ts";
import { DEFAULT_BOT, type QaChannelOptions, type QaOptions, withDefaults } from "../options.ts";
import type { QaCall, QaMessageEvent, QaMethod } from "../protocol.ts";
import { answer, type World } from "./api.ts";
import { Audience } from "./audience.ts";
import { Chats } from "./chats.ts";
import { networkError, type QaHold, type QaInterceptor, type QaStep, Script } from "./script.ts";

/** Who says something, and how. */
export interface QaUtterance extends Omit<Utterance, "text"> {
  threadId?: string;
  replyToId?: string;
  albumId?: string;
}

/** Makes an empty platform. It opens no socket unless it is told to `serve`. */
export function qaPlatform(options: QaOptions & { clock?: Clock } = {}): QaPlatform {
  return new QaPlatform(options);
}

/** A chat platform that does as a test says. A chat whose id starts with `group` is a group. */
export class QaPlatform {
  /** Every message, everyone's. */
  readonly ledger: Ledger;
  readonly probe: ChannelProbe;
  /** Every call so far, whatever became of it. */
  readonly calls: (QaCall & { at: number })[] = [];
  /** If set, it sees every call, before the script does. */
  intercept: QaInterceptor | undefined;
  /** Closes what `serve` opened, and ends webhook deliveries. */
  readonly stop: () => Promise<void>;
  readonly #world: World;
  readonly #script = new Script();
  #readiness = new AbortController();
  #acts = 0;

  constructor({ clock, ...options }: QaOptions & { clock?: Clock } = {}) {
    const settings = withDefaults(options);
    const base = new FakePlatform({ clock });
    const chats = new Chats(base, settings, (message) =>
      audience.tell(message, {}, settings.echoes ? undefined : message.senderId),
    );
    const audience: Audience = new Audience(base, settings, (file) => chats.store(file));
    this.#world = { base, settings, chats, audience, ready: this.#readiness.signal };
    this.ledger = base.ledger;
    this.stop = base.stop;
    this.probe = base.probe({
      conversation: (kind, serial) => ({
        id: `${kind === "direct" ? "chat" : "group"}-${serial}`,
        threadId: kind === "thread" ? `thread-${serial}` : undefined,
      }),
      deliver: (message, { addressed }) => audience.tell(message, { mentionsBot: addressed }),
      deliverClick: (message, button) => this.#click(message, button),
      attachments: true,
      nativeSample: { content: { sticker: "wave" }, shows: "wave" },
      massMentions: ["@everyone", "<@&42>", "<!channel>"],
      webhook: audience.mailbox(DEFAULT_BOT).webhook,
      unacknowledged: () => this.unacknowledged(),
    });
  }

  /** A channel that calls this platform directly. Options given here change the channel alone. */
  channel(options: QaChannelOptions = {}): ChannelMessageAdapter {
    const settings = withDefaults({ ...this.#world.settings, ...options });
    this.#world.audience.mailbox(settings.accountId);
    return createChannel((call, signal) => {
      this.#world.base.requestCount++;
      return this.#call(call, signal);
    }, settings);
  }

  /** Serves the platform on loopback, and gives the JSON that `qaChannel` takes. */
  async serve(options?: Pick<HttpServerOptions, "keepAlive">): Promise<QaRemoteOptions> {
    const { base, settings } = this.#world;
    const { url } = await base.serve((request) => answerOverHttp(this.#call, request), options);
    return { ...settings, url };
  }

  /** The bots' messages that people can see. Default: in every chat. */
  messages(chat?: string): HeldMessage[] {
    return this.ledger.visible(chat);
  }

  /** The texts of `messages`. */
  texts(chat?: string): string[] {
    return this.messages(chat).map(({ text }) => text);
  }

  /** The calls of one method so far. */
  callsOf<Method extends QaMethod>(method: Method): (QaCall<Method> & { at: number })[] {
    return this.calls.filter((call) => call.method === method) as never;
  }

  /** Decides the next calls of a method, one step each. Later calls succeed. */
  script(method: QaMethod, ...steps: QaStep[]): void {
    this.#script.add(method, steps);
  }

  /** Adds a step that keeps its call waiting until it is released. */
  hold(method: QaMethod): QaHold {
    return this.#script.hold(method);
  }

  /** Drops the steps that have not been used. */
  clearScript(): void {
    this.#script.clear();
  }

  /** While not ready, connections drop and cannot be made. It needs the option `connects`. */
  setReady(isReady: boolean): void {
    if (!this.#world.settings.connects)
      throw new Error("setReady needs the option connects: true.");
    if (!isReady) this.#readiness.abort();
    else if (this.#readiness.signal.aborted) this.#readiness = new AbortController();
    this.#world.ready = this.#readiness.signal;
  }

  /** Gives a chat a new id. Calls to the old one are refused with it; `announce` also tells the bots. */
  move(from: string, to: string, options: { announce?: boolean } = {}): void {
    this.#world.chats.moved.set(from, to);
    if (options.announce) this.#world.audience.broadcast({ type: "moved", from, to });
  }

  /** Closes every open native stream. If `frozen`, their messages cannot be edited either. */
  closeStreams(options: { frozen?: boolean } = {}): void {
    for (const message of this.messages().filter(({ streaming }) => streaming)) {
      message.streaming = false;
      if (options.frozen) this.#world.chats.frozen.add(message);
    }
  }

  /** A person, or another bot, says something. Give the same `id` again for a redelivery. */
  say(chat: string, text: string, how: QaUtterance = {}): HeldMessage {
    const { from = "person", addressed = true, attachment, albumId, ...rest } = how;
    const media = attachment && [attachment];
    const message = this.ledger.add({ ...rest, conversationId: chat, text, from, media });
    this.#world.audience.tell(message, { mentionsBot: addressed, albumId });
    return message;
  }

  /** A person clicks the button with this label. */
  click(message: HeldMessage, label: string, senderId?: string): void {
    const button = message.buttons?.find((one) => one.label === label);
    if (!button) throw new Error(`Message ${message.id} has no button "${label}".`);
    this.#click(message, button, senderId);
  }

  /** A person reacts to a message. */
  react(message: HeldMessage, emoji: string, senderId?: string): void {
    this.ledger.react(message, emoji);
    this.#act(message, { reaction: { emoji, messageId: message.id } }, senderId);
  }

  /** With `receive: "webhook"`: where a bot's events go, from now on. */
  deliverTo(target: WebhookTarget | undefined, accountId: string = DEFAULT_BOT): void {
    const { webhook } = this.#world.audience.mailbox(accountId);
    if (!webhook) throw new Error('deliverTo needs the option receive: "webhook".');
    webhook.deliverTo(target);
  }

  /** How many events the platform would deliver to a bot again. */
  unacknowledged(accountId: string = DEFAULT_BOT): number {
    return this.#world.audience.mailbox(accountId).unacknowledged;
  }

  readonly #call = async (call: QaCall, signal: AbortSignal): Promise<unknown> => {
    const { clock, faults } = this.#world.base;
    this.calls.push({ ...call, at: clock.now() });
    if (faults.refusing) throw networkError("ECONNREFUSED");
    const accept = (): Promise<unknown> =>
      this.#script.run(call, () => answer(this.#world, call, signal));
    return this.intercept ? this.intercept(call, accept) : accept();
  };

  #click(message: HeldMessage, button: HeldButton, senderId?: string): void {
    this.#act(message, { click: { token: button.data ?? "", messageId: message.id } }, senderId);
  }

  #act(subject: HeldMessage, action: Partial<QaMessageEvent>, senderId?: string): void {
    const { conversationId, threadId } = subject;
    const act: HeldMessage = {
      ...{ id: `act-${++this.#acts}`, conversationId, threadId, from: "person", senderId },
      ...{ text: "", pinged: [], reactions: [], earlierTexts: [] },
      at: this.#world.base.clock.now(),
    };
    this.#world.audience.tell(act, action);
  }
}
