import { expect, it } from "vitest";
import { toEvents } from "../src/events.ts";
import { BOT } from "./fake/chats.ts";

const chat = { id: -1001, type: "supergroup", title: "Team" };
const from = { id: 7, is_bot: false, first_name: "First", last_name: "Last", username: "someone" };
const base = { message_id: 5, date: 1_800_000_000, chat, from };
const read = (fields) => toEvents({ update_id: 1, message: { ...base, ...fields } }, BOT);
const mention = (text, offset, length) => ({
  text,
  entities: [{ type: "mention", offset, length }],
});

it("reads a quoting reply in a topic", () => {
  const [event] = read({
    text: "Why?",
    is_topic_message: true,
    message_thread_id: 2,
    reply_to_message: { ...base, message_id: 4, from: BOT },
    quote: { text: "because" },
  });
  expect(event.addressed).toBe(true);
  expect(event.message).toMatchObject({
    id: "5",
    target: { kind: "group", id: "-1001", threadId: "2", label: "Team" },
    sender: { id: "7", name: "First Last", username: "someone", isBot: false },
    relation: { kind: "reply", replyToId: "4", quote: "because" },
    timestamp: 1_800_000_000_000,
  });
});

it("takes no chain of replies for a topic", () => {
  expect(read({ text: "Hi", message_thread_id: 2 })[0].message.target.threadId).toBeUndefined();
});

it.each([
  ["a mention in any case", mention("😀 @Demo_Bot hi", 3, 9), true],
  ["a mention of a longer name", mention("@demo_bot2 hi", 0, 10), false],
  ["a mention by id", { text: "Demo", entities: [{ type: "text_mention", user: BOT }] }, true],
  ["a command", { text: "/help" }, true],
  ["another bot's command", { text: "/help@other_bot" }, false],
  ["a path", { text: "/usr/bin is full" }, false],
  [
    "talk in a topic that the bot opened",
    { text: "Hi", reply_to_message: { ...base, from: BOT, forum_topic_created: {} } },
    false,
  ],
])("knows whether %s is for the bot", (_name, fields, addressed) => {
  expect(read(fields)[0].addressed).toBe(addressed);
});

it("parts a command from its arguments", () => {
  const [event] = read({ text: "/remind@demo_bot at 9\nsharp" });
  expect(event.message.command).toEqual({ name: "remind", args: "at 9\nsharp" });
});

it("takes an anonymous admin for the group, and not for a bot", () => {
  const [event] = read({ text: "Hi", from: { ...from, is_bot: true }, sender_chat: chat });
  expect(event.message.sender).toMatchObject({ id: "-1001", name: "Team", isBot: false });
});

it.each([
  [{ photo: [{ file_id: "small" }, { file_id: "x" }] }, "image"],
  [{ animation: { file_id: "x" }, document: { file_id: "x" } }, "video"],
  [{ voice: { file_id: "x" } }, "voice"],
  [{ sticker: { file_id: "x", emoji: "👍" } }, "image"],
])("finds the one file in %j", (fields, kind) => {
  expect(read(fields)[0].message.attachments).toMatchObject([{ kind, id: "x" }]);
});

it("puts a place and a rich message in words", () => {
  const textOf = (fields) => read(fields)[0].message.body.text;
  const blocks = [
    { type: "paragraph", text: ["Is ", { type: "bold", text: ["this", " right"] }, "?"] },
    { type: "list", items: [{ blocks: [{ type: "paragraph", text: "Item" }] }] },
    {
      type: "table",
      cells: [
        [{ text: "a" }, { text: "b" }],
        [{ text: "1" }, {}],
      ],
    },
  ];
  expect(textOf({ location: { latitude: 1.5, longitude: -2 } })).toBe("geo:1.5,-2");
  expect(textOf({ rich_message: { blocks } })).toBe("Is this right?\nItem\na | b\n1 | ");
});

it("ignores service messages and edits", () => {
  expect(read({ new_chat_members: [from] })).toEqual([]);
  expect(toEvents({ update_id: 1, edited_message: { ...base, text: "Hi" } }, BOT)).toEqual([]);
});

it("reads a changed reaction as one removed and one added", () => {
  const list = (...emojis) => emojis.map((emoji) => ({ type: "emoji", emoji }));
  const change = { ...base, old_reaction: list("👀", "👍"), new_reaction: list("👀", "🔥") };
  const events = toEvents({ update_id: 1, message_reaction: { ...change, user: from } }, BOT);
  expect(events.map(({ message }) => message.reaction)).toEqual([
    { emoji: "👍", messageId: "5", removed: true },
    { emoji: "🔥", messageId: "5", removed: false },
  ]);
});

it.each([
  [mention("@Demo_Bot, hi", 0, 9), "hi"],
  [mention("@demo_bot", 0, 9), ""],
  [{ caption: "@demo_bot hi", caption_entities: mention("", 0, 9).entities }, "hi"],
  [mention("ask @demo_bot", 4, 9), "ask @demo_bot"],
  [mention("@demo_bot2 hi", 0, 10), "@demo_bot2 hi"],
])("only a leading mention of the bot is taken off %j", (content, text) => {
  expect(read(content)).toMatchObject([{ message: { body: { text } } }]);
});
