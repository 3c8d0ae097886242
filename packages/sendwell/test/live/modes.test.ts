import { QaError } from "@sendwell/qa";
import { describe, expect, it, vi } from "vitest";
import { IMAGE, setUp } from "../receiving/world.ts";
import { begin, paragraph, play, runOut, versions } from "./play.ts";

describe("partial", () => {
  it("coalesces tokens, and edits the preview into the answer", async () => {
    const tokens = Array.from({ length: 100 }, () => ["a", 30]).flat();
    const { qa, events } = await play(tokens);
    expect(versions(qa).map((texts) => texts.at(-1))).toEqual(["a".repeat(100)]);
    expect(qa.callsOf("edit")).toHaveLength(3);
    expect(events["preview.orphaned"]).toEqual([]);
  });

  it("closes half-written markup, and makes no edit that changes nothing", async () => {
    const { qa } = await play(["**bo", 2000, "ld**", 2000, "", 2000, " ", 2000]);
    expect(versions(qa)).toEqual([["bo", "bold"]]);
    expect(qa.callsOf("edit")).toHaveLength(1);
  });

  it("shows no preview of an answer that is complete at once", async () => {
    const { qa } = await play(["Hel", 100, "lo"]);
    expect(versions(qa)).toEqual([["Hello"]]);
  });

  it("spends no edit on the words that end the answer", async () => {
    const { qa } = await play(["Half", 5000, " and", 20, " half"]);
    expect(qa.callsOf("edit")).toHaveLength(1);
  });

  it("renders for each update, not for each token", async () => {
    const { qa, clock, start, say, stream } = await setUp();
    const channel = qa.channel();
    const { text } = channel.render;
    const growing = text.stream({ format: "markdown", allowMentions: false });
    const [parts, render] = [vi.spyOn(growing, "parts"), vi.spyOn(text, "render")];
    vi.spyOn(text, "stream").mockReturnValue(growing);
    const tokens = Array.from({ length: 500 }, () => ["**a** ", 10]).flat();
    await start({ channels: [channel], onMessage: () => stream(...tokens) });
    await say("1", "go");
    await clock.advance(6000);
    expect(qa.texts()).toEqual(["a ".repeat(500).trim()]);
    expect([parts.mock.calls.length, render.mock.calls.length]).toEqual([5, 1]);
  });

  it("keeps one of a message's edits for the answer", async () => {
    const steps = ["a", 2000, "b", 2000, "c", 2000, "d"];
    const { qa } = await play(steps, { live: { maxEdits: 2 } });
    expect(versions(qa)).toEqual([["a", "ab", "abcd"]]);
  });
});

it.each(["partial", "native"])("rolls a long %s preview over to new messages", async (live) => {
  const lines = ["a", "b", "c"].map((letter) => letter.repeat(30));
  const steps = lines.flatMap((line) => [line.slice(0, 9), 2000, `${line.slice(9)}\n\n`, 2000]);
  const { qa } = await play(steps, { limit: { size: 35, unit: "utf16" } }, { live });
  expect(versions(qa).map((texts) => texts.at(-1))).toEqual(lines);
  expect(qa.callsOf("send").at(-1).params.text).toBe("c".repeat(9));
  expect(qa.messages().filter(({ streaming }) => streaming)).toEqual([]);
});

describe("block", () => {
  const [a, b] = [paragraph("a"), paragraph("b")];

  it.each([true, false])("sends finished paragraphs early and once (edits: %s)", async (edits) => {
    const steps = [`${a}\n\n${b}\n`, 2000, "\nend\n", 2000, "ing"];
    const { qa } = await play(steps, { edits }, { live: "block" });
    expect(versions(qa)).toEqual([[a], [b], ["end\ning"]]);
    expect(new Set(qa.messages().map(({ at }) => at)).size).toBe(3);
  });

  it("does not cut inside a code block", async () => {
    const { qa } = await play([`\`\`\`\n${a}\n\n${b}\n`, 2000, "```"], {}, { live: "block" });
    expect(versions(qa)).toEqual([[`${a}\n\n${b}`]]);
  });

  it("does not repeat a block whose sending was in doubt and is then found", async () => {
    const platform = { edits: false, guarantee: "reconcile" };
    const script = { send: ["accept_then_reset"] };
    const { qa, events } = await play([`${a}\n\nend\n`, 2000], platform, { script });
    expect([qa.texts(), events["preview.orphaned"]]).toEqual([[a, "end"], []]);
  });
});

