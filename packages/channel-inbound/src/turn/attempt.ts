import {
  type ChannelMessage,
  type Json,
  type SendResult,
  SendwellError,
  type StoreWrite,
} from "@sendwell/core";
import { Abortable, lazyFields } from "@sendwell/core/runtime";
import type { MessageReceiveContext } from "../context/receive-context.ts";
import type { InboxEvent } from "../event.ts";
import type { InboxParts } from "../intake/intake.ts";
import { downloadAttachment } from "./download.ts";
import type { ConversationState, MessageHandler, Reply, TurnContext } from "./handler.ts";
import { readHistory, StateDraft } from "./memory.ts";
import { mergeMessages } from "./merge.ts";
import { type Final, Replier } from "./replier.ts";

/** How an attempt ended. */
export type AttemptEnd =
  | { how: "answered" | "interrupted"; final: Final; writes: StoreWrite[] }
  | { how: "failed"; error: unknown }
  | { how: "stopped" };

const withSignal = lazyFields<Abortable, { signal: AbortSignal }>({ signal: (run) => run.signal });

/** One run of the handler. Once it has been aborted, it can change nothing. */
export class Attempt {
  readonly replier: Replier;
  /** The event that is attempted. */
  readonly event: InboxEvent;
  readonly #parts: InboxParts;
  readonly #events: readonly InboxEvent[];
  readonly #messages: ChannelMessage[];
  readonly #message: ChannelMessage;
  readonly #run = new Abortable();
  #state: StateDraft | undefined;
  #endedBy: "interrupted" | "stopped" | "answered" | undefined;

  /** The first event is the one that is attempted. The others were merged into it. */
  constructor(parts: InboxParts, events: readonly InboxEvent[]) {
    this.#parts = parts;
    this.#events = events;
    this.event = events[0] as InboxEvent;
    this.#messages = events.map(({ body }) => body.message);
    this.#message = mergeMessages(this.#messages);
    this.replier = new Replier(parts, this.event, this.#message, () => this.#fence());
  }

  abort(why: "interrupted" | "stopped"): void {
    if (this.#endedBy || this.#run.reason) return;
    this.#endedBy = why;
    this.#run.abort(new DOMException(`The turn was ${why}`, "AbortError"));
  }

  async run(handler: MessageHandler): Promise<AttemptEnd> {
    const { sender, settings } = this.#parts;
    let end: AttemptEnd;
    try {
      const final = await this.#run.run(sender.runtime.clock, settings.turnTimeoutMs, async () =>
        this.replier.read((await handler(this.#context())) as Reply),
      );
      if (this.#run.reason) throw this.#run.reason;
      this.#endedBy = "answered";
      end = { how: "answered", final, writes: this.#state ? await this.#state.writes() : [] };
    } catch (error) {
      this.refuseLaterWork(error);
      end = this.#endedBy === "stopped" ? { how: "stopped" } : { how: "failed", error };
    }
    await this.replier.close();
    const isInterrupted = this.#endedBy === "interrupted";
    return isInterrupted ? { how: "interrupted", final: this.replier.soFar(), writes: [] } : end;
  }

  /** Whatever the handler left running learns that its attempt has failed. */
  refuseLaterWork(error: unknown): void {
    this.#run.abort(error instanceof Error ? error : new Error(String(error)));
  }

  #fence(): StoreWrite[] {
    const { id, revision, lane } = this.event;
    if (this.#run.reason) throw turnEnded();
    // A send that the handler did not await may still follow its answer.
    return this.#endedBy ? [] : [{ op: "check", queue: "inbox", id, revision, holding: lane }];
  }

  #stateDraft(): StateDraft {
    this.#state ??= new StateDraft(this.#parts.sender.runtime, this.event.lane);
    return this.#state;
  }

  #setState(key: string, value: Json | undefined): void {
    if (this.#endedBy || this.#run.reason) throw turnEnded();
    this.#stateDraft().set(key, value);
  }

  async #react(emoji: string): Promise<SendResult> {
    this.#fence();
    return this.#parts.outbox.react(this.#message, emoji);
  }

  async #eachAck(act: (context: MessageReceiveContext) => Promise<void>): Promise<void> {
    for (const { key } of this.#events) {
      const pending = this.#parts.acks.find(key);
      if (pending) await act(pending.context);
    }
  }

  #context(): TurnContext {
    const { account, runtime } = this.#parts.sender;
    const { id, lane, progress } = this.event;
    const { replier } = this;
    const context: Omit<TurnContext, "signal"> = {
      message: this.#message,
      messages: this.#messages,
      conversationKey: lane,
      eventId: id,
      attempt: progress.attempts,
      state: {
        get: ((key: string) => this.#stateDraft().get(key)) as ConversationState["get"],
        set: (key, value) => this.#setState(key, value),
        delete: (key) => this.#setState(key, undefined),
      },
      history: (options) => readHistory(runtime, lane, options?.turns),
      send: (content, options) => handled(replier.send(content, options)),
      react: (emoji) => handled(this.#react(emoji)),
      typing: () => replier.typing(),
      progress: (line) => replier.progress(line),
      download: (attachment) => downloadAttachment(account, this.#message, attachment),
      ack: () => this.#eachAck((context) => context.ack()),
      nack: async (error) => {
        this.refuseLaterWork(error);
        await this.#eachAck((context) => context.nack(error));
      },
    };
    return withSignal(context, this.#run);

    // A refusal of a send that nobody awaits must not end the process, and with it every other turn.
    function handled(sending: Promise<SendResult>): Promise<SendResult> {
      sending.catch((error) => error?.code === "turn_ended" || runtime.events.report(error));
      return sending;
    }
  }
}

function turnEnded(): SendwellError {
  return new SendwellError(
    "turn_ended",
    "This attempt at the turn has ended, so it can no longer send or write.",
  );
}
