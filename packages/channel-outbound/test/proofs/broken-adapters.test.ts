import { type ChannelMessageAdapter, DeliveryError, type UnitPayload } from "@sendwell/core";
import { type QaOptions, qaPlatform } from "@sendwell/qa";
import type { ChannelFixture } from "@sendwell/testing";
import { describe, expect, test } from "vitest";
import { defineChannelMessageAdapter } from "../../src/adapter/define.ts";
import { capabilityProofs, runProof } from "../../src/proofs/all-proofs.ts";
import { verifyDurableFinalCapabilityProofs } from "../../src/proofs/index.ts";

type Adapter = ChannelMessageAdapter;
type Break = (adapter: Adapter) => Adapter;

function broken(options: QaOptions, change: Break): ChannelFixture<Adapter> {
  return {
    start({ clock }) {
      const qa = qaPlatform({ ...options, clock });
      return { probe: qa.probe, options: qa.channel(), stop: qa.stop };
    },
    createAdapter: change,
  };
}

const withSend =
  (make: (real: Adapter["send"]) => Partial<Adapter["send"]>): Break =>
  (adapter) => ({ ...adapter, send: { ...adapter.send, ...make(adapter.send) } });

const withPayload = (change: (payload: UnitPayload) => Partial<UnitPayload>) =>
  withSend((real) => ({
    send: (ctx, unit) =>
      real.send(ctx, { ...unit, payload: { ...unit.payload, ...change(unit.payload) } }),
  }));

const withContext = (change: (ctx: Parameters<Adapter["send"]["send"]>[0]) => object) =>
  withSend((real) => ({
    send: (ctx, unit) => {
      const { message, signal, sendId, idempotencyKey, prepared } = ctx;
      const kept = { message, signal, sendId, idempotencyKey, prepared };
      return real.send({ ...kept, ...change(ctx) } as typeof ctx, unit);
    },
  }));

const withLive =
  (make: (real: NonNullable<Adapter["live"]>) => object): Break =>
  (adapter) => ({ ...adapter, live: { ...adapter.live, ...make(adapter.live ?? {}) } });

const nothing = async () => {};
const reconciling: QaOptions = { guarantee: "reconcile" };
const keyless: QaOptions = { guarantee: "none" };

const flags: [string, string, QaOptions, Break][] = [
  [
    "text",
    "drops what is not ASCII",
    {},
    withPayload(({ text }) => ({ text: text.replace(/[^ -~]/g, "") })),
  ],
  ["media", "sends only the caption", {}, withContext(() => ({ prepared: undefined }))],
  [
    "poll",
    "sends the question as text",
    {},
    withPayload(({ poll }) => (poll ? { poll: undefined, text: poll.question } : {})),
  ],
  ["payload", "drops the buttons", {}, withPayload(() => ({ buttons: undefined }))],
  ["silent", "always notifies", {}, withPayload(() => ({ silent: undefined }))],
  ["replyTo", "drops the reply's target", {}, withPayload(() => ({ replyToId: undefined }))],
  [
    "thread",
    "posts beside the thread",
    {},
    withContext(({ message }) => ({
      message: { ...message, target: { ...message.target, threadId: undefined } },
    })),
  ],
  ["nativeQuote", "drops the quote", {}, withPayload(() => ({ quote: undefined }))],
  ["messageSendingHooks", "sends a text of its own", {}, withPayload(() => ({ text: "Original" }))],
  [
    "batch",
    "gives every part one key",
    {},
    withContext(({ message }) => ({ idempotencyKey: message.id })),
  ],
  [
    "reconcileUnknownSend",
    "never finds anything",
    reconciling,
    withSend(() => ({ reconcileUnknownSend: async () => ({ status: "not_sent" }) })),
  ],
  [
    "afterSendSuccess",
    "has an empty hook",
    { hooks: true },
    withSend(() => ({ afterSendSuccess: nothing })),
  ],
  ["afterCommit", "has an empty hook", { hooks: true }, withSend(() => ({ afterCommit: nothing }))],
];

