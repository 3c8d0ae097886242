import { describe, expect, it, vi } from "vitest";
import { hang, NOTICE, setUp } from "./world.ts";

describe("side messages", () => {
  it("are not repeated by a rerun, and equal ones are each sent", async () => {
    const { qa, start, say } = await setUp();
    async function onMessage({ send, attempt }) {
      await send("tick");
      await send("tick");
      await send(`plan ${attempt}`, { key: "plan" });
      if (attempt === 1) await hang();
      await send("tick");
      return "done";
    }
    const first = await start({ onMessage });
    await say("1", "go");
    first.life.kill();
    await start({ onMessage });
    expect(qa.texts()).toEqual(["tick", "tick", "plan 1", "tick", "done"]);
  });

  it("reach the adapter as replies to their message, as the answer does", async () => {
    const { qa, start, say } = await setUp();
    const channel = qa.channel();
    const send = vi.spyOn(channel.send, "send");
    await start({
      channels: [channel],
      onMessage: (turn) => turn.send("side").then(() => "final"),
    });
    const { id } = await say("1", "go");
    expect(send.mock.calls.map(([{ message }]) => message.relation)).toMatchObject([
      { kind: "reply", inboundMessageId: id },
      { kind: "reply", inboundMessageId: id },
    ]);
  });

  it("come before the reply when they are not awaited, in every turn", async () => {
    const { qa, start, say } = await setUp();
    await start({
      onMessage({ send }) {
        void send("side");
        return "final";
      },
    });
    await say("1", "a");
    await say("1", "b");
    expect(qa.texts()).toEqual(["side", "final", "side", "final"]);
  });
});

describe("state", () => {
  async function count({ state, message, attempt }) {
    const total = ((await state.get("total")) ?? 0) + 1;
    state.set("total", total);
    if (message.body.text === "crash" && attempt === 1) await hang();
    if (message.body.text === "reset") state.delete("total");
    return `total ${total}`;
  }

  it("is stored with the reply or not at all, for each conversation", async () => {
    const { qa, start, say } = await setUp();
    const first = await start({ onMessage: count });
    await say("1", "a");
    await say("1", "crash");
    first.life.kill();
    await start({ onMessage: count });
    await say("1", "reset");
    await say("1", "a");
    await say("1", "a", { threadId: "t" });
    expect(qa.texts()).toEqual(["total 1", "total 2", "total 3", "total 1", "total 1"]);
  });

  it("fails the turn when it is too large", async () => {
    const { qa, clock, start, say, events } = await setUp();
    await start({ onMessage: ({ state }) => state.set("big", "x".repeat(70_000)) });
    await say("1", "go");
    await clock.advance(10_000);
    expect(qa.texts()).toEqual([NOTICE]);
    expect(events["turn.dead"][0].reason).toMatch(/state/);
  });
});

it("gives the finished turns of this conversation as history, oldest first", async () => {
  const { start, say, stream } = await setUp();
  const replies = { one: "**1**", quiet: "NO_REPLY", two: stream("2", "2") };
  let [all, latest] = [];
  await start({
    async onMessage({ message, history }) {
      [all, latest] = [await history(), await history({ turns: 1 })];
      return replies[message.body.text];
    },
  });
  await say("2", "elsewhere");
  await say("1", "a bot", { from: "bot" });
  for (const text of ["one", "quiet", "two", "now"]) await say("1", text);
  const lines = (entries) => entries.map(({ role, content }) => `${role}: ${content}`);
  const last = ["user: two", "assistant: 22"];
  expect(lines(all)).toEqual(["user: one", "assistant: **1**", "user: quiet", ...last]);
  expect(lines(latest)).toEqual(last);
});

describe("attachments", () => {
  const attachment = { kind: "file", filename: "a.txt", bytes: Buffer.from("contents") };

  it("are downloaded only on demand", async () => {
    const { qa, start, say } = await setUp();
    await start({
      async onMessage({ message, download }) {
        const [file] = message.attachments;
        return message.body.text === "read"
          ? `${Buffer.from(await download(file))}`
          : file.filename;
      },
    });
    await say("1", "name", { attachment });
    expect(qa.callsOf("download")).toEqual([]);
    await say("1", "read", { attachment });
    expect(qa.texts()).toEqual(["a.txt", "contents"]);
  });

  it("fail with a code and without the credential, and are refused when too large", async () => {
    const { qa, start, say } = await setUp();
    const errors = [];
    qa.script("download", new Error("GET /qa-secret-token/file failed"));
    await start({
      async onMessage({ message, download }) {
        const [file] = message.attachments;
        errors.push(await download(file).catch((error) => error));
        errors.push(await download({ ...file, size: 2 ** 30 }).catch((error) => error));
      },
    });
    await say("1", "read", { attachment });
    expect(errors.map(({ code }) => code)).toEqual(["media_unavailable", "too_large"]);
    expect(errors[0].message).not.toContain("qa-secret-token");
    expect(qa.callsOf("download")).toHaveLength(1);
  });
});
