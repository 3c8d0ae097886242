import { FakePlatform } from "@sendwell/testing";
import { stageChannel } from "@sendwell/testing/vitest";
import { WebClient } from "@slack/web-api";
import { createEmulator } from "emulate";
import { expect, it } from "vitest";
import { slack } from "../src/index.ts";

const token = "xoxb-emulated";

/** Somebody else's reading of the Web API, behind a relay that can lose its answers. */
async function startEmulator({ clock }) {
  const emulator = await createEmulator({
    service: "slack",
    hostname: "127.0.0.1",
    port: 0,
    seed: { slack: { users: [{ name: "bot" }], tokens: [{ token, user: "bot" }] } },
  });
  const platform = new FakePlatform({ clock });
  const relay = await platform.serve(async (request) => {
    const { pathname } = new URL(request.url);
    const headers = [...request.headers].filter(([name]) => /^(auth|content-type)/.test(name));
    const init = { method: "POST", headers, body: await request.bytes() };
    const pass = async () =>
      Response.json(await (await fetch(emulator.url + pathname, init)).json());
    if (!pathname.endsWith("chat.postMessage")) return pass();
    return platform.visible({ operation: "send", conversationId: "" }, pass);
  });
  const api = new WebClient(token, { slackApiUrl: `${emulator.url}/api` });
  const probe = platform.probe({
    async conversation(kind, serial) {
      const { id } = (await api.conversations.create({ name: `room-${serial}` })).channel;
      const parent =
        kind === "thread" && (await api.chat.postMessage({ channel: id, text: "Topic" }));
      return { id, threadId: parent?.ts };
    },
  });
  async function read({ id: channel, threadId: ts }) {
    if (!ts) return (await api.conversations.history({ channel })).messages;
    return (await api.conversations.replies({ channel, ts })).messages.slice(1);
  }
  const stop = () => Promise.all([platform.stop(), emulator.close()]);
  return { options: { token, apiRoot: `${relay.url}/api` }, probe, stop, read };
}

const stage = () => stageChannel({ start: startEmulator, createAdapter: slack });

it("posts, edits, reacts and deletes", async () => {
  const { start, fake, group, at } = await stage();
  const bot = await start();
  const buttons = [{ id: "ok", label: "OK" }];
  const { receipt } = await bot.send({ ...at(group), text: "**One**", buttons });
  const [{ metadata, ...posted }] = await fake.read(group);
  expect(metadata.event_payload.send_id).toEqual(expect.any(String));
  expect(posted).toMatchObject({
    text: "*One*",
    blocks: [{ type: "section" }, { type: "actions" }],
  });

  await bot.edit(receipt, { text: "Two" });
  await bot.react(receipt, "👍");
  const [edited] = await fake.read(group);
  expect(edited).toMatchObject({ text: "Two", metadata, reactions: [{ name: "+1" }] });
  expect(edited.blocks ?? []).toEqual([]);

  await bot.delete(receipt);
  expect(await fake.read(group)).toEqual([]);
});

it("shares a file, and learns its message", async () => {
  const { start, fake, group, at } = await stage();
  const media = { data: new TextEncoder().encode("Hello"), filename: "note.txt" };
  const { receipt } = await (await start()).send({ ...at(group), text: "Here", media });
  expect(await fake.read(group)).toMatchObject([
    { ts: receipt.primaryPlatformMessageId, text: "Here", files: [{ name: "note.txt", size: 5 }] },
  ]);
});

it.each([
  ["group", "accept_then_reset"],
  ["thread", "accept_then_reset"],
  ["group", "server_error"],
])("shows a message in a %s once after %s", async (where, kind) => {
  const scene = await stage();
  const { start, probe, fake, at, until } = scene;
  const bot = await start();
  await probe.inject({ kind });
  let result: unknown;
  bot.on("send.sent", (event) => {
    result = event;
  });
  await bot.send({ ...at(scene[where]), text: "Once", waitMs: 0 });
  await until(() => expect(result).toBeDefined(), 200);
  expect(await fake.read(scene[where])).toMatchObject([
    { text: "Once", ts: result.receipt.primaryPlatformMessageId },
  ]);
});