describe("progress", () => {
  it.each([
    ["progress", ["Searching", "Searching\nReading", "Half and half"]],
    ["partial", ["Searching", "Searching\nReading", "Half", "Half and half"]],
  ])("shows lines until the answer replaces them, in %s mode", async (live, expected) => {
    const { qa, clock, start, say, sleep, stream } = await setUp();
    await start({
      live,
      async onMessage({ progress }) {
        for (const line of ["Searching", "Reading"]) await sleep(2000, progress(line));
        return stream("Half", 2000, " and half");
      },
    });
    await say("1", "go");
    await clock.advance(10_000);
    expect(versions(qa)).toEqual([expected]);
  });

  it("is removed when the turn has nothing to say", async () => {
    const { qa, clock, start, say, sleep } = await setUp();
    await start({ onMessage: ({ progress }) => sleep(2000, progress("Searching")) });
    await say("1", "go");
    await clock.advance(10_000);
    expect([versions(qa), qa.texts()]).toEqual([[["Searching"]], []]);
  });
});

describe("native", () => {
  const steps = ["a", 2000, "b", 2000, "c", 2000, "d"];

  it.each([
    [false, ["ab", "abc"]],
    [true, ["b", "c"]],
  ])("streams into one message and closes it (appends: %s)", async (appends, updates) => {
    const { qa } = await play(steps, { live: { appends } }, { live: "native" });
    expect(qa.callsOf("stream").map(({ params }) => params.text)).toEqual(updates);
    expect(qa.messages()).toMatchObject([{ text: "abcd", streaming: false }]);
  });

  it("sends the answer afresh after a draft", async () => {
    const { qa } = await play(steps, { live: { ephemeral: true } }, { live: "native" });
    expect(qa.callsOf("draft").map(({ params }) => params.text)).toEqual(["a", "ab", "abc"]);
    expect(versions(qa)).toEqual([["abcd"]]);
  });

  it("goes on appending through a mass mention that comes in pieces", async () => {
    const pieces = ["Hi @ev", 2000, "eryone, a", 2000, "b", 2000];
    const { qa } = await play(pieces, { live: { appends: true } }, { live: "native" });
    const added = qa.callsOf("stream").map(({ params }) => params.text);
    expect(added).toEqual([" @\u200beveryone, a", "b"]);
  });

  it("goes on by edits when text that it has appended changes", async () => {
    const pieces = ["See [a]", 2000, "(https://example.com) b", 2000, "c"];
    const { qa } = await play(pieces, { live: { appends: true } }, { live: "native" });
    expect(versions(qa)).toEqual([["See [a]", "See a b", "See a bc"]]);
  });

  it("never repeats an addition that is in doubt", async () => {
    const options = { live: "native", script: { stream: ["accept_then_reset"] } };
    const { qa } = await play(steps, { live: { appends: true } }, options);
    expect(qa.callsOf("stream")).toHaveLength(1);
    expect(qa.texts()).toEqual(["abcd"]);
  });

  it.each([false, true])(
    "gives the rest once when the platform closes the stream in a code block (frozen: %s)",
    async (frozen) => {
      const { qa, clock, start, say, stream } = await setUp({ live: { appends: true } });
      const code = ["```js\none();\n", 2000, "two();\n", 2000, "three();\n```"];
      await start({ live: "native", onMessage: () => stream(...code) });
      await say("1", "go");
      await clock.advance(1000);
      qa.closeStreams({ frozen });
      await clock.advance(10_000);
      const text = "one();\ntwo();\nthree();";
      expect(qa.messages()).toMatchObject([{ text, raw: { markup: [expect.anything()] } }]);
    },
  );
});

