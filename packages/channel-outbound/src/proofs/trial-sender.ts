import {
  type ChannelMessageAdapter,
  type MessageReceipt,
  type SendResult,
  sqliteStore,
} from "@sendwell/core";
import { type Account, Runtime } from "@sendwell/core/runtime";
import type { MessageAddress, SendRequest } from "../compose/request.ts";
import { Outbox, type OutboxOptions } from "../outbox/outbox.ts";
import type { HeldMessage } from "./held.ts";
import type { ProbeConversation } from "./probe.ts";
import type { Rig } from "./rig.ts";
import { check, checkEqual } from "./verdicts.ts";

/** Long enough for any outcome. The clock skips it. */
export const UNTIL_THE_END = { waitMs: 2 * 24 * 3_600_000 };

type Content = Omit<SendRequest, keyof MessageAddress>;

/** A result in words, with its failure. */
export function describeResult(result: SendResult): string {
  const failure = "failure" in result ? result.failure : undefined;
  return failure ? `${result.status} (${failure.kind}: ${failure.message})` : result.status;
}

/** Fails the proof unless the platform accepted everything. */
export function checkSent(
  what: string,
  result: SendResult,
): asserts result is SendResult & { status: "sent" } {
  check(result.status === "sent", `${what} ended as ${describeResult(result)}`);
}

/** The real outbox, on the platform under test and a store in memory. */
export class TrialSender {
  readonly rig: Rig;
  readonly outbox: Outbox;
  readonly account: Account;

  private constructor(rig: Rig, outbox: Outbox) {
    this.rig = rig;
    this.outbox = outbox;
    this.account = outbox.runtime.account(rig.declared.id);
  }

  /** Starts an outbox, which stops with the rig. `change` alters the adapter. */
  static async open(
    rig: Rig,
    options: OutboxOptions & {
      change?(adapter: ChannelMessageAdapter): ChannelMessageAdapter;
    } = {},
  ): Promise<TrialSender> {
    const runtime = new Runtime({
      channels: [rig.createAdapter(options.change)],
      store: sqliteStore({ path: ":memory:" }),
      logger: false,
      clock: rig.clock,
    });
    const outbox = new Outbox(runtime, options);
    await runtime.open({ receiving: false });
    await outbox.start();
    rig.defer(async () => {
      runtime.halt();
      await rig.finish(
        outbox.halt().then(() => runtime.close()),
        "the channel disconnects",
      );
    });
    return new TrialSender(rig, outbox);
  }

  address({ to, threadId }: ProbeConversation): MessageAddress {
    return { ...this.account.names, to, threadId };
  }

  /** Hands a message over. Time does not jump until the result is given to `rig.finish`. */
  begin(where: ProbeConversation, content: Content): Promise<SendResult> {
    return this.outbox.send({ ...this.address(where), ...UNTIL_THE_END, ...content });
  }

  send(where: ProbeConversation, content: Content): Promise<SendResult> {
    return this.rig.finish(this.begin(where, content), "the send ends");
  }

  /** Sends, checks that it went, and gives the messages that the platform gained by it. */
  async show(
    where: ProbeConversation,
    content: Content,
  ): Promise<{ receipt: MessageReceipt; held: HeldMessage[] }> {
    const [result, held] = await this.rig.gained(where, () => this.send(where, content));
    checkSent("the send", result);
    check(held.length > 0, "the send was reported as sent, and the platform shows nothing");
    return { receipt: result.receipt, held };
  }

  /** Like `show`, for content that must make one message. */
  async showOne(
    where: ProbeConversation,
    content: Content,
  ): Promise<{ receipt: MessageReceipt; held: HeldMessage }> {
    const { receipt, held } = await this.show(where, content);
    checkEqual("the number of messages", held.length, 1);
    return { receipt, held: held[0] as HeldMessage };
  }
}
