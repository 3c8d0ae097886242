import type { ChannelMessage, LiveMessageMode, SendResult } from "@sendwell/core";
import type { CheckedPayload } from "../compose/payloads.ts";
import { LiveMessage } from "../live/live-message.ts";
import { outboundMessage, type Submission } from "../outbox/submission.ts";
import type { ConversationKind, ProbeConversation } from "./probe.ts";
import type { Rig } from "./rig.ts";
import { checkSent, TrialSender, UNTIL_THE_END } from "./trial-sender.ts";
import { check, checkEqual } from "./verdicts.ts";

// Longer than the shortest block, and with no two lines alike, for platforms that drop repeats.
const WORDS_IN_A_BLOCK = 100;

/** A streamed answer, written by a proof. */
export class TrialPreview {
  readonly sender: TrialSender;
  readonly where: ProbeConversation;
  /** The message that the preview stands for. */
  readonly message: ChannelMessage;
  readonly live: LiveMessage;
  readonly #submission: Submission;

  private constructor(sender: TrialSender, where: ProbeConversation, mode?: LiveMessageMode) {
    const { outbox } = sender;
    const id = outbox.runtime.newId();
    this.sender = sender;
    this.where = where;
    this.#submission = outbox.submissionOf({
      ...sender.address(where),
      ...UNTIL_THE_END,
      text: "",
    });
    const { inboundMessageId } = where;
    this.message = outboundMessage(this.#submission, { kind: "reply", inboundMessageId }, id);
    this.live = new LiveMessage(outbox, {
      sender: this.#submission.sender,
      message: this.message,
      owner: { key: id, fence: () => [] },
      preference: mode,
      hints: this.#submission.payloads[0] as CheckedPayload,
    });
    sender.rig.defer(() => void this.live.close());
  }

  /** Opens a preview in the first kind of conversation that has this mode. */
  static async open(
    rig: Rig,
    mode?: LiveMessageMode,
    kinds: ConversationKind[] = ["direct", "group", "thread"],
  ): Promise<TrialPreview> {
    const conversations = await rig.conversations(...kinds);
    const sender = await TrialSender.open(rig);
    for (const where of conversations) {
      const preview = new TrialPreview(sender, where, mode);
      if (!mode || preview.live.state.mode === mode) return preview;
    }
    throw new Error(`no conversation of the probe has the ${mode} mode`);
  }

  /** Adds enough text, beginning with `words`, for the mode to show it. */
  write(words: string): void {
    const start = this.live.text.length;
    const filler = Array.from({ length: WORDS_IN_A_BLOCK }, (_, index) => `word${start + index}`);
    // A block is known to be complete only once the next has a whole line.
    const block = `${words} ${filler.join(" ")}\n\nNext ${start}\n`;
    this.live.push(this.live.state.mode === "block" ? block : `${words} and `);
  }

  /** Waits until people see this text, in a message or in a draft. */
  async seen(text: string): Promise<void> {
    const { rig } = this.sender;
    const isShown = async (): Promise<boolean> => {
      const shown = [...(await rig.messages(this.where)), ...(await rig.probe.signals(this.where))];
      return shown.some((one) => one.text?.includes(text));
    };
    await rig.until(isShown, `people see "${text}" before the answer is complete`);
    await rig.pass(0);
  }

  /** Ends the stream. Time does not jump until the result is given to `rig.finish`. */
  end(): Promise<SendResult> {
    return this.live.finish({ ...this.#submission, payloads: this.live.finalPayloads() });
  }

  /** Ends the stream, and checks that people are left with each piece once, in order. */
  async checkEndsAs(pieces: string[]): Promise<void> {
    const { rig } = this.sender;
    checkSent("the final answer", await rig.finish(this.end()));
    const held = await rig.messages(this.where);
    const shown = held.map(({ text }) => text).join("\n");
    checkEqual("the final answer", shown.match(new RegExp(pieces.join("|"), "g")), pieces);
    check(!held.some(({ streaming }) => streaming), "the stream was left open");
  }
}
