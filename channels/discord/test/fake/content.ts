import { invalidForm, Refusal } from "./protocol.ts";

const SUPPRESS_NOTIFICATIONS = 1 << 12;
const MARKUP =
  /```(?:[\w+-]*\n)?([\s\S]+?)\n?```|(``?)([\s\S]*?[^`])\2(?!`)|\\([^A-Za-z0-9\s])|\[((?:\\.|[^\]\\])+)\]\(https?:[^)]+\)|<?(https?:\/\/[^\s<>]+)>?|\*\*?(?=\S)|(?<=\S)\*\*?|__|~~|\|\||^(?:#{1,3}|>) /gm;

/** What people see of Discord's Markdown. */
export function shownText(content: string): string {
  return content.replace(
    MARKUP,
    (_all, block, _ticks, code, escaped, label, url) =>
      block ?? code ?? escaped ?? url ?? (label ? shownText(label) : ""),
  );
}

/** Without `allowed_mentions`, every mention pings. */
function pinged(content: string, allowed = { parse: ["everyone", "roles", "users"] }) {
  const kinds = { everyone: /@(everyone|here)/, roles: /<@&\d+>/, users: /<@!?\d+>/ };
  return (allowed.parse ?? []).filter((kind) => kinds[kind].test(content));
}

function checkLength(field: string, value, max: number) {
  const length = [...(value ?? "")].length;
  if (length > max) throw invalidForm(field, `Must be ${max} or fewer in length.`);
}

function readButtons(rows) {
  checkLength("components", rows, 5);
  return rows.flatMap(({ components }) => {
    checkLength("components", components, 5);
    return components.map(({ label, custom_id: data, url, style }) => {
      checkLength("label", label, 80);
      checkLength("custom_id", data, 100);
      if (style === 5 ? !url || data : !data || url) throw invalidForm("components", "Bad button.");
      return { label, data, url };
    });
  });
}

function readEmbeds(embeds) {
  checkLength("embeds", embeds, 10);
  const texts = embeds.flatMap(({ title, description, fields = [] }) => {
    checkLength("title", title, 256);
    checkLength("description", description, 4096);
    checkLength("fields", fields, 25);
    for (const { value } of fields) checkLength("value", value, 1024);
    return [title, description, ...fields.flatMap(({ name, value }) => [name, value])];
  });
  checkLength("embeds", texts.join(""), 6000);
  return texts.filter(Boolean).map(shownText);
}

function readPoll({ question, answers, allow_multiselect: multiple }) {
  const options = answers.map((answer) => answer.poll_media.text);
  checkLength("poll", question.text, 300);
  checkLength("poll", options, 10);
  for (const option of options) checkLength("poll", option, 55);
  return { question: question.text, options, multiple };
}

/** Checks a message's body, and gives it as the ledger holds it. */
export function readContent(body, media) {
  const content = (body.content ?? "").trim();
  checkLength("content", content, 2000);
  checkLength("nonce", String(body.nonce ?? ""), 25);
  checkLength("attachments", media, 10);
  if (!content && !body.embeds?.length && !body.poll && !media?.length) {
    throw new Refusal(400, 50006, "Cannot send an empty message");
  }
  return {
    text: shownText(content),
    media,
    buttons: body.components?.length ? readButtons(body.components) : undefined,
    card: body.embeds?.length ? readEmbeds(body.embeds) : undefined,
    poll: body.poll && readPoll(body.poll),
    silent: Boolean(body.flags & SUPPRESS_NOTIFICATIONS),
    pinged: pinged(content, body.allowed_mentions),
    raw: { ...body, content },
  };
}

/** A JSON body, or a form with the JSON and files. */
export async function readBody(request: Request) {
  const type = request.headers.get("content-type") ?? "";
  if (type.startsWith("application/json")) return { body: await request.json() };
  if (!type.startsWith("multipart/")) return {};
  const form = await request.formData();
  const body = JSON.parse(form.get("payload_json") as string);
  const media = [];
  for (const { id, filename } of body.attachments ?? []) {
    const file = form.get(`files[${id}]`) as File;
    if (file.size > 10 * 1024 * 1024) throw new Refusal(413, 40005, "Request entity too large");
    media.push({ filename, mimeType: file.type, bytes: await file.bytes() });
  }
  return { body, media };
}
