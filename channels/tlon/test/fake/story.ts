import type { HeldMessage } from "@sendwell/testing";

type Shown = Required<Pick<HeldMessage, "text" | "pinged" | "media">> & { cited?: string };

/** A ship's JSON parsers crash on what they do not know, and the poke is refused. */
export function must(holds: unknown, what: string): void {
  if (!holds) throw new Error(`bad-json: ${what}`);
}

/** Reads an object that has exactly one of several keys. */
export function only<Value>(node: object): [string, Value] {
  const entries = Object.entries(node);
  must(entries.length === 1, `one key in ${JSON.stringify(node)}`);
  return entries[0] as [string, Value];
}

export function fields<Value>(node: object, names: string): Record<string, Value> {
  for (const name of names.split(" ")) must(name in node, `the key ${name}`);
  return node as Record<string, Value>;
}

/** Parses a Story as a ship does, and says what an app would show. */
export function show(story: object[]): Shown {
  const shown: Shown = { text: "", pinged: [], media: [] };
  const line = (nodes: unknown) => (nodes as (string | object)[]).map(inline).join("");

  function inline(node: string | object): string {
    if (typeof node === "string") return node;
    const [kind, value] = only<object>(node);
    if (/^(bold|italics|strike|blockquote)$/.test(kind)) return line(value);
    if (kind === "task") return line(fields(value, "checked content").content);
    if (kind === "link") return String(fields(value, "href content").content);
    if (kind === "break") return "\n";
    if (kind === "ship" || kind === "sect") shown.pinged.push(String(value ?? "everyone"));
    else must(/^(inline-code|code)$/.test(kind) && typeof value === "string", kind);
    return String(value ?? "@all");
  }

  function listing(node: object): string {
    const [kind, value] = only<object>(node);
    if (kind === "item") return `${line(value)}\n`;
    const { type, contents, items } = fields(value, "type contents items");
    must(/^(ordered|unordered|tasklist)$/.test(String(type)), "list type");
    return `${line(contents)}\n${(items as object[]).map(listing).join("")}`;
  }

  function block(node: object): string {
    const [kind, value] = only<Record<string, object>>(node);
    if (kind === "rule") return "———";
    if (kind === "listing") return listing(value).trim();
    if (kind === "header") return line(fields(value, "tag content").content);
    if (kind === "code") {
      must(/^[a-z][a-z\d-]*$/.test(String(fields(value, "code lang").lang)), "lang");
      return String(value.code);
    }
    if (kind === "image") {
      shown.media.push({ url: fields<string>(value, "src width height alt").src });
    } else {
      must(kind === "cite", kind);
      shown.cited = fields<string>(value.chan as object, "nest where")
        .where?.split("/")
        .at(-1);
    }
    return "";
  }

  const verses = story.map((verse) => {
    const [kind, value] = only<object>(verse);
    return kind === "inline" ? line(value) : block(value);
  });
  return { ...shown, text: verses.filter(Boolean).join("\n") };
}
