import MarkdownIt from "markdown-it";
import { demand, GROUPS } from "./protocol.ts";

const MAX_MESSAGE_LENGTH = 16_383;
const parser = new MarkdownIt();

/** What a person sees of Markdown, and which crowds it notifies. Code notifies nobody. */
export function readMarkdown(source: string, { keepsZeroWidth = false } = {}) {
  const pinged: string[] = [];
  const blocks = parser.parse(source, {}).flatMap(({ children, content }) => {
    if (!children) return content ? content.replace(/\n$/, "") : [];
    const pieces = children.map(({ type, content }) => {
      if (type === "text") pinged.push(...crowdsIn(content));
      return type.endsWith("break") ? "\n" : content;
    });
    return pieces.join("");
  });
  const text = blocks.join("\n");
  return { text: keepsZeroWidth ? text : text.replaceAll("\u200b", ""), pinged };
}

function crowdsIn(text: string) {
  const words = text.toLowerCase().split(/[^\p{L}\p{N}@_]+/u);
  const names = text.toLowerCase().match(/(?<![\p{L}\p{N}])@[\w.-]*[a-z0-9]/gu) ?? [];
  return [
    ...words.filter((word) => /^_*@(all|channel|here)_*$/.test(word)),
    ...names.filter((name) => GROUPS.includes(name.slice(1))),
  ];
}

/** Checks a post against the server's limits, and gives what it shows. */
export function readPost({ message = "", props }) {
  const isShort = [...message].length <= MAX_MESSAGE_LENGTH;
  demand(isShort, 400, "model.post.is_valid.message_length.app_error");
  const attachments = props?.attachments ?? [];
  const texts = attachments.flatMap(({ pretext, title, text, fields = [] }) => [
    pretext,
    title,
    text,
    ...fields.flatMap((field) => [field.title, field.value]),
  ]);
  const shown = [message, ...texts].filter(Boolean).map((source) => readMarkdown(source));
  const actions = attachments.flatMap((attachment) => attachment.actions ?? []);
  const buttons = actions.map(({ id, name, integration }) => {
    if (!/^[a-z0-9]+$/i.test(id)) throw new Error(`A click on the action "${id}" would get 404.`);
    return { label: name, data: JSON.stringify(integration) };
  });
  return {
    text: shown.map(({ text }) => text).join("\n"),
    pinged: shown.flatMap(({ pinged }) => pinged),
    card: attachments.length > 0 ? shown.slice(message ? 1 : 0).map(({ text }) => text) : undefined,
    buttons: buttons.length > 0 ? buttons : undefined,
    hidden: props,
  };
}
