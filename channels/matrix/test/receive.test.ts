import { expect, it } from "vitest";
import { USERS } from "./fake/protocol.ts";
import { setUp } from "./setting.ts";

const text = (body, more = {}) => ({ msgtype: "m.text", body, ...more });

it("fills the gap that a sync leaves after downtime, in order", async () => {
  const { probe, group, listen, until, heard } = await setUp();
  await (await listen()).stop();
  for (let count = 0; count < 260; count++) {
    await probe.say(group, { text: String(count), addressed: count % 100 === 0 });
  }
  await listen();
  await until(() => expect(heard()).toEqual(["0", "100", "200"]));
});

it("joins for people of its own server, and answers what followed the invitation", async () => {
  const { fake, listen, write, until, heard } = await setUp();
  const { rooms } = fake;
  await (await listen()).stop();
  const [theirs, ours] = ["@eve:elsewhere.test", USERS.person].map((inviter) => {
    const id = rooms.create([inviter]);
    write({ id }, text("Before"));
    rooms.setMember(id, USERS.self, "invite", inviter);
    write({ id }, text("After"));
    return id;
  });
  await listen();
  await until(() => expect(rooms.membership(ours)).toBe("join"));
  write({ id: ours }, text("Later"));
  await until(() => expect(heard()).toEqual(["After", "Later"]));
  expect(rooms.membership(theirs)).toBe("invite");
});

it("takes a room for a direct chat only while it has two members", async () => {
  const { fake, direct, listen, write, until, turns } = await setUp();
  await listen({ requireMention: false });
  write(direct, text("Two"));
  await until(() => expect(turns).toHaveLength(1));
  fake.rooms.setMember(direct.id, "@third:fake.test", "join");
  write(direct, text("Three"));
  await until(() => expect(turns.map(({ target }) => target.kind)).toEqual(["direct", "group"]));
  expect(turns[0].sender).toMatchObject({ id: USERS.person, name: "ada" });
});

it("reads mentions and replies as clients write them", async () => {
  const { at, group, listen, write, until, heard } = await setUp();
  const { receipt } = await (await listen()).send({ ...at(group), text: "Well?" });
  const pill = `<a href="https://matrix.to/#/${USERS.self}">Send Well</a>: one`;
  const reply = { "m.in_reply_to": { event_id: receipt.primaryPlatformMessageId } };
  write(group, text("Send Well: one", { formatted_body: pill }));
  write(group, text(`${USERS.self} is quiet`, { "m.mentions": {} }));
  write(group, text(`${USERS.self}.example, another account`));
  write(group, text(`${USERS.self}, two`));
  write(
    group,
    text(`> <${USERS.self}> Well?\n\nthree`, { "m.relates_to": reply, "m.mentions": {} }),
  );
  await until(() => expect(heard()).toEqual(["one", "two", "three"]));
});

it("starts no turn for an edit or for malformed content, and one for a reaction", async () => {
  const { direct, listen, write, until, turns, heard } = await setUp();
  await listen({ reactions: true });
  const { event_id } = write(direct, text("Hi", { "m.mentions": 7, "m.relates_to": "x" }));
  write(direct, text("* Hi", { "m.relates_to": { rel_type: "m.replace", event_id } }));
  for (const content of [{}, text({ not: "text" }), text(null)]) write(direct, content);
  write(direct, { "m.relates_to": { key: 7 } }, "m.reaction");
  write(
    direct,
    { "m.relates_to": { rel_type: "m.annotation", event_id, key: "👍" } },
    "m.reaction",
  );
  await until(() => expect(turns[1].reaction).toEqual({ emoji: "👍", messageId: event_id }));
  expect(heard()).toEqual(["Hi", undefined]);
});

it("knows the listed bots, and drops their tagged notices even with allowBots", async () => {
  const { group, listen, write, until, turns } = await setUp();
  await listen({ adapter: { bots: [USERS.person] }, allowBots: true, requireMention: false });
  const origin = {
    source: "openclaw",
    kind: "gateway_failure",
    code: "missing_api_key",
    echoPolicy: "drop_bot_room_echo",
  };
  write(group, text("It failed", { "sendwell.origin": origin }));
  const untagged = write(group, text("It failed"));
  await until(() =>
    expect(turns).toMatchObject([{ id: untagged.event_id, sender: { isBot: true } }]),
  );
});
