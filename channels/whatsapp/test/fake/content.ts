import { type HeldMedia, type HeldMessage, HttpRefusal } from "@sendwell/testing";

export function graphError(code: number, details: string, status = 400): HttpRefusal {
  const error = { code, message: `(#${code})`, type: "OAuthException", error_data: { details } };
  return new HttpRefusal(status, { error });
}

export function demand(condition: unknown, code: number, details: string): asserts condition {
  if (!condition) throw graphError(code, details, code === 190 ? 401 : 400);
}

/** What people see of a text. */
export function readText(written: string): string {
  return written.replace(/(?<![\w\u200b])\*(\S(?:[^*\n]*\S)?)\*/g, "$1").replaceAll("\u200b", "");
}

function limited(text: string, max: number): string {
  demand(text && text.length <= max, 100, `The text must have 1 to ${max} characters`);
  return readText(text);
}

/** What people see of a message. */
export function readContent(body, uploads: Map<string, HeldMedia>): Partial<HeldMessage> {
  const { type } = body;
  const content = body[type];
  demand(content, 100, `The parameter ${type} is required`);
  if (type === "text") return { text: limited(content.body, 4096) };
  if (type === "template") return { text: `Template ${content.name}` };
  if (type === "interactive") {
    const { buttons, parameters } = content.action;
    const shown =
      content.type === "cta_url"
        ? [{ label: parameters.display_text, url: parameters.url }]
        : buttons.map(({ reply }) => ({ label: reply.title, data: reply.id }));
    const fits = shown.every(({ label, data, url }) => label.length <= 20 && (data || url));
    demand(fits && shown.length <= 3, 131009, "Invalid buttons");
    const labels = new Set(shown.map(({ label }) => label));
    demand(labels.size === shown.length, 131009, "Duplicate button title");
    return { text: limited(content.body.text, 1024), buttons: shown };
  }
  const file = uploads.get(content.id);
  demand(file && (type === "document" || file.mimeType.startsWith(type)), 131053, "Wrong media");
  demand(type !== "audio" || !content.caption, 100, "Unexpected key caption on audio");
  return { text: content.caption && limited(content.caption, 1024), media: [file] };
}