const others: typeof flags = [
  [
    "text",
    "makes up an id",
    {},
    withSend((real) => ({
      send: (ctx, unit) => real.send(ctx, unit).then(() => ({ platformMessageId: "made-up" })),
    })),
  ],
  ["silent", "never notifies", {}, withPayload(() => ({ silent: true }))],
  [
    "payload",
    "drops a card's fields",
    {},
    withPayload(({ card }) => ({ card: card && { title: card.title } })),
  ],
  [
    "reconcileUnknownSend",
    "always says sent",
    reconciling,
    withSend(() => ({ reconcileUnknownSend: async () => ({ status: "sent", receipt: {} }) })),
  ],
  [
    "reconcileUnknownSend",
    "never decides",
    reconciling,
    withSend(() => ({ reconcileUnknownSend: async () => ({ status: "unresolved" }) })),
  ],
  ["nativeKey", "sends no key", {}, withContext(() => ({ idempotencyKey: undefined }))],
  [
    "nativeKey",
    "makes the key from the text",
    {},
    withContext(({ message }) => ({ idempotencyKey: message.body?.text })),
  ],
  [
    "nativeKey",
    "declares too long a window",
    { keyWindowMs: 600_000 },
    (adapter) => ({ ...adapter, unknownSend: { nativeKeyWindowMs: 3_600_000 } }),
  ],
  [
    "hold",
    "takes a reset for a refusal",
    keyless,
    withSend(() => ({ classifyError: () => ({ kind: "transient", certainty: "not_sent" }) })),
  ],
  [
    "atLeastOnce",
    "repeats without a mark",
    { ...keyless, atLeastOnce: true },
    withSend(() => ({ classifyError: () => ({ kind: "transient", certainty: "not_sent" }) })),
  ],
  [
    "oneRequestPerAttempt",
    "retries by itself",
    {},
    withSend((real) => ({
      send: (ctx, unit) => real.send(ctx, unit).catch(() => real.send(ctx, unit)),
    })),
  ],
  [
    "refusals",
    "hides why a call failed",
    keyless,
    withSend((real) => ({
      send: (ctx, unit) =>
        real
          .send(ctx, unit)
          .catch(() => Promise.reject(new DeliveryError("No", { kind: "unknown" }))),
    })),
  ],
  ["edit", "has an empty edit", {}, withSend(() => ({ edit: nothing }))],
  ["edit", "edits by sending anew", {}, withSend((real) => ({ edit: real.send }))],
  ["delete", "has an empty delete", {}, withSend(() => ({ delete: nothing }))],
  ["react", "has an empty react", {}, withSend(() => ({ react: nothing }))],
  ["live.partial", "has an empty edit", {}, withSend(() => ({ edit: nothing }))],
  ["live.progress", "has an empty edit", {}, withSend(() => ({ edit: nothing }))],
  ["live.block", "sends nothing", {}, withSend(() => ({ send: async () => ({}) }))],
  [
    "live.native",
    "has an empty update",
    {},
    withLive(({ native }) => ({ native: { ...native, update: nothing } })),
  ],
  [
    "live.native",
    "has an empty draft",
    { live: { ephemeral: true } },
    withLive(() => ({ native: { ephemeral: true, start: async () => ({}), update: nothing } })),
  ],
  ["live.typing", "has an empty typing", {}, withLive(() => ({ typing: nothing }))],
];

describe("the verifier", () => {
  test.each(flags)("names %s for an adapter that %s", async (flag, _how, options, change) => {
    await expect(verifyDurableFinalCapabilityProofs(broken(options, change))).rejects.toMatchObject(
      {
        code: "invalid_adapter",
        message: expect.stringContaining(`"${flag}" is not proved`),
      },
    );
  });

  test.each(others)("fails %s for an adapter that %s", async (name, _how, options, change) => {
    const proof = capabilityProofs().find((one) => one.name === name);
    if (!proof) throw new Error(`No proof is called ${name}`);
    const sound = await runProof(
      broken(options, (adapter) => adapter),
      proof,
    );
    expect(sound.status).toBe("proved");
    await expect(runProof(broken(options, change), proof)).rejects.toThrow(
      `"${name}" is not proved`,
    );
  });

  test("proves all thirteen flags of a sound adapter, given with its probe", async () => {
    const qa = qaPlatform({ guarantee: "reconcile", hooks: true });
    const results = await verifyDurableFinalCapabilityProofs({
      adapter: qa.channel(),
      probe: qa.probe,
    });
    const proved = results.filter(({ status }) => status === "proved").map(({ name }) => name);
    expect(proved).toEqual(expect.arrayContaining(flags.map(([flag]) => flag)));
  });

  test("names every flag of an adapter that is all empty functions", async () => {
    const adapter = defineChannelMessageAdapter({
      id: "hollow",
      capabilities: Object.fromEntries(flags.map(([flag]) => [flag, true])),
      render: { buttons: { max: 5 } },
      send: {
        send: async () => ({}),
        reconcileUnknownSend: async () => ({ status: "sent", receipt: {} }),
        afterSendSuccess: nothing,
        afterCommit: nothing,
      },
    });
    const verdict = verifyDurableFinalCapabilityProofs({ adapter, probe: qaPlatform().probe });
    for (const [flag] of flags) await expect(verdict).rejects.toThrow(`"${flag}" is not proved`);
  });
});