it.each([
  ["it is switched off", { live: "off" }],
  ["beforeSend has to see the text first", { beforeSend: () => {} }],
])("shows no preview when %s", async (_, options) => {
  const { qa } = await play(["a", 2000, "b"], {}, options);
  expect(versions(qa)).toEqual([["ab"]]);
});

it.each(["ok", 403])("sends a file once that went out in mid-stream, as %s", async (step) => {
  const { qa, clock, start, say } = await setUp();
  async function* draw(send) {
    yield "Here ";
    await send({ media: IMAGE });
    yield "it is";
  }
  qa.script("send", step);
  await start({ onMessage: ({ send }) => ({ stream: draw(send), media: IMAGE }) });
  await say("1", "go");
  await runOut(clock);
  expect(qa.messages().flatMap(({ media }) => media ?? [])).toHaveLength(1);
  expect(qa.texts().join("")).toBe("Here it is");
});

describe("markup that the platform refuses", () => {
  async function refusing(steps, platform, options) {
    const { qa, clock, start, say, stream } = await setUp(platform);
    qa.intercept = (call, accept) =>
      call.params.markup?.length ? Promise.reject(new QaError(400)) : accept();
    await start({ ...options, onMessage: () => stream(...steps) });
    await say("1", "go");
    await clock.advance(60_000);
    return qa;
  }

  it.each([
    ["partial", "**a**"],
    ["partial", "a"],
    ["native", "**a**"],
  ])("is shown through the fallback in a %s preview that begins with %s", async (live, first) => {
    const steps = [first, 3000, " **b**", 3000, " c", 3000, " d", 3000, " e"];
    const qa = await refusing(steps, {}, { live });
    expect(versions(qa)).toEqual([["a", "a b", "a b c", "a b c d", "a b c d e"]]);
    // Once for the preview, and once for the answer.
    expect(qa.calls.filter(({ params }) => params.markup?.length)).toHaveLength(2);
  });

  it.each([true, false])("is in a block that arrives once (edits: %s)", async (edits) => {
    const steps = [`**${paragraph("a")}**\n\nend\n`, 5000, "ing"];
    const qa = await refusing(steps, { edits }, { live: "block" });
    expect(qa.texts()).toEqual([paragraph("a"), "end\ning"]);
  });
});

it.each(["progress", "block"])(
  "shows no half-written text for %s where the channel lacks it",
  async (live) => {
    const { qa } = await play(["a", 2000, "b"], { live: { modes: ["partial"] } }, { live });
    expect(versions(qa)).toEqual([["ab"]]);
  },
);

it("previews by edits in a conversation that cannot stream natively", async () => {
  const { qa, clock, start, say, stream } = await setUp({ live: { modes: ["native", "partial"] } });
  const channel = qa.channel();
  channel.live.native.accepts = ({ target }) => target.id === "2";
  await start({ channels: [channel], onMessage: () => stream("a", 2000, "b", 2000) });
  await say("1", "go");
  await say("2", "go");
  await clock.advance(3000);
  expect([qa.texts("1"), qa.texts("2")]).toEqual([["ab"], ["ab"]]);
  expect(qa.callsOf("stream").map(({ params }) => params.chat)).toEqual(["2"]);
});

it("stops reading a stream that has passed 1 MB", async () => {
  const { events, clock } = await begin(
    ["a".repeat(1024 * 1024), "a", 60_000],
    {},
    { live: "off" },
  );
  await clock.settle();
  expect(events["turn.failed"]).toMatchObject([{ reason: expect.stringMatching(/streamed text/) }]);
});
